//! Discord's rules for messages and commands. Each check returns the rules that are broken.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi \
                       tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

fn fits(value: &Value, units: RangeInclusive<usize>) -> bool {
    units.contains(&text(value).encode_utf16().count())
}

fn distinct(items: &[&Value], field: &str) -> bool {
    items.iter().map(|item| text(&item[field])).collect::<HashSet<_>>().len() == items.len()
}

fn broken<const N: usize>(rules: [(bool, &str); N]) -> Vec<String> {
    rules.into_iter().filter(|(holds, _)| !holds).map(|(_, rule)| rule.into()).collect()
}

pub fn message(message: &Value, body: &Value) -> Vec<String> {
    let rows = list(&message["components"]);
    let parts: Vec<_> = rows.iter().flat_map(|row| list(&row["components"])).collect();
    let labelled = |part: &&Value| {
        fits(&part["label"], 0..=80)
            && (part["emoji"].is_object() || !text(&part["label"]).trim().is_empty())
    };
    let mentions = &body["allowed_mentions"];
    broken([
        (fits(&message["content"], 0..=2000), "content has at most 2000 characters"),
        (
            !text(&message["content"]).trim().is_empty() || !rows.is_empty(),
            "a message is not empty",
        ),
        (rows.len() <= 5, "a message has at most 5 rows"),
        (
            rows.iter().all(|row| (1..=5).contains(&list(&row["components"]).len())),
            "a row has 1 to 5 parts",
        ),
        (parts.iter().all(labelled), "a button has an emoji or a label of 1 to 80 characters"),
        (
            parts.iter().all(|part| fits(&part["custom_id"], 1..=100)),
            "an id has 1 to 100 characters",
        ),
        (distinct(&parts, "custom_id"), "ids differ within a message"),
        (
            list(&message["attachments"])
                .iter()
                .all(|file| file["size"].as_u64().is_some_and(|size| size <= 10 << 20)),
            "an attachment is uploaded, and has at most 10 MiB",
        ),
        (
            list(&message["attachments"])
                .iter()
                .all(|file| file["text"].is_string() || fits(&file["description"], 1..=1024)),
            "alt text has at most 1024 characters",
        ),
        // This is stricter than Discord, whose default is to notify everybody named.
        (
            mentions.is_object() && list(&mentions["parse"]).is_empty(),
            "mentions are off by default",
        ),
    ])
}

pub fn suggestions(data: &Value) -> Vec<String> {
    let choices = list(&data["choices"]);
    let short = |choice: &Value| fits(&choice["name"], 1..=100) && fits(&choice["value"], 1..=100);
    broken([(
        choices.len() <= 25 && choices.iter().all(short),
        "there are at most 25 short suggestions",
    )])
}

/// The people whom a new message notifies. A private or a silent one notifies nobody.
pub fn pinged(body: &Value) -> Vec<u64> {
    let is_quiet = body["flags"].as_u64().unwrap_or(0) & (64 | 4096) != 0;
    if is_quiet { Vec::new() } else { mentioned(body) }
}

/// The people whose names Discord sends along with a message.
pub fn mentioned(body: &Value) -> Vec<u64> {
    let allowed = list(&body["allowed_mentions"]["users"]).iter().map(text);
    let named = allowed.filter(|id| text(&body["content"]).contains(&format!("<@{id}>")));
    named.map(|id| id.parse().unwrap()).collect()
}

pub fn command(node: &Value) -> Vec<String> {
    let options: Vec<_> = list(&node["options"]).iter().collect();
    let choices = list(&node["choices"]);
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    let mut found = broken([
        (
            fits(&node["name"], 1..=32) && text(&node["name"]).chars().all(plain),
            "a name is 1 to 32 plain characters",
        ),
        (
            descriptions(node).all(|text| fits(text, 1..=100)),
            "a description has 1 to 100 characters",
        ),
        (options.len() <= 25 && choices.len() <= 25, "there are at most 25 options or choices"),
        (choices.is_empty() || node["autocomplete"] != true, "choices exclude autocomplete"),
        (distinct(&options, "name"), "option names differ"),
        (
            options.is_sorted_by_key(|option| option["required"] != true),
            "required options come first",
        ),
        (size(node) <= 8000, "a command has at most 8000 characters"),
        (
            node["description_localizations"]
                .as_object()
                .into_iter()
                .flatten()
                .all(|(locale, _)| LOCALES.split(' ').any(|known| known == locale)),
            "a locale is one of Discord's",
        ),
    ]);
    found.extend(options.into_iter().flat_map(command));
    found
}

fn descriptions(node: &Value) -> impl Iterator<Item = &Value> {
    let translated = node["description_localizations"].as_object().into_iter().flatten();
    translated.map(|(_, text)| text).chain([&node["description"]])
}

fn size(node: &Value) -> usize {
    let length = |value: &Value| text(value).chars().count();
    let own = [
        length(&node["name"]),
        length(&node["value"]),
        descriptions(node).map(length).max().unwrap(),
    ];
    own.into_iter()
        .chain(list(&node["options"]).iter().chain(list(&node["choices"])).map(size))
        .sum()
}

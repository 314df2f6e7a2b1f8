//! Reads a `.env` file as people save it. No error quotes the file, which holds secrets.

use anyhow::{Context, Result, ensure};

pub const MAX_BYTES: u64 = 64 * 1024;
/// The most `${NAME}` in one file. With the limit on each value, it bounds the memory they take.
const MAX_SUBSTITUTIONS: usize = 256;

/// The pairs of quotes that may surround a value. Word processors and phones turn straight quotes
/// into curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub fn parse(text: &str) -> Result<Vec<(String, String)>> {
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let (numbers, escaped): (Vec<u32>, String) = lines.map(|(at, line)| (at, escape(line))).unzip();
    ensure!(
        escaped.matches("${").count() <= MAX_SUBSTITUTIONS,
        ".env has over {MAX_SUBSTITUTIONS} of ${{NAME}}. Write some of the values out."
    );
    let entries = numbers.into_iter().zip(dotenvy::from_read_iter(escaped.as_bytes()));
    entries.map(|(at, entry)| check(entry).with_context(|| format!(".env, line {at}"))).collect()
}

/// Sets a variable of this process.
pub fn export(name: &str, value: &str) -> Result<()> {
    let line = format!("{name}=\"{}\"", escape_value(value));
    dotenvy::from_read_override(line.as_bytes())
        .ok()
        .with_context(|| format!("{name} cannot be set"))
}

/// Removes the spaces and quotes around a value; `docker run --env-file` leaves both in.
pub fn unquote(value: &str) -> &str {
    let value = trim(value);
    let inner =
        QUOTES.iter().find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    trim(inner.unwrap_or(value))
}

fn check(entry: dotenvy::Result<(String, String)>) -> Result<(String, String)> {
    let (name, value) = entry.ok().context(
        "this is not NAME=value, or a quote or a ${NAME} is not closed. Put the value in single \
         quotes, or begin the line with #",
    )?;
    ensure!(value.len() as u64 <= MAX_BYTES, "{name} grows to over 64 KiB. Write it out");
    ensure!(!value.contains('\0'), "{name} is not valid text. Save the file as UTF-8");
    Ok((name.to_ascii_uppercase(), value))
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || ['\u{feff}', '\u{200b}', '\u{1a}'].contains(&c)
    })
}

/// Escapes what dotenvy would read as a shell does, and people do not mean so: the spaces in a
/// value, the backslashes in a path and the `$` in a password.
fn escape(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else { return format!("{line}\n") };
    let name = trim(name.strip_prefix("export ").unwrap_or(name));
    let opened =
        QUOTES.iter().find_map(|&(open, close)| Some((trim(value).strip_prefix(open)?, close)));
    let text = match opened.map(|(rest, close)| rest.split_once(close)) {
        None => trim(without_comment(value)),
        Some(Some((text, after))) if trim(without_comment(after)).is_empty() => text,
        // The quotes do not match. dotenvy refuses a line that has only a name.
        Some(_) => return format!("{name}\n"),
    };
    let text = escape_value(text);
    let is_literal = matches!(opened, Some((_, '\'')));
    let text = if is_literal { text } else { text.replace(r"\${", "${") };
    format!("{name}=\"{text}\"\n")
}

fn escape_value(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$")
}

fn without_comment(value: &str) -> &str {
    let comment =
        value.match_indices('#').find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    comment.map_or(value, |(at, _)| &value[..at])
}

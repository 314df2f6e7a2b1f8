//! Reads a `.env` file as people save it. No error quotes the file, which holds secrets.

use std::env;

use anyhow::{Context, Result, ensure};

pub const MAX_BYTES: u64 = 64 * 1024;
/// The most `${NAME}` in one file. With the limit on each value, it bounds the memory they take.
const MAX_SUBSTITUTIONS: usize = 256;

/// The pairs of quotes that may surround a value. Word processors and phones turn straight quotes
/// into curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

const MALFORMED: &str = "this is not NAME=value, or a quote or a ${NAME} is not closed. Put the value \
                         in single quotes, or begin the line with #";

/// Reads the names and values of a file, with each name in capitals.
pub fn parse(text: &str) -> Result<Vec<(String, String)>> {
    let text = text.replace("\r\n", "\n");
    let mut entries = Vec::new();
    let mut substitutions = 0;
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(trim)) {
        if !line.is_empty() && !line.starts_with('#') {
            let entry = parse_line(line, &entries, &mut substitutions);
            entries.push(entry.with_context(|| format!(".env, line {number}"))?);
        }
    }
    Ok(entries)
}

/// Sets a variable of this process. The standard library would need `unsafe` for that.
pub fn export(name: &str, value: &str) -> Result<()> {
    let escaped = value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$");
    let line = format!("{name}=\"{escaped}\"");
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

/// Unlike a shell, this keeps the spaces in a value, the backslashes in a path and the `$` in a password.
fn parse_line(
    line: &str,
    earlier: &[(String, String)],
    substitutions: &mut usize,
) -> Result<(String, String)> {
    let (name, value) = line.split_once('=').context(MALFORMED)?;
    let name = trim(name.strip_prefix("export ").unwrap_or(name)).to_ascii_uppercase();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    ensure!(is_name, MALFORMED);
    let mut rest = trim(without_comment(value));
    if let Some(&(open, close)) = QUOTES.iter().find(|(open, _)| rest.starts_with(*open)) {
        let (inner, after) = trim(value)[open.len_utf8()..].split_once(close).context(MALFORMED)?;
        ensure!(trim(without_comment(after)).is_empty(), MALFORMED);
        rest = inner;
    }
    let is_literal = trim(value).starts_with('\'');
    let mut value = String::new();
    while !is_literal && let Some((before, after)) = rest.split_once("${") {
        *substitutions += 1;
        ensure!(
            *substitutions <= MAX_SUBSTITUTIONS,
            "there are over {MAX_SUBSTITUTIONS} of ${{NAME}}. Write some out"
        );
        let (wanted, after) = after.split_once('}').context(MALFORMED)?;
        let saved = earlier.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(wanted));
        value += before;
        value.extend(env::var(wanted).ok().or(saved.map(|(_, it)| it.clone())));
        ensure!(value.len() as u64 <= MAX_BYTES, "{name} grows to over 64 KiB. Write it out");
        rest = after;
    }
    value += rest;
    ensure!(!value.contains('\0'), "{name} is not valid text. Save the file as UTF-8");
    Ok((name, value))
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || ['\u{feff}', '\u{200b}', '\u{1a}'].contains(&c)
    })
}

fn without_comment(value: &str) -> &str {
    let comment =
        value.match_indices('#').find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    comment.map_or(value, |(at, _)| &value[..at])
}

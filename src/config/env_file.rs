//! The parser for a `.env` file as people save it. No error quotes the file, which holds secrets.

use anyhow::{Context, Result, anyhow, ensure};

pub const MAX_BYTES: u64 = 64 * 1024;

/// The pairs of quotes that may surround a value. Word processors and phones turn straight quotes
/// into curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let mut clean = String::new();
    for (number, line) in (1..).zip(decode(bytes).replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = trim(line);
        if !line.is_empty() && !line.starts_with('#') {
            clean.push_str(&tidy(line).with_context(|| format!(".env, line {number}"))?);
        }
    }
    let entries = dotenvy::from_read_iter(clean.as_bytes()).collect::<Result<_, _>>();
    entries.map_err(|_| anyhow!(".env: a ${{NAME}} is not closed. Put the value in single quotes."))
}

/// Decodes a text file by its byte order mark, since Windows saves text as UTF-16 as readily as
/// UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// Removes the spaces and quotes around a value; `docker run --env-file` leaves both in.
pub fn unquote(value: &str) -> &str {
    let value = trim(value);
    let inner =
        QUOTES.iter().find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    trim(inner.unwrap_or(value))
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || ['\u{feff}', '\u{200b}', '\u{1a}'].contains(&c)
    })
}

/// Rewrites a line so that dotenvy reads it rightly: spaces, backslashes and a lone `$` stay as
/// they are, and only `${NAME}` outside single quotes is replaced.
fn tidy(line: &str) -> Result<String> {
    let (name, value) = line
        .split_once('=')
        .context("there is no `=`. Write NAME=value, or begin the line with #")?;
    let name = trim(name.strip_prefix("export ").unwrap_or(name)).to_ascii_uppercase();
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(is_name, "what stands before `=` is not a variable's name. Write NAME=value");

    let quoted =
        QUOTES.iter().find_map(|&(open, close)| Some((trim(value).strip_prefix(open)?, close)));
    let (value, literal) = match quoted {
        Some((rest, close)) => {
            let closed =
                rest.split_once(close).filter(|(_, after)| trim(without_comment(after)).is_empty());
            let (inner, _) = closed
                .with_context(|| format!("the quotes of {name} do not match. Remove them"))?;
            (inner, close == '\'')
        }
        None => (trim(without_comment(value)), false),
    };
    let escaped = value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$");
    let escaped = if literal { escaped } else { escaped.replace(r"\${", "${") };
    Ok(format!("{name}=\"{escaped}\"\n"))
}

fn without_comment(value: &str) -> &str {
    let comment =
        value.match_indices('#').find(|&(at, _)| value[..at].ends_with(char::is_whitespace));
    comment.map_or(value, |(at, _)| &value[..at])
}

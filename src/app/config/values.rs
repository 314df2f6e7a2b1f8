//! The parser for each kind of setting. An error says what to write, and never repeats what was
//! written: a token pasted on the wrong line must not reach the log.

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tracing_subscriber::EnvFilter;
use url::Url;

use crate::engine::Variety;
use crate::frontend::discord::ShardRange;
use crate::model::time::parse_duration;
use crate::store::Location;

pub type Parsed<T> = Result<T, &'static str>;

pub fn is_off(text: &str) -> bool {
    ["off", "false", "no", "none", "never", "0"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub fn token(text: &str) -> Parsed<String> {
    let token = match text.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start(),
        _ => text,
    };
    let whole = token.chars().all(|c| c.is_ascii_graphic());
    whole.then(|| token.into()).ok_or(
        "has a space or a stray character in it. Copy it again from the Bot page of Discord's developer portal.",
    )
}

pub fn api_url(text: &str) -> Parsed<String> {
    let usable = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none()
    };
    let url = Url::parse(text).ok().filter(usable);
    let url = url.ok_or(
        "must be an address such as http://localhost:3000. To use Discord itself, leave it empty.",
    )?;
    Ok(url
        .as_str()
        .trim_end_matches('/')
        .trim_end_matches("/api/v10")
        .trim_end_matches("/api")
        .into())
}

pub fn shards(text: &str) -> Parsed<Option<ShardRange>> {
    let range = || {
        let (ours, count) = text.split_once('/')?;
        let (first, last) = ours.split_once(['-', '–']).unwrap_or((ours, ours));
        ShardRange::new(
            first.trim().parse().ok()?,
            last.trim().parse().ok()?,
            count.trim().parse().ok()?,
        )
    };
    match text.to_lowercase().as_str() {
        "auto" | "automatic" => Ok(None),
        _ => range().map(Some).ok_or(
            "must be FIRST-LAST/COUNT or ONE/COUNT, such as 0-3/8. Shards count from 0, and there are at most 4096.",
        ),
    }
}

/// Reads a path. No shell reads `.env`, so a leading `~` is expanded here.
pub fn path(text: &str) -> Parsed<PathBuf> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => Ok(std::env::home_dir()
            .ok_or("begins with ~, but there is no home folder. Write the whole path.")?
            .join(rest)),
        Err(_) => Ok(text.into()),
    }
}

pub fn database(text: &str) -> Parsed<Location> {
    let fix = "must be postgres://USER:PASSWORD@HOST/NAME (special characters percent-encoded) or sqlite:PATH.";
    match text.split_once(':') {
        Some(("postgres" | "postgresql", _)) if Url::parse(text).is_ok() => {
            Ok(Location::Postgres(text.into()))
        }
        Some(("sqlite", rest)) => match rest.strip_prefix("//").unwrap_or(rest).split('?').next() {
            None | Some("" | ":memory:") => Err(fix),
            Some(file) => path(file).map(Location::File),
        },
        _ => Err(fix),
    }
}

fn duration(text: &str, allowed: RangeInclusive<Duration>) -> Option<Duration> {
    parse_duration(text).filter(|span| allowed.contains(span))
}

pub fn turn_timeout(text: &str) -> Parsed<Option<Duration>> {
    if is_off(text) {
        return Ok(None);
    }
    let span = duration(text, Duration::from_secs(1)..=Duration::from_hours(365 * 24));
    span.map(Some)
        .ok_or("must be a time with a unit, from 1s to 365d (such as 90s, 15m or 2h), or off.")
}

pub fn think_time(text: &str) -> Parsed<Duration> {
    duration(text, Duration::from_millis(1)..=Duration::from_mins(10))
        .ok_or("must be a time with a unit, from 1ms to 10m, such as 300ms.")
}

pub fn switch(text: &str) -> Parsed<bool> {
    match text.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        text if is_off(text) => Ok(false),
        _ => Err("must be on or off."),
    }
}

pub fn variety(text: &str) -> Parsed<Variety> {
    Ok(if switch(text)? { Variety::On } else { Variety::Off })
}

pub fn socket_address(text: &str) -> Option<SocketAddr> {
    let full = if text.starts_with(':') { format!("0.0.0.0{text}") } else { text.to_lowercase() };
    full.replace("localhost:", "127.0.0.1:").parse().ok()
}

pub fn http_address(text: &str) -> Parsed<Option<SocketAddr>> {
    if is_off(text) {
        return Ok(None);
    }
    socket_address(text)
        .map(Some)
        .ok_or("must be an IP address and a port, such as 127.0.0.1:8080, or off.")
}

pub fn log_filter(text: &str) -> Parsed<String> {
    let filter = EnvFilter::try_new(text);
    filter.map(|_| text.into()).map_err(|_| "must be a log filter, such as info or ttt_bot=debug.")
}

//! Moments and periods, and the source of the current time.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// Tells the current time. The service is given one, so that tests can cover days in an instant.
pub type TimeSource = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// The time from `start` to `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Period {
    pub start: Timestamp,
    pub end: Timestamp,
}

/// A moment, in milliseconds since 1970 UTC.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// The time since `earlier`, which is zero if that is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// Reads a length of time such as `15m`, `1h30` or `1 hour 30 minutes`.
pub fn parse_duration(text: &str) -> Option<Duration> {
    // humantime panics on some sums near the limit of a `Duration`, which so few digits cannot reach.
    if text.matches(|c: char| c.is_ascii_digit()).count() > 11 {
        return None;
    }
    // Run together, `1 5h` would be fifteen hours.
    let words: Vec<&str> = text.split_whitespace().collect();
    if words
        .windows(2)
        .any(|it| it[0].ends_with(char::is_numeric) && it[1].starts_with(char::is_numeric))
    {
        return None;
    }
    // The text goes in lower case, or humantime would take 15M for fifteen months.
    let text = words.concat().to_lowercase();
    let last_unit = match text.as_bytes() {
        [.., b'0'..=b'9', b'h', b'0'..=b'5', b'0'..=b'9'] => "m",
        [.., b'0'..=b'9', b'm', b'0'..=b'5', b'0'..=b'9'] => "s",
        _ => "",
    };
    humantime::parse_duration(&(text + last_unit)).ok()
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_is_read_in_any_case_and_never_overflows() {
        assert_eq!(parse_duration("1H 15M"), Some(Duration::from_mins(75)));
        assert_eq!(
            ["1h15", "1 5h", "1h5"].map(parse_duration),
            [Some(Duration::from_mins(75)), None, None]
        );
        assert!(parse_duration("99999999999y").is_some());
        assert_eq!(parse_duration("18446744073709551615s 1000000000ns"), None);
    }
}

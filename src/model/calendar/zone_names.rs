//! The names that people give to time zones.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::tz::{self, Offset, TimeZone};

use super::Zone;

/// The name of each zone, with the same in lower case. Those under `Etc` are left out, since they count
/// their hours backwards.
static NAMES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let names = tz::db().available().map(|name| name.to_string());
    names
        .filter(|name| !name.starts_with("Etc/"))
        .map(|name| (name.clone(), name.to_lowercase()))
        .collect()
});

/// People write `EST` all the year round, so each abbreviation stands for a zone with its summer time.
const ABBREVIATIONS: [(&str, &[&str]); 27] = [
    ("America/New_York", &["est", "edt", "et", "eastern"]),
    ("America/Chicago", &["cdt", "ct", "central"]),
    ("America/Denver", &["mst", "mdt", "mt", "mountain"]),
    ("America/Los_Angeles", &["pst", "pdt", "pt", "pacific"]),
    ("America/Anchorage", &["akst", "akdt"]),
    ("America/Sao_Paulo", &["brt"]),
    ("America/Argentina/Buenos_Aires", &["art"]),
    ("Europe/London", &["bst", "uk"]),
    ("Europe/Lisbon", &["wet", "west"]),
    ("Europe/Berlin", &["cet", "cest", "mez", "mesz"]),
    ("Europe/Athens", &["eet", "eest"]),
    ("Europe/Istanbul", &["trt"]),
    ("Europe/Moscow", &["msk"]),
    ("Africa/Johannesburg", &["sast"]),
    ("Asia/Karachi", &["pkt"]),
    ("Asia/Bangkok", &["ict"]),
    ("Asia/Jakarta", &["wib"]),
    ("Asia/Singapore", &["sgt"]),
    ("Asia/Hong_Kong", &["hkt"]),
    ("Asia/Manila", &["pht"]),
    ("Asia/Seoul", &["kst"]),
    ("Asia/Tokyo", &["jst"]),
    ("Australia/Perth", &["awst"]),
    ("Australia/Adelaide", &["acst", "acdt"]),
    ("Australia/Sydney", &["aest", "aedt", "aet"]),
    ("Pacific/Auckland", &["nzst", "nzdt", "nzt"]),
    ("UTC", &["z"]),
];
/// Each of these is in wide use for zones that are hours apart, such as Chicago's and China's.
const AMBIGUOUS: [&str; 3] = ["cst", "ist", "ast"];
const MAX_OFFSET_HOURS: u8 = 14;

impl Zone {
    /// Reads an IANA name in any case, the city at its end, an abbreviation, or an offset such as `UTC+2`.
    /// A space may stand for an underscore.
    pub fn named(typed: &str) -> Option<Self> {
        let name = normalize(typed);
        let name = name.strip_suffix("_time").unwrap_or(&name);
        let abbreviated = ABBREVIATIONS.iter().find(|(_, short)| short.contains(&name));
        let by_name = TimeZone::get(abbreviated.map_or(name, |(zone, _)| zone)).ok();
        let known = by_name.or_else(|| by_city(name)).filter(|it| it.iana_name().is_some());
        known.or_else(|| by_offset(name)).map(Self)
    }

    /// Whether this is an abbreviation that stands for several zones.
    pub fn is_ambiguous(typed: &str) -> bool {
        AMBIGUOUS.contains(&normalize(typed).as_str())
    }

    /// The names that somebody who has typed this much may mean, the likeliest first.
    pub fn suggestions(typed: &str) -> Vec<String> {
        let part = normalize(typed);
        let meant = Self::named(typed).map(|zone| zone.name());
        let is_other = |&(name, lower): &(&String, &String)| {
            lower.contains(&part) && Some(name) != meant.as_ref()
        };
        let mut found: Vec<_> = NAMES.iter().filter(is_other).collect();
        found.sort_by_key(|&(name, lower)| {
            let begins_a_word = lower.split('/').any(|word| word.starts_with(&part));
            (name != "UTC", !begins_a_word, !name.contains('/'))
        });
        meant.into_iter().chain(found.into_iter().map(|(name, _)| name.clone())).collect()
    }

    /// The name that is shown and stored.
    pub fn name(&self) -> String {
        let offset = || format!("UTC{}", self.0.to_offset(jiff::Timestamp::UNIX_EPOCH));
        self.0.iana_name().map_or_else(offset, String::from)
    }
}

fn by_city(name: &str) -> Option<TimeZone> {
    let ending = format!("/{name}");
    let mut found =
        NAMES.iter().filter(|(_, lower)| lower.ends_with(&ending)).map(|(name, _)| name);
    let zone = TimeZone::get(found.next()?).ok()?;
    let now = jiff::Timestamp::now();
    let agrees = |other: &String| {
        TimeZone::get(other).is_ok_and(|it| it.to_offset(now) == zone.to_offset(now))
    };
    found.all(agrees).then_some(zone)
}

/// Reads `utc+2`, `gmt-5`, `+05:30` or `+0530`.
fn by_offset(name: &str) -> Option<TimeZone> {
    let text = name.replace('_', "").replace(['−', '–'], "-");
    let text = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(&text);
    let (sign, digits) =
        text.strip_prefix('+').map(|it| (1, it)).or(text.strip_prefix('-').map(|it| (-1, it)))?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "00"),
    };
    let hours = hours.parse::<u8>().ok().filter(|&it| it <= MAX_OFFSET_HOURS)?;
    let minutes = minutes.parse::<u8>().ok().filter(|it| [0, 30, 45].contains(it))?;
    let seconds = sign * (3600 * i32::from(hours) + 60 * i32::from(minutes));
    Some(TimeZone::fixed(Offset::from_seconds(seconds).ok()?))
}

fn normalize(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join("_").replace("_/_", "/").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Option<String> {
        Zone::named(typed).map(|zone| zone.name())
    }

    #[test]
    fn zones_are_read_as_people_type_them() {
        for (expected, forms) in [
            (
                "America/New_York",
                &["america/new york", " New York ", "America / New_York", "EST", "Eastern Time"][..],
            ),
            ("UTC+02", &["UTC+2", "gmt + 2", "+02:00", "+0200"]),
            ("UTC-05", &["GMT-5", "UTC−05"]),
            ("UTC+05:30", &["UTC+5:30", "+0530"]),
            ("UTC", &["utc", "Z", "UTC+0"]),
        ] {
            for typed in forms.iter().chain([&expected]) {
                assert_eq!(name(typed).as_deref(), Some(expected), "{typed}");
            }
        }
        for typed in [
            "",
            "CST",
            "IST",
            "2",
            "UTC+15",
            "UTC+5.5",
            "+é2",
            "Mars/Olympus",
            "Europe",
            "Etc/Unknown",
        ] {
            assert_eq!(name(typed), None, "{typed}");
        }
        for (zone, short) in ABBREVIATIONS {
            assert!(short.iter().all(|short| name(short).as_deref() == Some(zone)), "{zone}");
        }
    }

    #[test]
    fn what_is_meant_is_suggested_first() {
        for (typed, first) in [
            ("berl", "Europe/Berlin"),
            ("", "UTC"),
            ("est", "America/New_York"),
            ("utc+2", "UTC+02"),
        ] {
            assert_eq!(Zone::suggestions(typed)[0], first);
        }
    }
}

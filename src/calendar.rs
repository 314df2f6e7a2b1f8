//! Dates, times of day and time zones.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Add, Sub};
use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::{self, Offset, TimeZone};

use crate::time::Timestamp;

const MILLIS_PER_MINUTE: i64 = 60_000;
const MINUTES_PER_DAY: u16 = 24 * 60;
const MILLIS_PER_DAY: i64 = MILLIS_PER_MINUTE * MINUTES_PER_DAY as i64;

/// The name of each zone, with the same in lower case. Those under `Etc` are left out, since they count
/// their hours backwards, and so `GMT+2` must not find one.
static NAMES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let names = tz::db().available().map(|name| name.to_string());
    names
        .filter(|name| !name.starts_with("Etc/"))
        .map(|name| (name.clone(), name.to_lowercase()))
        .collect()
});

/// A date, as the number of days since 1 January 1970. When it begins depends on the zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

/// A time on the wall clock, as the number of minutes since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay(u16);

/// A time zone of the IANA database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Day {
    pub const FIRST_MONDAY: Self = Self(4);

    /// Reads a date such as `2026-12-29`.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Date::strptime("%Y-%m-%d", text).ok()?;
        Some(Self((date - Date::constant(1970, 1, 1)).get_days()))
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> i32 {
        (self - Self::FIRST_MONDAY.0).0.rem_euclid(7)
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Sub<i32> for Day {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

/// Writes the date as `2026-12-29`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Offset::UTC.to_datetime(instant(i64::from(self.0) * MILLIS_PER_DAY)).date().fmt(f)
    }
}

impl TimeOfDay {
    pub const MIDNIGHT: Self = Self(0);
    pub const MORNING: Self = Self(9 * 60);

    pub fn from_minutes(minutes: i64) -> Option<Self> {
        u16::try_from(minutes).ok().filter(|&it| it < MINUTES_PER_DAY).map(Self)
    }

    pub fn minutes(self) -> i64 {
        self.0.into()
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// Reads an IANA name in any case, or the city at its end. A space may stand for an underscore.
    pub fn named(typed: &str) -> Option<Self> {
        let name = Self::normalize(typed);
        let ending = format!("/{name}");
        let by_city = || {
            let mut found =
                NAMES.iter().filter(|(_, lower)| lower.ends_with(&ending)).map(|(name, _)| name);
            let zone = TimeZone::get(found.next()?).ok()?;
            let now = jiff::Timestamp::now();
            let agrees = |other: &String| {
                TimeZone::get(other).is_ok_and(|it| it.to_offset(now) == zone.to_offset(now))
            };
            found.all(agrees).then_some(zone)
        };
        TimeZone::get(&name).ok().or_else(by_city).filter(|it| it.iana_name().is_some()).map(Self)
    }

    /// The names that somebody who has typed this much may mean, the likeliest first.
    pub fn suggestions(typed: &str) -> Vec<String> {
        let part = Self::normalize(typed);
        let mut found: Vec<_> = NAMES.iter().filter(|(_, lower)| lower.contains(&part)).collect();
        found.sort_by_key(|&(name, lower)| {
            let begins_a_word = lower.split('/').any(|word| word.starts_with(&part));
            (name != "UTC", !begins_a_word, !name.contains('/'))
        });
        found.into_iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The date that this zone has at `moment`.
    pub fn day_at(&self, moment: Timestamp) -> Day {
        let offset = i64::from(self.0.to_offset(instant(moment.0)).seconds()) * 1000;
        Day(moment.0.saturating_add(offset).div_euclid(MILLIS_PER_DAY).try_into().unwrap_or(0))
    }

    /// The moment at which this zone's clocks show `time` on `day`. A time that daylight saving skips
    /// comes an hour later, and one that it repeats counts the first time.
    pub fn moment(&self, day: Day, time: TimeOfDay) -> Timestamp {
        let as_utc =
            instant(i64::from(day.0) * MILLIS_PER_DAY + time.minutes() * MILLIS_PER_MINUTE);
        let moment = self.0.to_timestamp(Offset::UTC.to_datetime(as_utc)).unwrap_or(as_utc);
        Timestamp(moment.as_millisecond())
    }

    fn normalize(typed: &str) -> String {
        typed.split_whitespace().collect::<Vec<_>>().join("_").replace("_/_", "/").to_lowercase()
    }
}

/// A moment as jiff has it. One beyond the year 9999 is the last that there is.
fn instant(millis: i64) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(millis).unwrap_or(jiff::Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_read_as_people_type_them() {
        let name = |typed| Zone::named(typed).map(|zone| zone.name().to_owned());
        for typed in ["America/New_York", "america/new york", " New York ", "America / New_York"] {
            assert_eq!(name(typed).as_deref(), Some("America/New_York"), "{typed}");
        }
        assert_eq!(name("utc").as_deref(), Some("UTC"));
        for typed in
            ["", "PST", "GMT+2", "UTC+2", "Mars/Olympus", "Europe", "Pacific", "Etc/Unknown"]
        {
            assert_eq!(name(typed).filter(|it| it != "Canada/Pacific"), None, "{typed}");
        }
        assert_eq!(Zone::suggestions("berl")[0], "Europe/Berlin");
        assert_eq!(Zone::suggestions("")[0], "UTC");
    }

    #[test]
    fn each_day_has_one_moment_for_a_time_that_daylight_saving_skips_or_repeats() {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        let time = TimeOfDay::from_minutes(2 * 60 + 30).unwrap();
        let utc = |day| instant(berlin.moment(Day(day), time).0).to_string();
        assert_eq!(utc(20_904), "2027-03-27T01:30:00Z");
        assert_eq!(utc(20_905), "2027-03-28T01:30:00Z");
        assert_eq!(utc(20_906), "2027-03-29T00:30:00Z");
        assert_eq!(utc(21_122), "2027-10-31T00:30:00Z");
        for day in (20_800..21_200).map(Day) {
            assert_eq!(berlin.day_at(berlin.moment(day, TimeOfDay::MIDNIGHT)), day);
        }
    }
}

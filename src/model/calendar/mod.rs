//! Dates, times of day and time zones.

mod zone_names;

use std::fmt;
use std::ops::{Add, Sub};

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

use serde::{Deserialize, Serialize};

use super::Timestamp;

const MILLIS_PER_MINUTE: i64 = 60_000;
const MINUTES_PER_DAY: u16 = 24 * 60;
const MILLIS_PER_DAY: i64 = MILLIS_PER_MINUTE * MINUTES_PER_DAY as i64;

/// A date, as the number of days since 1 January 1970. When it begins depends on the zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

/// A time on the wall clock, as the number of minutes since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeOfDay(u16);

/// A time zone of the IANA database, or a fixed offset from UTC.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Zone(TimeZone);

impl Day {
    pub const FIRST_MONDAY: Self = Self(4);

    /// Reads a date such as `2026-12-29`.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Date::strptime("%Y-%m-%d", text).ok()?;
        Self::new(date.year(), date.month(), date.day())
    }

    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        Some(Self((Date::new(year, month, day).ok()? - Date::constant(1970, 1, 1)).get_days()))
    }

    /// The month and the day in it, each from 1.
    pub fn month_and_day(self) -> (i8, i8) {
        (self.date().month(), self.date().day())
    }

    fn date(self) -> Date {
        Offset::UTC.to_datetime(instant(i64::from(self.0) * MILLIS_PER_DAY)).date()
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
        self.date().fmt(f)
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

    /// The date that this zone has at `moment`.
    pub fn day_at(&self, moment: Timestamp) -> Day {
        let offset = i64::from(self.0.to_offset(instant(moment.0)).seconds()) * 1000;
        Day(moment.0.saturating_add(offset).div_euclid(MILLIS_PER_DAY).try_into().unwrap_or(0))
    }

    /// The time that this zone's clocks show at `moment`.
    pub fn time_at(&self, moment: Timestamp) -> TimeOfDay {
        let time = self.0.to_datetime(instant(moment.0));
        TimeOfDay(time.hour() as u16 * 60 + time.minute() as u16)
    }

    /// The moment at which this zone's clocks show `time` on `day`. A time that daylight saving skips
    /// comes an hour later, and one that it repeats counts the first time.
    pub fn moment(&self, day: Day, time: TimeOfDay) -> Timestamp {
        let as_utc =
            instant(i64::from(day.0) * MILLIS_PER_DAY + time.minutes() * MILLIS_PER_MINUTE);
        let moment = self.0.to_timestamp(Offset::UTC.to_datetime(as_utc)).unwrap_or(as_utc);
        Timestamp(moment.as_millisecond())
    }
}

/// A stored name that is no longer known stands for UTC.
impl From<String> for Zone {
    fn from(name: String) -> Self {
        Self::named(&name).unwrap_or(Self::UTC)
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name()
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

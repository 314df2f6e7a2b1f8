//! A tournament's start as people type it. The crates for this guess where a time is ambiguous.

use std::time::Duration;

use super::words::{plain, with_ascii_digits};
use super::{ParseError, time_of_day};
use crate::model::time::parse_duration;
use crate::model::tournament::{Start, StartDay};
use crate::model::{Day, TimeOfDay, Timestamp, Zone};

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const FILLERS: [&str; 6] = ["at", "@", "on", "in", "the", "of"];
/// The most words of a start, and of one part of it.
const MAX_WORDS: usize = 12;
const MAX_PART_WORDS: usize = 3;
const HALF_DAY: i64 = 12 * 60;

/// What some words say of a start.
enum Part {
    Day(StartDay),
    Period(Period),
    /// A period of this very day.
    Today(Period),
    /// A time, and whether it says by itself which half of the day it is in.
    Time(TimeOfDay, Precision),
    Zone(Zone),
    Filler,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Period {
    Morning,
    /// The afternoon or the evening.
    Afternoon,
    Night,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    /// It is like `8pm` or `noon`.
    Exact,
    /// It is like `8:30`, which counts as on a 24-hour clock unless other words say otherwise.
    Minutes,
    /// It is a bare hour.
    Hour,
}

enum Fault {
    Unreadable,
    Ambiguous,
    AmbiguousZone(String),
}

/// Reads a wait such as `10m` or `in 1h30`, a Discord timestamp, or a time with its day and its zone in any
/// order, such as `tonight at 8:30` or `8 pm friday Europe/Berlin`.
pub(super) fn parse(typed: &str) -> Result<Start, ParseError> {
    let typed = typed.trim();
    let text = normalize(typed);
    let words: Vec<&str> = text.split_whitespace().flat_map(split_iso).collect();
    read(&words).map_err(|fault| match fault {
        Fault::Unreadable => ParseError::NotAStart(typed.into()),
        Fault::Ambiguous => ParseError::AmbiguousStart(typed.into()),
        Fault::AmbiguousZone(name) => ParseError::AmbiguousZone(name.to_uppercase()),
    })
}

/// Reads a length of time in any of the ways of a wait, such as `45m`, `1:30` or `half an hour`.
pub(super) fn parse_length(typed: &str) -> Option<Duration> {
    wait(&Vec::from_iter(normalize(typed).split_whitespace()))
}

fn normalize(typed: &str) -> String {
    with_ascii_digits(&plain(typed)).to_lowercase().replace([',', '`', '"', '(', ')'], " ")
}

fn read(words: &[&str]) -> Result<Start, Fault> {
    let after = |words: &[&str]| wait(words).map(Start::After).ok_or(Fault::Unreadable);
    match words {
        _ if words.len() > MAX_WORDS => Err(Fault::Unreadable),
        [word] if let Some(moment) = discord_timestamp(word) => Ok(Start::Moment(moment)),
        ["in", rest @ ..] if wait(rest).is_some() => after(rest),
        ["in", word] if word.starts_with(char::is_numeric) => Err(Fault::Ambiguous),
        [rest @ .., "from", "now"] => after(rest),
        // `20h` and `1h30` are how much of the world writes a time of day.
        [word]
            if word.starts_with(char::is_numeric)
                && word.contains('h')
                && let Some(time) = time_of_day::parse(word) =>
        {
            match (word.ends_with('h'), time.minutes() >= HALF_DAY + 60) {
                (true, false) => after(words),
                (false, true) => at(words),
                _ => Err(Fault::Ambiguous),
            }
        }
        _ if words.iter().any(|word| word.contains(':')) => at(words),
        _ => after(words).or_else(|_| at(words)),
    }
}

fn wait(words: &[&str]) -> Option<Duration> {
    let text = match words {
        ["half", "an", "hour"] => "30m".into(),
        ["a" | "an", unit] => format!("1{unit}"),
        [word] => word.replace(':', "h"),
        _ => Vec::from_iter(words.iter().copied().filter(|&word| word != "and")).join(" "),
    };
    parse_duration(&text).filter(|wait| wait.as_secs() > 0)
}

/// Reads `<t:1800000000>`, with or without a style.
fn discord_timestamp(word: &str) -> Option<Timestamp> {
    let seconds = word.strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?;
    Some(Timestamp(seconds.parse::<i64>().ok()?.saturating_mul(1000)))
}

/// Parts `2027-01-08t20:00+01:00` into its date, its time and its offset.
fn split_iso(word: &str) -> Vec<&str> {
    let (date, rest) =
        word.split_once('t').filter(|(date, _)| Day::parse(date).is_some()).unwrap_or(("", word));
    let is_time = |time: &str| {
        time.len() >= 5 && time.as_bytes()[2] == b':' && time.starts_with(char::is_numeric)
    };
    let (time, offset) = rest.split_at(
        rest.find(['+', '-', 'z']).filter(|&at| is_time(&rest[..at])).unwrap_or(rest.len()),
    );
    let time = time.strip_suffix(":00").filter(|time| is_time(time)).unwrap_or(time);
    // A clock such as `10:30+5` has no offset.
    match offset.len() {
        2 => vec![word],
        // Only after a date is a minus sure to begin an offset.
        _ if !date.is_empty() && offset.starts_with('-') => vec![date, time, "utc", offset],
        _ => [date, time, offset].into_iter().filter(|part| !part.is_empty()).collect(),
    }
}

fn at(words: &[&str]) -> Result<Start, Fault> {
    let (mut day, mut period, mut time, mut zone) = (None, None, None, None);
    let mut rest = words;
    while let [word, ..] = rest {
        let mut longest_first = (1..=rest.len().min(MAX_PART_WORDS)).rev();
        let found = longest_first.find_map(|count| Some((part(&rest[..count])?, count)));
        let (part, count) = found.ok_or_else(|| fault_of(word))?;
        let is_invalid = match part {
            // A number that stands first may be meant for another option.
            Part::Time(_, Precision::Hour) if count == 1 && rest.len() == words.len() => true,
            Part::Time(given, precision) => time.replace((given, precision)).is_some(),
            Part::Day(given) => day.replace(given).is_some(),
            Part::Period(given) => period.replace(given).is_some(),
            Part::Today(given) => {
                day.replace(StartDay::FromToday(0)).is_some() | period.replace(given).is_some()
            }
            Part::Zone(given) => zone.replace(given).is_some(),
            Part::Filler => false,
        };
        if is_invalid {
            return Err(Fault::Unreadable);
        }
        rest = &rest[count..];
    }
    let (time, precision) = time.ok_or(Fault::Unreadable)?;
    let time = in_period(time, precision, period).ok_or(Fault::Ambiguous)?;
    let says_midnight = time.minutes() == 0 && precision == Precision::Exact;
    let may_end_day = says_midnight
        || period == Some(Period::Night)
        || words.iter().any(|word| word.starts_with("24:"));
    let is_next_day = time.minutes() < HALF_DAY && may_end_day;
    match day.unwrap_or(StartDay::Any) {
        StartDay::Any | StartDay::FromToday(0) if is_next_day => {
            Ok(Start::At(StartDay::Any, time, zone))
        }
        // Friday's midnight may begin that day or end it.
        _ if is_next_day => Err(Fault::Ambiguous),
        day => Ok(Start::At(day, time, zone)),
    }
}

fn fault_of(word: &str) -> Fault {
    let is_numeric_date =
        word.contains(['/', '.']) && word.chars().all(|c| matches!(c, '0'..='9' | '/' | '.'));
    match word {
        _ if Zone::is_ambiguous(word) => Fault::AmbiguousZone(word.into()),
        _ if is_numeric_date => Fault::Ambiguous,
        _ => Fault::Unreadable,
    }
}

/// The time that is meant, or `None` if it could be in either half of the day.
fn in_period(time: TimeOfDay, precision: Precision, period: Option<Period>) -> Option<TimeOfDay> {
    let (hour, minutes) = (time.minutes() / 60, time.minutes());
    let minutes = match (period, hour) {
        _ if precision == Precision::Exact || !(1..=12).contains(&hour) => minutes,
        (None, _) => (precision == Precision::Minutes).then_some(minutes)?,
        (Some(Period::Morning), _) | (Some(Period::Night), 12 | 1..=4) => minutes % HALF_DAY,
        (Some(Period::Afternoon | Period::Night), _) => minutes % HALF_DAY + HALF_DAY,
    };
    TimeOfDay::from_minutes(minutes)
}

fn part(words: &[&str]) -> Option<Part> {
    let zone = || Zone::named(&words.join(" ")).map(Part::Zone);
    Some(match *words {
        ["tonight"] => Part::Today(Period::Night),
        ["this", word] if let Some(period) = period(word) => Part::Today(period),
        [word] if let Some(period) = period(word) => Part::Period(period),
        // `10:00 -12:00` is more likely a range than an offset.
        [word, ..] if word.starts_with(['-', '–']) => return None,
        [word] if FILLERS.contains(&word) => Part::Filler,
        _ => day(words).map(Part::Day).or_else(|| time(words)).or_else(zone)?,
    })
}

fn period(word: &str) -> Option<Period> {
    match word {
        "morning" => Some(Period::Morning),
        "afternoon" | "evening" => Some(Period::Afternoon),
        "night" => Some(Period::Night),
        _ => None,
    }
}

fn time(words: &[&str]) -> Option<Part> {
    let text = match *words {
        [word] | [word, "o'clock" | "o’clock" | "oclock" | "uhr"] => word.into(),
        [number, suffix] if suffix.starts_with(char::is_alphabetic) => [number, suffix].concat(),
        _ => return None,
    };
    let precision = match text.as_str() {
        text if text.contains(['m', 'n']) => Precision::Exact,
        "0" => Precision::Hour,
        text if text.len() <= 2 && !text.starts_with('0') && !text.ends_with('h') => {
            Precision::Hour
        }
        _ => Precision::Minutes,
    };
    Some(Part::Time(time_of_day::parse(&text)?, precision))
}

/// Reads a date, or the English words for a day.
fn day(words: &[&str]) -> Option<StartDay> {
    let weekday = |word| index_in(&WEEKDAYS, word).map(i32::from);
    let date = |one, other| {
        let in_order = |day: &str, month| {
            Some((
                index_in(&MONTHS, month)? + 1,
                day.trim_end_matches(|c: char| "stndrh.".contains(c)).parse().ok()?,
            ))
        };
        in_order(one, other)
            .or_else(|| in_order(other, one))
            .filter(|&(month, day)| Day::new(2000, month, day).is_some())
    };
    match *words {
        ["today"] => Some(StartDay::FromToday(0)),
        ["yesterday"] => Some(StartDay::FromToday(-1)),
        ["tomorrow" | "tmrw" | "tmr"] => Some(StartDay::FromToday(1)),
        ["day", "after", "tomorrow"] => Some(StartDay::FromToday(2)),
        ["next", word] => weekday(word).map(StartDay::NextWeekday),
        ["this", word] => weekday(word).map(StartDay::Weekday),
        [word] => {
            weekday(word).map(StartDay::Weekday).or_else(|| numeric_date(word).map(StartDay::Date))
        }
        [one, other] | [one, "of", other] => {
            date(one, other).map(|(month, day)| StartDay::InYear(month, day))
        }
        [one, other, year] if year.len() == 4 => {
            let (month, day) = date(one, other)?;
            Day::new(year.parse().ok()?, month, day).map(StartDay::Date)
        }
        _ => None,
    }
}

/// Reads `2027-01-08` or `8.1.2027`. With slashes, the day and the month could be in either order.
fn numeric_date(word: &str) -> Option<Day> {
    match word.split('.').collect::<Vec<_>>()[..] {
        [day, month, year] if year.len() == 4 => {
            Day::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        }
        _ if word.starts_with("20") => Day::parse(&word.replace('/', "-")),
        _ => None,
    }
}

/// The index of the name that `word` is, or is cut down from to three letters or more.
fn index_in(names: &[&str], word: &str) -> Option<i8> {
    let word = word.trim_end_matches('.');
    (0..)
        .zip(names)
        .find(|(_, name)| word.len() >= 3 && name.starts_with(word))
        .map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::command::{self, Command};
    use crate::model::Refusal;
    use crate::model::game::testing::NOON;

    /// The minutes from noon on Friday 15 January 2027, in UTC.
    fn minutes(typed: &str) -> Result<u64, Refusal> {
        let start = parse(typed).unwrap_or_else(|error| panic!("{error:?}"));
        Ok(start.moment(NOON, &Zone::UTC)?.since(NOON).as_secs() / 60)
    }

    #[test]
    fn starts_are_read_as_people_type_them() {
        for (expected, forms) in [
            (
                90,
                &[
                    "90m",
                    "90M",
                    "in 1 hour and 30 minutes",
                    "in 1h30",
                    "in 1:30",
                    "1.5h",
                    "1h 30m from now",
                    "13:30",
                    "13h30",
                    "at 1:30 PM",
                    "8:30am New York",
                    "8:30 EST",
                    "8:30 (EST)",
                    "2027-01-15T08:30-05:00",
                    "15:30 UTC+2",
                    "１３：３０",
                    "<t:1800019800:R>",
                    "2027-01-15T14:30:00+01:00",
                    "2027-01-15T13:30Z",
                    "this afternoon at 1:30",
                ][..],
            ),
            (60, &["in an hour", "1h", "at 13", "at 13h", "today 1pm", "15 jan 13:00"]),
            (
                8 * 60 + 30,
                &[
                    "tonight at 8:30",
                    "8:30 tonight",
                    "Friday 20:30",
                    "this evening, 8.30",
                    "friday night 8:30",
                ],
            ),
            (12 * 60, &["midnight", "tonight at 12", "tonight at midnight"]),
            (4 * 60 + 30, &["4:30 in the evening"]),
            (13 * 60, &["tonight at 1am", "1:00"]),
            (20 * 60, &["tomorrow morning at 8", "tomorrow 08:00", "in 20h"]),
            (
                24 * 60,
                &[
                    "tomorrow noon",
                    "24h",
                    "in a day",
                    "Jan 16th, 2027 12:00",
                    "16.1.2027 noon",
                    "the 16th of January at 12pm",
                ],
            ),
            (32 * 60, &["8pm tomorrow", "tomorrow at 8 in the evening", "sat 8 p.m."]),
            (167 * 60, &["on fri, at 11am"]),
            (176 * 60, &["next friday 20:00"]),
            (720 * 60, &["2027-02-14 12:00", "30d"]),
        ] {
            for typed in forms {
                assert_eq!(minutes(typed), Ok(expected), "{typed}");
                let line = format!("tournament create swiss 3 5+3 {typed}");
                let Ok(Command::CreateTournament(terms)) = command::parse(&line) else {
                    panic!("{line}")
                };
                assert_eq!((terms.rounds, terms.start), (Some(3), parse(typed).ok()), "{line}");
            }
        }
    }

    #[test]
    fn an_arenas_duration_is_read_as_a_wait_is() {
        for typed in ["90m", "1h30", "1:30", "1.5H", "1 hour and 30 minutes", "９０ min"] {
            let line = format!("tournament create arena duration: {typed}");
            let Ok(Command::CreateTournament(terms)) = command::parse(&line) else {
                panic!("{line}")
            };
            assert_eq!(terms.duration, Some(Duration::from_mins(90)), "{line}");
        }
        assert_eq!(["30", "1,5h", "0m"].map(parse_length), [None; 3]);
    }

    #[test]
    fn an_abbreviation_follows_summer_time() {
        let july = NOON + Duration::from_hours(180 * 24);
        let moment = parse("9am EST").unwrap().moment(july, &Zone::UTC);
        assert_eq!(moment, Ok(july + Duration::from_hours(1)));
    }

    #[test]
    fn what_is_past_far_off_or_ambiguous_is_refused_with_its_cause() {
        for typed in [
            "today 11:00",
            "this morning at 9",
            "yesterday 20:00",
            "14 jan 20:00",
            "2027-01-15 11:00",
            "<t:5>",
            "<t:-99999999999999999>",
        ] {
            assert_eq!(minutes(typed), Err(Refusal::StartHasPassed), "{typed}");
        }
        for typed in ["31d", "2027-02-14 12:01", "1 march 12:00", "<t:99999999999999999>"] {
            assert_eq!(minutes(typed), Err(Refusal::StartOutOfRange), "{typed}");
        }
        for typed in [
            "1h30",
            "20h",
            "at 8",
            "tomorrow 8",
            "2/1 20:00",
            "friday midnight",
            "tomorrow 12am",
            "in 15",
            "friday night 1am",
        ] {
            assert_eq!(parse(typed), Err(ParseError::AmbiguousStart(typed.into())));
            assert_eq!(
                command::parse(&format!("tournament create swiss starts: {typed}")).err(),
                parse(typed).err()
            );
        }
        assert!(["tomorrow 10:00-12:00", "8pm - 9"].map(parse).iter().all(Result::is_err));
        assert_eq!(parse("20:00 cst"), Err(ParseError::AmbiguousZone("CST".into())));
        for typed in [
            "",
            "20",
            "0",
            "0s",
            "friday",
            "2027-01-01",
            "2027-02-30 20:00",
            "20:00 21:00",
            "1:30+1",
            "10:30+5",
        ] {
            assert_eq!(parse(typed), Err(ParseError::NotAStart(typed.into())));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn no_words_give_a_start_that_has_passed(typed in "((in|at|next|jan|pm|utc|t|h|z|é|<t:|>|[0-9]{1,4}|[-+:./]) ?){1,8}") {
            if let Ok(Ok(moment)) = parse(&typed).map(|start| start.moment(NOON, &Zone::UTC)) {
                prop_assert!(moment > NOON);
            }
        }
    }
}

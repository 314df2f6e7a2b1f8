//! A tournament's start as people type it.

use super::time_of_day;
use super::words::{plain, with_ascii_digits};
use crate::calendar::{Day, Zone};
use crate::time::parse_duration;
use crate::tournament::{MAX_SIGN_UP, Start, StartDay};

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// Reads a wait such as `10m` or `in 2 hours`, or a time such as `20:00`, `2027-01-08 20:00` or
/// `friday 8 pm Europe/Berlin`. A bare number could be either, and is refused.
pub(super) fn parse(typed: &str) -> Option<Start> {
    let text = with_ascii_digits(&plain(typed)).to_lowercase();
    let mut words: Vec<&str> = text.split_whitespace().collect();
    words.retain(|word| !["in", "on", "at"].contains(word));
    if let Some(wait) = parse_duration(&words.join(" ")) {
        return (!wait.is_zero() && wait <= MAX_SIGN_UP).then_some(Start::After(wait));
    }
    let (day, words) = match words.first().and_then(|word| day(word.trim_end_matches([',', '.']))) {
        Some(day) => (day, &words[1..]),
        None => (StartDay::Any, &words[..]),
    };
    (1..=words.len()).find_map(|count| {
        let (time, zone) = words.split_at(count);
        let time = Some(time.concat()).filter(|time| !time.chars().all(|c| c.is_ascii_digit()))?;
        let time = time_of_day::parse(&time)?;
        let zone = if zone.is_empty() { None } else { Some(Zone::named(&zone.join(" "))?) };
        Some(Start::At(day, time, zone))
    })
}

/// Reads a date, or the English name of a day. A weekday may be cut down to three letters.
fn day(word: &str) -> Option<StartDay> {
    match word {
        "today" | "tonight" => Some(StartDay::Any),
        "tomorrow" => Some(StartDay::Tomorrow),
        _ if let Some(date) = Day::parse(word) => Some(StartDay::Date(date)),
        _ => {
            let mut weekdays = (0..).zip(WEEKDAYS);
            let (number, _) =
                weekdays.find(|(_, name)| word.len() >= 3 && name.starts_with(word))?;
            Some(StartDay::Weekday(number))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::NOON;

    #[test]
    fn starts_are_read_as_people_type_them() {
        let minutes =
            |typed: &str| Some(parse(typed)?.moment(NOON, &Zone::UTC)?.since(NOON).as_secs() / 60);
        for typed in [
            "90m",
            "90M",
            "in 1 hour 30 minutes",
            "13:30",
            "at 1:30 PM",
            "8:30am New York",
            "１３：３０",
        ] {
            assert_eq!(minutes(typed), Some(90), "{typed}");
        }
        assert_eq!(minutes("11:00"), Some(23 * 60));
        // It is noon on a Friday.
        for (typed, hours) in [
            ("Friday 20:00", 8),
            ("on fri, at 11am", 167),
            ("tomorrow 13:00", 25),
            ("mon 12:00", 72),
        ] {
            assert_eq!(minutes(typed), Some(hours * 60), "{typed}");
        }
        let today = Zone::UTC.day_at(NOON);
        for (days, time, hours) in [
            (0, "13:00", Some(1)),
            (30, "12:00", Some(720)),
            (0, "11:00", None),
            (30, "12:01", None),
        ] {
            let typed = format!("{} {time}", today + days);
            assert_eq!(minutes(&typed), hours.map(|hours| hours * 60), "{typed}");
        }
        for typed in ["9999-12-31 23:59", "-9999-01-01 0:00", "2027-02-30 20:00"] {
            assert_eq!(minutes(typed), None, "{typed}");
        }
        for typed in ["", "20", "0s", "31d", "friday", "20:00 PST", "2027-01-01"] {
            assert_eq!(minutes(typed), None, "{typed}");
        }
    }
}

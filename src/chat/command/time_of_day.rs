//! A time of day as people type it.

use super::words::{plain, with_ascii_digits};
use crate::model::TimeOfDay;

/// Reads `18:30`, `18.30`, `18h30`, `1830`, `18`, `6:30 pm` or `noon`.
pub(super) fn parse(typed: &str) -> Option<TimeOfDay> {
    let text = with_ascii_digits(&plain(typed)).to_lowercase().replace(char::is_whitespace, "");
    let text = match text.trim_end_matches('.') {
        "noon" | "midday" | "12noon" => "12".into(),
        "midnight" | "12midnight" => "0".into(),
        text => text.replace(".m", "m"),
    };
    let (clock, hours_added) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
        (Some(clock), _) => (clock, Some(0)),
        (_, Some(clock)) => (clock, Some(12)),
        (None, None) => (text.as_str(), None),
    };
    let (hour, minute) = match clock.split_once([':', '.', 'h']) {
        Some((hour, "")) => (hour, "00"),
        Some(parts) => parts,
        None if clock.len() > 2 => clock.split_at_checked(clock.len() - 2)?,
        None => (clock, "00"),
    };
    let number = |digits: &str| if digits.starts_with('+') { None } else { digits.parse().ok() };
    let minute = number(minute).filter(|&it: &u8| it < 60 && minute.len() == 2)?;
    let hour = match (number(hour)?, hours_added) {
        (hour @ 1..=12, Some(added)) => hour % 12 + added,
        (_, Some(_)) => return None,
        (24, None) if minute == 0 => 0,
        (hour, None) => hour,
    };
    TimeOfDay::from_minutes(i64::from(hour) * 60 + i64::from(minute))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_type_them() {
        let read = |typed| parse(typed).map(|time| time.to_string());
        for typed in
            ["18:30", "18.30", "18h30", "1830", "6:30pm", "6:30 P.M.", "１８：３０", "١٨:٣٠"]
        {
            assert_eq!(read(typed).as_deref(), Some("18:30"), "{typed}");
        }
        for typed in ["0", "00:00", "24:00", "12am", "0h", "Midnight"] {
            assert_eq!(read(typed).as_deref(), Some("00:00"), "{typed}");
        }
        for typed in ["", "soon", "25:00", "24:01", "9:5", "9:60", "13pm", "-1:00", "+2", "é9"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}

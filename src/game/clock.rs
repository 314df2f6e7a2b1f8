//! A game's clock: its time control, and the time that each side has left.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::rules::Mark;
use crate::time::parse_duration;

/// How long a turn lasts in a game without a time limit. Without any end, a game in a deleted
/// channel would count against its players for ever.
pub const UNTIMED_TURN: Duration = Duration::from_hours(30 * 24);
const MOVE_TIMES: RangeInclusive<Duration> = Duration::from_secs(5)..=UNTIMED_TURN;
const BANK_MINUTES: RangeInclusive<u64> = 1..=180;
const INCREMENT_SECONDS: RangeInclusive<u64> = 0..=180;

/// The rule that says how much time the players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Untimed,
    PerMove(Duration),
    /// Each side has one bank of time for the whole game, and each of its moves adds to that.
    Bank {
        initial: Duration,
        increment: Duration,
    },
}

impl TimeControl {
    /// The control of a game that names none, under a turn timeout that may be off.
    pub fn from_timeout(timeout: Option<Duration>) -> Self {
        timeout.map_or(Self::Untimed, Self::PerMove)
    }

    /// Reads a time for each move, such as `30s`, or minutes plus seconds, such as `5+3`.
    pub fn parse(typed: &str) -> Option<Self> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        let is_split_number = |pair: &[&str]| {
            pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
        };
        // Run together, `1 5h` would be fifteen hours.
        if words.windows(2).any(is_split_number) {
            return None;
        }
        let typed = words.concat();
        let Some((minutes, seconds)) = typed.split_once('+') else {
            let time = parse_duration(&typed)?;
            return MOVE_TIMES.contains(&time).then_some(Self::PerMove(time));
        };
        let minutes = minutes.parse().ok().filter(|it| BANK_MINUTES.contains(it))?;
        let seconds = seconds.parse().ok().filter(|it| INCREMENT_SECONDS.contains(it))?;
        let initial = Duration::from_mins(minutes);
        Some(Self::Bank { initial, increment: Duration::from_secs(seconds) })
    }

    fn first_turn(self) -> Duration {
        match self {
            Self::Untimed => UNTIMED_TURN,
            Self::PerMove(time) | Self::Bank { initial: time, .. } => time,
        }
    }
}

/// The clock as it stood at its game's latest change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that X and O have left.
    pub left: [Duration; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.first_turn(); 2] }
    }

    pub fn left_for(self, side: Mark) -> Duration {
        self.left[side.index()]
    }

    pub fn with_left(mut self, side: Mark, left: Duration) -> Self {
        self.left[side.index()] = left;
        self
    }

    pub fn has_banks(self) -> bool {
        matches!(self.control, TimeControl::Bank { .. })
    }

    pub(super) fn after_move(self, side: Mark) -> Self {
        match self.control {
            TimeControl::Bank { increment, .. } => {
                self.with_left(side, self.left_for(side) + increment)
            }
            TimeControl::Untimed | TimeControl::PerMove(_) => Self::new(self.control),
        }
    }

    /// A move that is taken back returns no time to a bank.
    pub(super) fn after_undo(self) -> Self {
        if self.has_banks() { self } else { Self::new(self.control) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_is_read_as_people_type_it() {
        let seconds = Duration::from_secs;
        for (typed, time) in [("5s", 5), ("15M", 900), ("1h 30m", 5400), ("2 days", 172_800)] {
            assert_eq!(TimeControl::parse(typed), Some(TimeControl::PerMove(seconds(time))));
        }
        let bank = TimeControl::Bank { initial: seconds(300), increment: seconds(3) };
        assert_eq!(["5+3", "5 + 3"].map(TimeControl::parse), [Some(bank); 2]);
        for typed in ["", "30", "4s", "31d", "0+3", "5+", "5+3+1", "5+-1", "181+0", "1 5h", "5+3 0"]
        {
            assert_eq!(TimeControl::parse(typed), None, "{typed}");
        }
    }
}

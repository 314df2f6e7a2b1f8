//! A game's clock: its time control, and the time that each side has left.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::{As, DurationMilliSeconds as Millis};

use crate::model::time::parse_duration;
use crate::rules::Mark;

/// How long a turn lasts in a game without a time limit. Without any end, a game in a deleted
/// channel would count against its players for ever.
const UNTIMED_TURN: Duration = Duration::from_hours(30 * 24);
const MOVE_TIMES: RangeInclusive<Duration> = Duration::from_secs(5)..=UNTIMED_TURN;
const BANKS: RangeInclusive<Duration> = Duration::from_secs(15)..=Duration::from_mins(180);
const MAX_INCREMENT: Duration = Duration::from_secs(180);
/// The time that a takeback leaves in a bank at least, so that agreeing to one loses nobody the game.
const LEAST_AFTER_UNDO: Duration = Duration::from_secs(5);

/// A move's lag is refunded up to this fraction of a whole clock, which is 0.4 seconds at `1+0`.
const LAG_SHARE: u32 = 150;
const MAX_LAG_REFUND: Duration = Duration::from_secs(1);

/// The rule that says how much time the players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeControl {
    Untimed,
    PerMove(#[serde(with = "As::<Millis>")] Duration),
    /// Each side has one bank of time for the whole game, and each of its moves adds to that.
    Bank {
        #[serde(with = "As::<Millis>")]
        initial: Duration,
        #[serde(with = "As::<Millis>")]
        increment: Duration,
    },
}

impl TimeControl {
    /// The control of a game that names none, under a turn timeout that may be off.
    pub fn from_timeout(timeout: Option<Duration>) -> Self {
        timeout.map_or(Self::Untimed, Self::PerMove)
    }

    /// Reads a time for each move, such as `30s`, or minutes plus seconds, such as `5+3` or `1:30+1`.
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.replace(',', ".");
        let Some((minutes, seconds)) =
            typed.split_once(['+', '|']).map(|(bank, more)| (bank.trim(), more.trim()))
        else {
            let time = parse_duration(&typed)?;
            return MOVE_TIMES.contains(&time).then_some(Self::PerMove(time));
        };
        let initial = parse_bank(minutes).filter(|it| BANKS.contains(it))?;
        let increment =
            seconds.parse().ok().map(Duration::from_secs).or_else(|| parse_duration(seconds))?;
        let is_whole = increment.subsec_nanos() == 0;
        (increment <= MAX_INCREMENT && is_whole).then_some(Self::Bank { initial, increment })
    }

    pub(super) fn first_turn(self) -> Duration {
        match self {
            Self::Untimed => UNTIMED_TURN,
            Self::PerMove(time) | Self::Bank { initial: time, .. } => time,
        }
    }
}

/// The clock as it stood at its game's latest change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// The time that X and O have left.
    #[serde(with = "As::<[Millis; 2]>")]
    pub left: [Duration; 2],
}

impl Default for Clock {
    fn default() -> Self {
        Self::new(TimeControl::Untimed)
    }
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

    /// The most lag that one move gets back. A client can feign lag, so that is small beside a short clock.
    pub fn most_refunded(self) -> Duration {
        (self.control.first_turn() / LAG_SHARE).min(MAX_LAG_REFUND)
    }

    pub(super) fn after_move(self, side: Mark) -> Self {
        match self.control {
            TimeControl::Bank { increment, .. } => {
                self.with_left(side, self.left_for(side) + increment)
            }
            TimeControl::Untimed | TimeControl::PerMove(_) => Self::new(self.control),
        }
    }

    /// The clock after a move of `side` is taken back, and with it its increment. The time that it took is
    /// not returned.
    pub(super) fn after_undo(self, side: Mark) -> Self {
        let TimeControl::Bank { increment, .. } = self.control else {
            return Self::new(self.control);
        };
        let left = self.left_for(side);
        self.with_left(side, left.saturating_sub(increment).max(left.min(LEAST_AFTER_UNDO)))
    }
}

/// Reads a bank in minutes, such as `5`, `0.5`, `1/2` or `1:30`, or with a unit, such as `90s`.
fn parse_bank(text: &str) -> Option<Duration> {
    let number = |digits: &str| digits.parse::<u16>().ok().map(u64::from);
    if let Some((minutes, seconds)) = text.split_once(':') {
        let seconds = number(seconds).filter(|&it| it < 60 && seconds.len() == 2)?;
        return Some(Duration::from_secs(60 * number(minutes)? + seconds));
    }
    if let Some((part, whole)) = text.split_once(['/', '⁄']) {
        let (part, whole) = (number(part)?, number(whole)?);
        return (part < whole).then(|| Duration::from_secs(60 * part / whole));
    }
    let with_unit = if text.contains(char::is_alphabetic) { text } else { &format!("0{text}m") };
    parse_duration(with_unit).filter(|it| it.subsec_nanos() == 0)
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
        for (typed, initial) in [
            ("1:30+1", 90),
            ("1.5+1", 90),
            ("1,5+1", 90),
            (".5+1", 30),
            ("1/4+1", 15),
            ("90s + 1s", 90),
            ("3|1", 180),
            ("10min+1", 600),
        ] {
            let bank = TimeControl::Bank { initial: seconds(initial), increment: seconds(1) };
            assert_eq!(TimeControl::parse(typed), Some(bank), "{typed}");
        }
        for typed in [
            "1:5+1", "1:60+1", "11/2+1", "1/0+1", "0.1+1", "+3", "", "30", "4s", "31d", "0+3",
            "5+", "5+3+1", "5+-1", "181+0", "1 5h", "5+3 0",
        ] {
            assert_eq!(TimeControl::parse(typed), None, "{typed}");
        }
    }
}

//! What a tournament's creator chooses, and what people can ask of it.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Frequency, Repeat};
use crate::model::{Day, DisplayName, Refusal, TimeControl, TimeOfDay, Timestamp, Zone};
use crate::rules::{Opening, Rules, Variant};

/// The numbers of rounds that a Swiss may be given.
pub const SWISS_ROUNDS: RangeInclusive<u8> = 1..=15;
const MAX_SIGN_UP: Duration = Duration::from_hours(30 * 24);
/// From this time for each move on, a tournament is a league, whose players are not all there at once.
const LEAGUE_MOVE: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Arena,
    Knockout,
    Swiss,
    RoundRobin,
}

/// Who plays in a tournament.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Entrants {
    #[default]
    People,
    Engines,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub format: Format,
    pub entrants: Entrants,
    pub variant: Variant,
    pub control: TimeControl,
    /// The number of rounds of a Swiss, if that was asked for.
    pub rounds: Option<u8>,
    /// How long an arena lasts.
    pub duration: Option<Duration>,
    /// The zone in which its start was given. One from before that was kept has none.
    pub zone: Option<Zone>,
    pub repeat: Option<Repeat>,
    pub name: Option<DisplayName>,
    /// The id of the role that goes to the champion.
    pub role: Option<String>,
}

/// When a tournament is to begin, as its creator has typed that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    After(Duration),
    /// The next time that the clocks of a zone show this on such a day. The default zone is the community's.
    At(StartDay, TimeOfDay, Option<Zone>),
    Moment(Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartDay {
    Any,
    /// So many days after today.
    FromToday(i32),
    /// A day of the week, from 0 for Monday.
    Weekday(i32),
    /// The next such day of the week that is not today.
    NextWeekday(i32),
    /// A month and a day in it, each from 1.
    InYear(i8, i8),
    Date(Day),
}

impl Format {
    /// Reads a name, with or without a hyphen or a space in it.
    pub fn named(typed: &str) -> Option<Self> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        <Self as VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|format| letters(&format.to_string()) == letters(typed))
    }
}

impl Plan {
    /// The variant of a tournament that names none, in a community with this default. Classic would be
    /// all draws.
    pub fn usual_variant(default: Variant) -> Variant {
        if default == Variant::CLASSIC { Variant::GOMOKU } else { default }
    }

    /// The clock of a tournament that names none, with which three or four rounds take about half an hour.
    pub fn usual_control(variant: Variant) -> TimeControl {
        let minutes = if variant.has_few_moves() { 2 } else { 3 };
        TimeControl::Bank {
            initial: Duration::from_mins(minutes),
            increment: Duration::from_secs(3),
        }
    }

    /// How long the sign-up lasts if no start is named.
    pub fn usual_sign_up(&self) -> Duration {
        if self.is_league() { Duration::from_hours(24) } else { Duration::from_mins(10) }
    }

    pub fn is_for_engines(&self) -> bool {
        self.entrants == Entrants::Engines
    }

    /// The length of a pause that people get, and that engines do not need.
    pub(super) fn pause(&self, for_people: Duration) -> Duration {
        if self.is_for_engines() { Duration::ZERO } else { for_people }
    }

    pub fn is_league(&self) -> bool {
        matches!(self.control, TimeControl::PerMove(time) if time >= LEAGUE_MOVE)
    }

    /// The games of a pairing, not counting a decider. Swap2 is fair in one, and an arena balances sides over many.
    pub fn games_per_pairing(&self) -> usize {
        if self.variant.opening == Opening::Swap2 || self.format == Format::Arena { 1 } else { 2 }
    }

    /// Whether X is the better side of a decider, in which a draw is a win for O. That is so where the
    /// first player can force a win and draws are rare.
    pub(super) fn decider_favours_x(&self) -> bool {
        match self.variant.rules {
            Rules::Vanishing | Rules::ConnectFour => true,
            Rules::KInARow => {
                self.variant.opening == Opening::Free && !self.variant.size().is_small()
            }
            Rules::Classic | Rules::Ultimate => false,
        }
    }
}

impl Start {
    /// The zone that was named with it.
    pub fn zone(&self) -> Option<&Zone> {
        if let Self::At(.., zone) = self { zone.as_ref() } else { None }
    }

    /// The same start as a change of the `present` one. A time with no day stays on that day, if it can.
    pub fn instead_of(&self, present: Timestamp, now: Timestamp, usual_zone: &Zone) -> Self {
        let Self::At(StartDay::Any, time, zone) = self else { return self.clone() };
        let zone = zone.as_ref().unwrap_or(usual_zone);
        let day = usual_zone.day_at(present);
        let day = if zone.moment(day, *time) > now { StartDay::Date(day) } else { StartDay::Any };
        Self::At(day, *time, Some(zone.clone()))
    }

    /// The moment that is meant, unless it has passed or is further off than [`MAX_SIGN_UP`].
    pub fn moment(&self, now: Timestamp, usual_zone: &Zone) -> Result<Timestamp, Refusal> {
        let moment = match self {
            Self::After(wait) => now + *wait,
            Self::Moment(moment) => *moment,
            Self::At(day, time, zone) => {
                let zone = zone.as_ref().unwrap_or(usual_zone);
                let [first, second] =
                    day.candidates(zone.day_at(now)).map(|day| zone.moment(day, *time));
                if first > now { first } else { second }
            }
        };
        match moment.since(now) {
            Duration::ZERO => Err(Refusal::StartHasPassed),
            wait if wait > MAX_SIGN_UP => Err(Refusal::StartOutOfRange),
            _ => Ok(moment),
        }
    }
}

impl StartDay {
    /// The day that is meant, and the one that is meant instead if the time has passed on that.
    fn candidates(self, today: Day) -> [Day; 2] {
        let from = |first: Day, weekday: i32| first + (weekday - first.weekday()).rem_euclid(7);
        match self {
            Self::Any => [today, today + 1],
            Self::FromToday(days) => [today + days; 2],
            Self::Weekday(weekday) => [from(today, weekday), from(today + 1, weekday)],
            Self::NextWeekday(weekday) => [from(today + 1, weekday); 2],
            Self::InYear(month, day) => {
                // The nearest such date is meant, which may have passed.
                let mut days = (-183..=183).map(|days| today + days);
                [days.find(|it| it.month_and_day() == (month, day)).unwrap_or(today + 366); 2]
            }
            Self::Date(day) => [day; 2],
        }
    }
}

/// What a tournament's creator has asked for. Whatever is left out has a default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentTerms {
    pub format: Format,
    pub entrants: Entrants,
    pub variant: Option<Variant>,
    pub clock: Option<TimeControl>,
    pub start: Option<Start>,
    pub rounds: Option<u8>,
    pub duration: Option<Duration>,
    pub repeat: Option<Frequency>,
    pub name: Option<DisplayName>,
    pub role: Option<String>,
}

/// Something that is done to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    /// Joins from a reminder, which stays as it is.
    CheckIn,
    Leave,
    Start,
    Standings,
    Cancel,
}

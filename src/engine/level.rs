//! The levels of difficulty, and how far ahead each one looks.

use super::alpha_beta::Horizon;
use super::search::Handicap;

/// How well the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    #[default]
    Expert,
}

/// Whether `expert` varies its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variety {
    On,
    /// Among equal moves `expert` takes the first in reading order, so games repeat.
    Off,
}

/// The horizon at which a player sees its own win, and nothing of the opponent's plans.
const OWN_WIN: Horizon = Horizon(1);
/// The horizon at which a player also blocks a line, but walks into forks.
const THREATS: Horizon = Horizon(2);
/// The horizon at which a player also makes and stops forks.
const FORKS: Horizon = Horizon(4);

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name that people type and the store keeps.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().take_while(|&level| level != self).last()
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&level| level != self).nth(1)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// How far the level looks ahead in the games that plain alpha-beta can finish.
    pub(super) const fn handicap(self) -> Handicap<Horizon> {
        Handicap(match self {
            Self::Easy => &[(OWN_WIN, 50), (THREATS, 50)],
            Self::Medium => &[(OWN_WIN, 10), (THREATS, 70), (FORKS, 20)],
            Self::Hard => &[(THREATS, 30), (FORKS, 20), (Horizon::END_OF_GAME, 50)],
            Self::Expert => &[(Horizon::END_OF_GAME, 100)],
        })
    }
}

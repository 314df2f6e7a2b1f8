//! The ten levels, and how far ahead each one looks in the smallest games.

use std::fmt;

use super::alpha_beta::Horizon;
use super::search::Handicap;

/// How well the bot plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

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
const END: Horizon = Horizon::END_OF_GAME;

impl Level {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(4);
    pub const HARD: Self = Self(7);
    pub const EXPERT: Self = Self(10);
    /// The levels that have a name beside their number.
    pub const NAMED: [Self; 4] = [Self::EASY, Self::MEDIUM, Self::HARD, Self::EXPERT];

    /// Every level, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::EASY.0..=Self::EXPERT.0).map(Self)
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Reads a level's name, its number, or what `Display` writes.
    pub fn named(name: &str) -> Option<Self> {
        let number = name.strip_suffix("/10").unwrap_or(name);
        Self::all().find(|level| level.key() == name || level.numeral() == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn numeral(self) -> &'static str {
        self.pick(["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"])
    }

    /// The word under which the store and the buttons keep the level: its name, or else its number.
    pub const fn key(self) -> &'static str {
        self.pick(["easy", "2", "3", "medium", "5", "6", "hard", "8", "9", "expert"])
    }

    pub fn easier(self) -> Option<Self> {
        Self::numbered(self.0 - 1)
    }

    pub fn harder(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }

    /// This level's entry in a table that has one for each level.
    pub(super) const fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[self.0 as usize - 1]
    }

    /// How far the level looks ahead in the games that plain alpha-beta can finish.
    pub(super) const fn handicap(self) -> Handicap<Horizon> {
        Handicap(self.pick([
            &[(OWN_WIN, 50), (THREATS, 50)],
            &[(OWN_WIN, 36), (THREATS, 58), (FORKS, 6)],
            &[(OWN_WIN, 22), (THREATS, 65), (FORKS, 13)],
            &[(OWN_WIN, 10), (THREATS, 70), (FORKS, 20)],
            &[(OWN_WIN, 6), (THREATS, 58), (FORKS, 20), (END, 16)],
            &[(OWN_WIN, 3), (THREATS, 44), (FORKS, 20), (END, 33)],
            &[(THREATS, 30), (FORKS, 20), (END, 50)],
            &[(THREATS, 18), (FORKS, 15), (END, 67)],
            &[(THREATS, 8), (FORKS, 8), (END, 84)],
            &[(END, 100)],
        ]))
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::EXPERT
    }
}

/// Writes the level as people read it: `hard`, or `5/10`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if Self::NAMED.contains(self) {
            f.write_str(self.key())
        } else {
            write!(f, "{}/10", self.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_level_comes_back() {
        for level in Level::all() {
            for text in [level.key(), level.numeral(), &level.to_string()] {
                assert_eq!(Level::named(text), Some(level));
            }
        }
        assert_eq!(Level::NAMED.map(Level::key), ["easy", "medium", "hard", "expert"]);
        assert_eq!(["0", "11", "5/9", "easy/10", ""].map(Level::named), [None; 5]);
    }
}

//! The level that a player asks for, and their progress up the levels.

use crate::engine::Level;
pub use crate::engine::skill::{GameResult, Progress};

/// The opponent that somebody asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Fixed(Level),
    /// The level follows the player's results.
    Auto,
}

impl Difficulty {
    /// The word that people type, and that the store and the buttons keep.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Fixed(level) => level.key(),
            Self::Auto => "auto",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        if name == Self::Auto.key() {
            Some(Self::Auto)
        } else {
            Level::named(name).map(Self::Fixed)
        }
    }

    /// Every word that is offered: the names, and then the numbers.
    pub fn choices() -> Vec<&'static str> {
        let names = Level::NAMED.into_iter().map(Level::key).chain([Self::Auto.key()]);
        names.chain(Level::all().map(Level::numeral)).collect()
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::Fixed(Level::default())
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Fixed(level) => level.fmt(f),
            Self::Auto => f.write_str(self.key()),
        }
    }
}

//! What a player's finished games add up to.

use serde::Deserialize;

use super::{Ending, Named, Player, RatingHistory, StoredGame};
use crate::engine::Level;
use crate::model::puzzle::PuzzleStats;
use crate::rules::{Mark, Variant};

/// A count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    /// The tally of one game, as `side` sees it.
    pub fn of(ending: Ending, side: Mark) -> Self {
        let is = |winner: Option<Mark>| i64::from(ending.winner() == winner);
        Self { wins: is(Some(side)), draws: is(None), losses: is(Some(side.other())) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(Self { wins: -other.wins, draws: -other.draws, losses: -other.losses })
    }

    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

/// One player's results in one variant, against one level or against people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Variant,
    pub level: Option<Level>,
    pub tally: Tally,
    /// The number of wins in a row, up to the last game.
    pub streak: i64,
    pub best_streak: i64,
}

/// How often a player has come first, second and third in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals(pub [i64; 3]);

/// A place among the first three at the end of a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Trophy {
    pub season: u16,
    pub variant: Variant,
    pub place: usize,
}

/// All that a player's page shows.
#[derive(Debug)]
pub struct Profile {
    pub stats: Stats,
    pub ratings: Vec<RatingHistory>,
}

/// All that `stats` shows of one player.
#[derive(Debug)]
pub struct Stats {
    pub player: Named,
    /// The player's records, the most played first.
    pub records: Vec<Record>,
    /// The highest level that the player has beaten without help in each variant, the highest first.
    pub best_wins: Vec<(Variant, Level)>,
    pub puzzles: Option<PuzzleStats>,
    pub medals: Medals,
    /// The player's trophies in the community of whoever asks, the latest first.
    pub trophies: Vec<Trophy>,
    /// The person who asked, if that is somebody else, with their own results against `player`.
    pub head_to_head: Option<(Named, Tally)>,
}

/// What `games` shows of one player.
#[derive(Debug)]
pub struct History {
    pub player: Player,
    /// The games being played, with those in which the player is to move first.
    pub live: Vec<StoredGame>,
    /// The last games that had a result, the newest first.
    pub finished: Vec<StoredGame>,
}

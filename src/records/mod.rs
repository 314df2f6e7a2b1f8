//! What finished games add up to: tallies for everybody, and ratings between people.

mod rating;

pub use rating::{Contender, ESTABLISHED_AFTER, Standing, excuse, rate};

use crate::engine::Level;
use crate::game::{Ending, UserId};
use crate::rules::{Mark, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    /// One game, as `side` sees it.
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

    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

/// One person's games of one variant, against one level or against people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Variant,
    pub level: Option<Level>,
    pub tally: Tally,
    /// Wins in a row, up to the last game.
    pub streak: i64,
    pub best_streak: i64,
}

#[derive(Debug)]
pub struct Stats {
    pub player: UserId,
    /// The most played first.
    pub records: Vec<Record>,
    /// Somebody else who asked, with their own results against `player`.
    pub head_to_head: Option<(UserId, Tally)>,
}

#[derive(Debug)]
pub struct Leaderboard {
    pub variant: Variant,
    pub top: Vec<Placed>,
    /// Of the person who asked.
    pub own: Option<Placed>,
}

#[derive(Clone, Debug)]
pub struct Placed {
    /// From 1. Equals share a place.
    pub place: i64,
    pub player: UserId,
    pub standing: Standing,
}

//! A player's score sheet in an arena. It keeps totals, so that an arena of any length stays small.

use serde::{Deserialize, Serialize};

use super::{Report, Seed};
use crate::model::Timestamp;
use crate::rules::Mark;

const WIN: u32 = 2;
const DRAW: u32 = 1;
/// After this many wins in a row, each game counts double, up to and including the first that is no win.
const STREAK: u32 = 2;
/// The number of games whose points are kept one by one.
const RECENT: usize = 10;

/// The store keeps a sheet as JSON, so the names here are part of its format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub points: u32,
    pub games: u32,
    pub wins: u32,
    /// The points of the latest games, the oldest first.
    pub recent: Vec<u32>,
    wins_in_a_row: u32,
    /// The number of games that the player has opened, less the number of the others.
    pub(super) side_balance: i32,
    pub(super) has_moved: bool,
    pub(super) last_game: Option<LastGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LastGame {
    pub opponent: Seed,
    pub has_opened: bool,
    pub ended_at: Timestamp,
}

impl Sheet {
    /// Whether the next game counts double.
    pub(super) fn is_on_a_streak(&self) -> bool {
        self.wins_in_a_row >= STREAK
    }

    /// Adds a game that the player began as `side`.
    pub(super) fn record(&mut self, report: &Report, side: Mark, opponent: Seed) {
        let is_win = report.winner == Some(side);
        let points = match report.winner {
            _ if is_win => WIN,
            None if !report.is_quick_draw => DRAW,
            _ => 0,
        };
        let points = if self.is_on_a_streak() { 2 * points } else { points };
        self.points += points;
        self.games += 1;
        self.wins += u32::from(is_win);
        self.recent.push(points);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self.wins_in_a_row = if is_win { self.wins_in_a_row + 1 } else { 0 };

        let has_opened = side == Mark::X;
        self.side_balance += if has_opened { 1 } else { -1 };
        self.has_moved |= report.has_moved[side.index()];
        self.last_game = Some(LastGame { opponent, has_opened, ended_at: report.ended_at });
    }
}

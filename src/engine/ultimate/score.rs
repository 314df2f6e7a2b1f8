//! Scores, always for the side to move.

use super::evaluation::evaluate;
use super::grid::Grid;

/// The score of a win at the root. A later win scores one less for each ply to the end of the game.
pub const WIN: i32 = 30_000;
/// The border between proofs and estimates: every win scores more than this, and every estimate
/// less.
pub const DECIDED: i32 = WIN - 100;

/// The score without any search, of a position that nobody has won yet.
pub fn static_score(grid: &Grid, ply: i32) -> i32 {
    if grid.can_win_at_once() {
        WIN - ply - 1
    } else if grid.is_dead() {
        0
    } else {
        evaluate(grid)
    }
}

/// Adds `plies` to the distance of a win or a loss.
pub fn delayed(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score - score.signum() * plies } else { score }
}

/// The alpha-beta window. Only a score strictly between its ends needs to be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }
}

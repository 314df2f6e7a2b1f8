//! Scores, for the side to move. An evaluation is a guess, but a win or a loss is always proven.

use std::ops::Neg;

pub type Points = i32;

/// Less one point for each ply from the root, as a bound on how long the win takes.
const WIN: Points = 30_000;
/// No game is long enough to bring a win below this.
const SLOWEST_WIN: Points = WIN - 1_000;
pub const INFINITE: Points = WIN + 1;
pub const DRAW: Points = 0;

pub const fn win_at(ply: u8) -> Points {
    WIN - ply as Points
}

pub const fn is_win(points: Points) -> bool {
    points >= SLOWEST_WIN
}

pub const fn is_loss(points: Points) -> bool {
    points <= -SLOWEST_WIN
}

pub const fn is_proven(points: Points) -> bool {
    is_win(points) || is_loss(points)
}

/// The most plies that a win or a loss takes.
pub const fn plies(proven: Points) -> u16 {
    (WIN - proven.abs()) as u16
}

/// The same score, counted from `plies` further down the tree.
pub const fn seen_from(points: Points, plies: Points) -> Points {
    if is_proven(points) { points + points.signum() * plies } else { points }
}

/// A very bad score that claims no proof, and is below `alpha` unless that is worse still.
pub fn nearly_lost(alpha: Points) -> Points {
    (alpha - 1).clamp(-12_000, -2_000)
}

/// The scores that would make a difference: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Range {
    pub alpha: Points,
    pub beta: Points,
}

impl Range {
    pub const fn above(alpha: Points) -> Self {
        Self { alpha, beta: INFINITE }
    }

    /// Asks only whether a score beats alpha.
    pub const fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub const fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// The same range for the other side.
impl Neg for Range {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

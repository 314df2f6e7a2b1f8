//! Scores, for the side to move. An evaluation is a guess, but a win or a loss is always proven.

use std::ops::Neg;

pub type Points = i32;

/// The score of a win at the root. A later win scores one point less for each ply, as a bound on
/// how long it takes.
const WIN: Points = 30_000;
/// The lowest score of a win. No game is long enough to bring one below this.
const SLOWEST_WIN: Points = WIN - 1_000;
pub const INFINITE: Points = WIN + 1;
pub const DRAW: Points = 0;

/// The greatest distance from the root, which bounds the stack.
pub const MAX_PLY: u8 = 80;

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

/// The alpha-beta window. Only scores above `alpha` and below `beta` make a difference.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Points,
    pub beta: Points,
}

impl Window {
    pub const fn above(alpha: Points) -> Self {
        Self { alpha, beta: INFINITE }
    }

    /// The null window at alpha, which asks only whether a score beats alpha.
    pub const fn to_null(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub const fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// Negation gives the same window as the other side sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

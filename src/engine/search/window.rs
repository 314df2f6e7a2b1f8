//! The alpha-beta window, and the bound that a search inside it shows.

use std::ops::Neg;

use super::Score;

/// The alpha-beta window. Only scores above `alpha` and below `beta` need to be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const fn above(alpha: Score) -> Self {
        Self { alpha, beta: Score::INFINITE }
    }

    /// The null window at alpha, which asks only whether a score beats alpha.
    pub fn to_null(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// The bound that a search in this window has shown by returning `score`.
    pub fn bound(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// Negation gives the same window as the other side sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// How a position's true score relates to the one that a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

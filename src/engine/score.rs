//! Scores that count the distance to the end, and the results that they stand for.

use std::ops::Neg;

use crate::rules::{Mark, Outcome};

/// What a position is worth to the side to move. Each ply before the end takes a point off a win
/// and adds one to a loss, so the best score is the quickest win or the slowest loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Draw,
    Loss,
}

impl Score {
    const WIN: i16 = 1000;
    pub const EVEN: Self = Self(0);
    /// A score above every real one.
    pub const INFINITE: Self = Self(Self::WIN + 1);

    /// The worth to `side` of a game that ended `ply` moves below the root of the search.
    pub fn of_ending(outcome: Outcome, side: Mark, ply: u8) -> Self {
        let win = Self(Self::WIN - i16::from(ply));
        match outcome {
            Outcome::Draw => Self::EVEN,
            Outcome::Win(winner) if winner == side => win,
            Outcome::Win(_) => -win,
        }
    }

    pub const fn just_below(self) -> Self {
        Self(self.0 - 1)
    }

    pub const fn value(self) -> Value {
        match self.0 {
            1.. => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        }
    }

    /// The number of plies until the win or the loss, or `None` for an even score.
    pub fn plies(self) -> Option<u16> {
        (self != Self::EVEN).then(|| Self::WIN.abs_diff(self.0.abs()))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

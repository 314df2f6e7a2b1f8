//! Scores, and the results that they stand for.

use std::ops::{Add, Neg, Sub};

use crate::rules::{Mark, Outcome};

/// What a position is worth to the side to move: an estimate in points, or a proven win or loss.
/// Each ply before the end takes a point off a win and adds one to a loss, so the best score is the
/// quickest win or the slowest loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Draw,
    Loss,
}

impl Score {
    const WIN: i32 = 30_000;
    /// The lowest score of a win. No game is long enough to bring one below this.
    const SLOWEST_WIN: i32 = Self::WIN - 1_000;
    /// The greatest size of an estimate, which keeps it well short of a proof.
    const MAX_POINTS: i32 = 10_000;
    /// The lead that multiplies the odds of winning by e.
    pub const POINTS_PER_LOGIT: i32 = 200;
    pub const DRAW: Self = Self(0);
    /// A score above every real one.
    pub const INFINITE: Self = Self(Self::WIN + 1);

    pub fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::MAX_POINTS, Self::MAX_POINTS))
    }

    /// The score of a win `ply` moves below the root of the search.
    pub const fn win_at(ply: u8) -> Self {
        Self(Self::WIN - ply as i32)
    }

    pub const fn loss_at(ply: u8) -> Self {
        Self(ply as i32 - Self::WIN)
    }

    /// The value to `side` of a game that ended `ply` moves below the root of the search.
    pub fn of_ending(outcome: Outcome, side: Mark, ply: u8) -> Self {
        match outcome {
            Outcome::Draw => Self::DRAW,
            Outcome::Win(winner) if winner == side => Self::win_at(ply),
            Outcome::Win(_) => Self::loss_at(ply),
        }
    }

    pub const fn points(self) -> i32 {
        self.0
    }

    pub const fn is_win(self) -> bool {
        self.0 >= Self::SLOWEST_WIN
    }

    pub const fn is_loss(self) -> bool {
        self.0 <= -Self::SLOWEST_WIN
    }

    /// Whether this is a win or a loss.
    pub const fn is_decisive(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The result that this score stands for, if it comes from a search to the end of the game.
    pub const fn value(self) -> Value {
        match self.0 {
            1.. => Value::Win,
            0 => Value::Draw,
            _ => Value::Loss,
        }
    }

    /// The number of plies until the win or the loss, or `None` for any other score.
    pub fn plies(self) -> Option<u16> {
        self.is_decisive().then(|| (Self::WIN - self.0.abs()) as u16)
    }

    /// Adds `plies` to the distance of a win or a loss, and leaves an estimate as it is.
    pub const fn delayed(self, plies: i32) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * plies) } else { self }
    }

    /// Adds `points` to an estimate, and leaves a win or a loss as it is.
    pub const fn shifted(self, points: i32) -> Self {
        if self.is_decisive() { self } else { Self(self.0 + points) }
    }

    /// The score as a transposition table keeps it. Every score fits.
    pub(super) const fn pack(self) -> i16 {
        self.0 as i16
    }

    pub(super) const fn unpack(packed: i16) -> Self {
        Self(packed as i32)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}

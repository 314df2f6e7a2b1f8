//! The worth of a position or a move: proven, estimated or unknown.

use crate::engine::{Analysis, Value};

/// What a position or a move is worth to the side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// A proven result, with the number of plies until the win or the loss if that is exact.
    Proven(Value, Option<u16>),
    /// An estimate, in the points of the engine that searched.
    Estimate(i32),
    Unknown,
}

impl Worth {
    /// The size from which an estimate means a win that is not yet proven. Differences beyond it
    /// mean nothing.
    pub const OVERWHELMING: i32 = 2_000;

    pub(super) fn of(analysis: &Analysis) -> Self {
        match analysis.value {
            Some(value) => Self::Proven(value, analysis.plies),
            None => analysis.estimate.map_or(Self::Unknown, Self::Estimate),
        }
    }

    /// The worth of the move that led to a position of this worth.
    pub(super) fn for_last_mover(self) -> Self {
        match self {
            Self::Proven(Value::Draw, _) | Self::Unknown => self,
            Self::Proven(Value::Win, plies) => Self::Proven(Value::Loss, plies.map(|n| n + 1)),
            Self::Proven(Value::Loss, plies) => Self::Proven(Value::Win, plies.map(|n| n + 1)),
            Self::Estimate(points) => Self::Estimate(-points),
        }
    }

    pub fn value(self) -> Option<Value> {
        if let Self::Proven(value, _) = self { Some(value) } else { None }
    }

    /// The result as a number: +1 for a proven win, −1 for a proven loss, and otherwise 0.
    pub(super) fn sign(self) -> i32 {
        match self.value() {
            Some(Value::Win) => 1,
            Some(Value::Loss) => -1,
            Some(Value::Draw) | None => 0,
        }
    }

    /// The worth on the scale of estimates, where a draw counts as level.
    pub(super) fn points(self) -> Option<i32> {
        match self {
            Self::Proven(..) => Some(self.sign() * (Self::OVERWHELMING + 1)),
            Self::Estimate(points) => Some(points.clamp(-Self::OVERWHELMING, Self::OVERWHELMING)),
            Self::Unknown => None,
        }
    }
}

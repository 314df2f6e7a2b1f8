//! The evaluation of a position or a move: proven, estimated or unknown.

use crate::engine::{Analysis, Chance, Value};
use crate::rules::AnyPosition;

/// What a position or a move is worth to the side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// A proven result, with the number of plies until the win or the loss if that is exact.
    Proven(Value, Option<u16>),
    Estimate(Chance),
    Unknown,
}

impl Evaluation {
    pub fn of(analysis: &Analysis, position: &AnyPosition) -> Self {
        match (analysis.value, analysis.estimate) {
            (Some(value), _) => Self::Proven(value, analysis.plies),
            (None, Some(points)) => Self::Estimate(Chance::of(points, position)),
            (None, None) => Self::Unknown,
        }
    }

    /// The evaluation of the move that led to a position of this evaluation.
    pub(super) fn for_last_mover(self) -> Self {
        match self {
            Self::Proven(Value::Draw, _) | Self::Unknown => self,
            Self::Proven(Value::Win, plies) => Self::Proven(Value::Loss, plies.map(|n| n + 1)),
            Self::Proven(Value::Loss, plies) => Self::Proven(Value::Win, plies.map(|n| n + 1)),
            Self::Estimate(chance) => Self::Estimate(chance.other()),
        }
    }

    pub fn value(self) -> Option<Value> {
        if let Self::Proven(value, _) = self { Some(value) } else { None }
    }

    pub fn is_loss(self) -> bool {
        self.value() == Some(Value::Loss)
    }

    /// The result as a number: +1 for a proven win, −1 for a proven loss, and otherwise 0.
    pub(super) fn sign(self) -> i32 {
        match self.value() {
            Some(Value::Win) => 1,
            Some(Value::Loss) => -1,
            Some(Value::Draw) | None => 0,
        }
    }

    /// The evaluation on the scale of estimates, on which a draw is an even chance.
    pub fn chance(self) -> Option<Chance> {
        match self {
            Self::Proven(Value::Win, _) => Some(Chance::WON),
            Self::Proven(Value::Draw, _) => Some(Chance::EVEN),
            Self::Proven(Value::Loss, _) => Some(Chance::LOST),
            Self::Estimate(chance) => Some(chance),
            Self::Unknown => None,
        }
    }

    /// The percentage points by which this chance is higher than that of `other`, or else 0.
    pub(super) fn lead_over(self, other: Self) -> u8 {
        let chances = self.chance().zip(other.chance());
        chances.map_or(0, |(own, other)| own.percent().saturating_sub(other.percent()))
    }

    /// Whether this is known to be better than `other`: a higher chance, a quicker win or a slower
    /// loss.
    pub(super) fn beats(self, other: Self) -> bool {
        use Value::{Loss, Win};
        match (self, other) {
            (Self::Proven(Win, Some(own)), Self::Proven(Win, Some(other))) => own < other,
            (Self::Proven(Loss, Some(own)), Self::Proven(Loss, Some(other))) => own > other,
            _ => self.lead_over(other) > 0,
        }
    }

    /// A sort key that ranks an evaluation above every one that it [beats](Self::beats).
    pub(super) fn rank(self) -> (Option<Chance>, Option<i32>) {
        let plies = if let Self::Proven(_, plies) = self { plies } else { None };
        (self.chance(), plies.map(|plies| -self.sign() * i32::from(plies)))
    }
}

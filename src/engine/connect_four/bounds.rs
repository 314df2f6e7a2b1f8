//! What the solver knows of a position's score.

/// The least and the greatest score that a position can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    pub fn exactly(score: i8) -> Self {
        Self { lower: score, upper: score }
    }

    /// The same bounds for the other side, unless it `is_same_side`.
    #[inline(always)]
    pub fn seen_by(self, is_same_side: bool) -> Self {
        if is_same_side { self } else { Self { lower: -self.upper, upper: -self.lower } }
    }

    /// The bound that shows on which side of `alpha` the score is, if one does.
    #[inline(always)]
    pub fn settling(self, alpha: i8) -> Option<i8> {
        if self.lower > alpha {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }
}

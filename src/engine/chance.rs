//! Winning chances, which are how people are told of estimates.

use std::fmt;

use crate::rules::AnyPosition;

/// The chance that a side wins, in percent, where a draw counts as half a win. Only a proof gives 0
/// or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u8);

impl Chance {
    pub const LOST: Self = Self(0);
    pub const EVEN: Self = Self(50);
    pub const WON: Self = Self(100);

    /// The chance of the side that leads by `points` in this game's estimate.
    pub fn of(points: i32, position: &AnyPosition) -> Self {
        let share = logistic(f64::from(points) / Self::points_per_logit(position));
        Self((100.0 * share).round().clamp(1.0, 99.0) as u8)
    }

    /// The lead that multiplies the odds of winning by e, as `cargo lab calibrate` has fitted it to
    /// games of the upper levels. They let a lead slip more often than the full engine does.
    pub fn points_per_logit(position: &AnyPosition) -> f64 {
        match position {
            AnyPosition::Ultimate(_) => 310.0,
            AnyPosition::KInARow(_) | AnyPosition::Classic(_) | AnyPosition::Vanishing(_) => 490.0,
        }
    }

    pub const fn percent(self) -> u8 {
        self.0
    }

    /// The other side's chance.
    pub const fn other(self) -> Self {
        Self(100 - self.0)
    }
}

pub fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + (-logit).exp())
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

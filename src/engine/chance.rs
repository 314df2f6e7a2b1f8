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
        let share = logistic(f64::from(points) / super::of(position).points_per_logit());
        Self((100.0 * share).round().clamp(1.0, 99.0) as u8)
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

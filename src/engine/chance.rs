//! Winning chances, which are how people are told of estimates.

use std::fmt;

use crate::rules::AnyPosition;

/// The chance that a side wins, in percent, where a draw counts as half a win. Only a proof gives 0
/// or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u8);

/// The curve from an engine's estimates to what a side goes on to score, as `cargo lab calibrate` has fitted it to
/// games of the upper levels.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The lead that multiplies the odds of winning by about e, in a level game.
    pub points_per_logit: u16,
    /// The chance that is left however bad an estimate is, since players slip and estimates err. It is at least 1.
    pub least_percent: u8,
}

impl Calibration {
    /// The expected score of the side that leads by `points`, from 0 to 1.
    pub fn share(self, points: i32) -> f64 {
        let least = f64::from(self.least_percent) / 100.0;
        least + (1.0 - 2.0 * least) * logistic(f64::from(points) / f64::from(self.points_per_logit))
    }
}

impl Chance {
    pub const LOST: Self = Self(0);
    pub const EVEN: Self = Self(50);
    pub const WON: Self = Self(100);

    /// The chance of the side that leads by `points` in this game's estimate.
    pub fn of(points: i32, position: &AnyPosition) -> Self {
        Self((100.0 * super::of(position).calibration().share(points)).round() as u8)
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

//! Who is connected to a game on the web.

use std::ops::Add;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// Whether X's player and O's are connected.
    pub sides: [bool; 2],
    pub onlookers: u32,
}

/// Adds up what two processes see of one game.
impl Add for Presence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            sides: [0, 1].map(|side| self.sides[side] || other.sides[side]),
            onlookers: self.onlookers.saturating_add(other.onlookers),
        }
    }
}

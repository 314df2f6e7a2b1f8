//! The questions that the search answers.

use super::geometry::Cells;

pub const ANY_CELL: Cells = Cells::MAX;
/// A number of plies that is more than any game lasts.
const UNLIMITED: u8 = 100;

/// What the side to move is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The side wants to complete a line, which makes it the attacker.
    Win,
    /// The side wants to keep the other from completing a line.
    Hold,
}

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub aim: Aim,
    /// The number of plies that the attacker may take to complete its line.
    pub plies: u8,
}

impl Goal {
    pub const WIN: Self = Self { aim: Aim::Win, plies: UNLIMITED };
    pub const HOLD: Self = Self { aim: Aim::Hold, plies: UNLIMITED };

    /// What the opponent is after, one move later.
    pub fn opposed(self) -> Self {
        let aim = if self.aim == Aim::Win { Aim::Hold } else { Aim::Win };
        Self { aim, plies: self.plies - u8::from(self.plies != UNLIMITED) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub reached: bool,
    /// The empty cells that the proof needs. Only a defence by pairing leaves any out: it would
    /// hold even if the attacker had all of those.
    pub relies_on: Cells,
}

impl Verdict {
    pub fn plain(reached: bool) -> Self {
        Self { reached, relies_on: ANY_CELL }
    }
}

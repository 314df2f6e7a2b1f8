//! What a stone on an empty cell would make along all four lines together, and what that is worth.

use super::pattern::Pattern;
use super::threat::Threat;
use super::weights::{ATTACK, DEFENCE, MOVING, WAITING, Weights};

/// One side's [`Pattern`] in each of the four directions, at four bits each. By default all four
/// are dead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cross(u16);

impl Cross {
    pub const fn with(self, direction: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(0xF << (4 * direction)) | (pattern as u16) << (4 * direction))
    }

    pub const fn has(self, direction: usize, at_least: Pattern) -> bool {
        self.0 >> (4 * direction) & 0xF >= at_least as u16
    }
}

/// The value of an empty cell to one side, or the sum over several cells. Its three parts (threat,
/// moving and waiting) share a word, so that one addition updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellValue(i64);

impl CellValue {
    const MOVING_SHIFT: u32 = 16;
    const WAITING_SHIFT: u32 = 40;

    fn new(threat: Threat, moving: i16, waiting: i16) -> Self {
        let moving = i64::from(moving);
        let waiting = i64::from(waiting);
        Self(threat as i64 + (moving << Self::MOVING_SHIFT) + (waiting << Self::WAITING_SHIFT))
    }

    /// The [`Threat`] of a single cell, as a number.
    pub const fn threat(self) -> usize {
        self.0 as usize % Threat::SLOTS
    }

    /// The part of the evaluation that counts when this side is to move.
    pub const fn moving(self) -> i32 {
        (self.0 << (64 - Self::WAITING_SHIFT) >> (64 - Self::WAITING_SHIFT + Self::MOVING_SHIFT))
            as i32
    }

    /// The part of the evaluation that counts when the other side is to move. Rounding returns what
    /// a negative lower part borrowed.
    pub const fn waiting(self) -> i32 {
        ((self.0 + (1 << (Self::WAITING_SHIFT - 1))) >> Self::WAITING_SHIFT) as i32
    }

    pub const fn replace(&mut self, old: Self, new: Self) {
        self.0 += new.0 - old.0;
    }
}

/// How promising a move is on an empty cell, judging by one side's [`Cross`] there.
#[derive(Clone, Copy, Default)]
pub struct Appeal {
    /// The promise of the move for the side that has the cross.
    pub attack: i16,
    /// The promise of the move for the other side, which would spoil the cross.
    pub defence: i16,
}

/// The value and the appeal of every cross.
pub struct Merits {
    values: Vec<CellValue>,
    appeals: Vec<Appeal>,
}

impl Merits {
    pub fn new() -> Self {
        let count = Pattern::ALL.len();
        let mut values = vec![CellValue::default(); count << 12];
        let mut appeals = vec![Appeal::default(); count << 12];
        for number in 0..count.pow(4) {
            let patterns =
                [0, 1, 2, 3].map(|digit| Pattern::ALL[number / count.pow(digit) % count]);
            let cross =
                (0..4).fold(Cross::default(), |cross, line| cross.with(line, patterns[line]));
            let at = usize::from(cross.0);
            let threat = Threat::of(patterns);
            // A five ends the game or forces the reply, so it is never weighed.
            let weigh = |weights: &Weights| match threat {
                Threat::Five => 0,
                _ => weights.of(patterns, threat),
            };
            values[at] = CellValue::new(threat, weigh(&MOVING), weigh(&WAITING));
            appeals[at] = Appeal { attack: weigh(&ATTACK), defence: weigh(&DEFENCE) };
        }
        Self { values, appeals }
    }

    pub fn value(&self, cross: Cross) -> CellValue {
        self.values[usize::from(cross.0)]
    }

    pub fn appeal(&self, cross: Cross) -> Appeal {
        self.appeals[usize::from(cross.0)]
    }
}

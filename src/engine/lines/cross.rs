//! What a stone on an empty cell would make along all four lines together.

use super::pattern::Pattern;
use super::threat::Threat;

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

    pub fn patterns(self) -> [Pattern; 4] {
        [0, 4, 8, 12].map(|shift| Pattern::ALL[usize::from(self.0 >> shift & 0xF)])
    }
}

/// The threat of every cross.
pub struct Threats([Threat; 1 << u16::BITS]);

impl Threats {
    pub fn new() -> Self {
        let count = Pattern::ALL.len();
        let mut threats = [Threat::None; 1 << u16::BITS];
        for number in 0..count.pow(4) {
            let patterns =
                [0, 1, 2, 3].map(|digit| Pattern::ALL[number / count.pow(digit) % count]);
            let cross =
                (0..4).fold(Cross::default(), |cross, line| cross.with(line, patterns[line]));
            threats[usize::from(cross.0)] = Threat::of(patterns);
        }
        Self(threats)
    }

    pub fn of(&self, cross: Cross) -> Threat {
        self.0[usize::from(cross.0)]
    }
}

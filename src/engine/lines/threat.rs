//! The threats that one stone can make, judged from its patterns on all four lines.

use super::pattern::Pattern;

/// The forcing things that one stone can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// The stone makes two open threes.
    DoubleThree,
    /// The stone makes a four, and builds nothing else.
    Four,
    /// The stone makes a four, and at least an open two on another line.
    FourPlus,
    /// The stone makes a four and an open three.
    FourThree,
    /// The stone makes an open four or two fours, either of which wins on the next move.
    OpenFour,
    Five,
}

impl Threat {
    /// The length of an array that is indexed by threat. It is a power of two above every threat.
    pub const SLOTS: usize = 8;

    /// The threat of a stone that makes these patterns.
    pub fn of(mut patterns: [Pattern; 4]) -> Self {
        patterns.sort_unstable();
        let [.., second, best] = patterns;
        match best {
            Pattern::Five => Self::Five,
            Pattern::OpenFour => Self::OpenFour,
            Pattern::Four if second == Pattern::Four => Self::OpenFour,
            Pattern::Four if second >= Pattern::OpenThree => Self::FourThree,
            Pattern::Four if second >= Pattern::OpenTwo => Self::FourPlus,
            Pattern::Four => Self::Four,
            _ if second >= Pattern::OpenThree => Self::DoubleThree,
            _ => Self::None,
        }
    }
}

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

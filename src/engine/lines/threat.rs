//! The threats that one stone can make, judged from its patterns on all four lines.

use std::sync::OnceLock;

use super::pattern::Pattern;

/// The forcing things that one stone can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// In renju, X makes an overline or two fours, and no five.
    Forbidden,
    /// The stone makes two open threes. For X in renju it is forbidden unless one of them is false. It is then
    /// no more than this even if it makes a four, so that every higher threat is sure to be allowed.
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
    /// The length of an array that is indexed by threat.
    pub const SLOTS: usize = 8;

    /// The threat of a stone that makes these patterns, for a side that renju may restrict.
    fn of(mut patterns: [Pattern; 4], is_restricted: bool) -> Self {
        patterns.sort_unstable();
        let [.., second, best] = patterns;
        let threes = patterns.iter().filter(|it| it.is_open_three()).count();
        match best {
            Pattern::Five => Self::Five,
            _ if patterns.contains(&Pattern::Forbidden) => Self::Forbidden,
            _ if is_restricted && second >= Pattern::Four => Self::Forbidden,
            _ if is_restricted && threes >= 2 => Self::DoubleThree,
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

/// The threat of every cross of one side.
pub struct Threats([Threat; 1 << u16::BITS]);

impl Threats {
    pub fn shared(is_restricted: bool) -> &'static Self {
        static TABLES: [OnceLock<Box<Threats>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(is_restricted)].get_or_init(|| Box::new(Self::new(is_restricted)))
    }

    fn new(is_restricted: bool) -> Self {
        let count = Pattern::ALL.len();
        let mut threats = [Threat::None; 1 << u16::BITS];
        for number in 0..count.pow(4) {
            let patterns =
                [0, 1, 2, 3].map(|digit| Pattern::ALL[number / count.pow(digit) % count]);
            let cross =
                (0..4).fold(Cross::default(), |cross, line| cross.with(line, patterns[line]));
            threats[usize::from(cross.0)] = Threat::of(patterns, is_restricted);
        }
        Self(threats)
    }

    pub fn of(&self, cross: Cross) -> Threat {
        self.0[usize::from(cross.0)]
    }
}

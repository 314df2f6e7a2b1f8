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

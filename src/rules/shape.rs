//! The size of a board, and the lines that win on it.

use std::ops::RangeInclusive;

use super::{Mark, Size};

/// A board, and how many in a row win on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: Size,
    k: u8,
    rule: LineRule,
}

/// What becomes of an overline, which is a line of more than K.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineRule {
    /// It wins.
    Freestyle,
    /// It counts for nothing.
    Exact,
    /// It wins for O. X may not make one, and has other [forbidden](super::Forbidden) moves too.
    Renju,
}

impl LineRule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Exact, Self::Renju];

    pub const fn overline_wins(self, side: Mark) -> bool {
        matches!((self, side), (Self::Freestyle, _) | (Self::Renju, Mark::O))
    }

    /// Whether some empty cells can be forbidden to `side`.
    pub const fn restricts(self, side: Mark) -> bool {
        matches!((self, side), (Self::Renju, Mark::X))
    }

    /// The rule's number in the Gomocup protocol.
    pub const fn number(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Exact => 1,
            Self::Renju => 4,
        }
    }
}

impl Shape {
    pub const SIDES: RangeInclusive<u8> = 3..=20;
    pub const LENGTHS: RangeInclusive<u8> = 3..=5;
    #[cfg(test)]
    pub const FIVE_BY_FIVE: Self = super::Variant::FIVE_BY_FIVE.shape;
    pub const GOMOKU: Self = Self::square(15, 5);
    pub const EXACT_FIVE: Self = Self::GOMOKU.under(LineRule::Exact);
    pub const RENJU: Self = Self::GOMOKU.under(LineRule::Renju);

    /// Makes a shape. Returns `None` outside the allowed ranges, or if no line of `k` would fit.
    pub fn new(rows: u8, cols: u8, k: u8) -> Option<Self> {
        let allowed = Self::SIDES.contains(&rows)
            && Self::SIDES.contains(&cols)
            && Self::LENGTHS.contains(&k);
        (allowed && k <= rows.max(cols)).then_some(Self::of(Size { rows, cols }, k))
    }

    pub(super) const fn of(size: Size, k: u8) -> Self {
        Self { size, k, rule: LineRule::Freestyle }
    }

    pub(super) const fn square(side: u8, k: u8) -> Self {
        Self::of(Size { rows: side, cols: side }, k)
    }

    /// The same board and length under another rule. Renju is a rule for five in a row only.
    pub const fn under(self, rule: LineRule) -> Self {
        Self { rule, ..self }
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn k(self) -> u8 {
        self.k
    }

    pub const fn rule(self) -> LineRule {
        self.rule
    }

    pub(super) const fn wins_with(self, length: usize, side: Mark) -> bool {
        length == self.k as usize || length > self.k as usize && self.rule.overline_wins(side)
    }
}

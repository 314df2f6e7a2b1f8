//! What a stone on an empty cell would make along one line.
//!
//! The names are gomoku's, but they count down from the win, so they serve any K: with K = 4, a
//! "five" is four in a row and a "four" is three.

use crate::rules::{LineRule, Mark};

/// The number of cells to each side that can share a winning line with a cell, for the largest K.
pub const REACH: u32 = 4;
/// The low bit of each near cell of a [`Segment`].
const LOW_BITS: u16 = 0x5555;

/// What a stone makes along one line, from worst to best. One more stone turns a plain pattern into
/// the next plain one, and an open pattern into the next open one. A wide pattern is an open one
/// with more ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// The line has no room for a win.
    Dead,
    /// In renju, X makes an overline or two fours on this line.
    Forbidden,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    /// One cell completes the line.
    Four,
    /// Either of two cells completes the line, so it cannot be blocked.
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 13] = [
        Self::Dead,
        Self::Forbidden,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    pub const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    /// The pattern from which one more stone makes `best` at most, and `ways` stones do that.
    fn before(best: Self, ways: usize) -> Self {
        match (best, ways) {
            (Self::Five, 2..) => Self::OpenFour,
            (Self::Five, _) => Self::Four,
            (Self::OpenFour, 2..) => Self::WideThree,
            (Self::OpenFour, _) => Self::OpenThree,
            (Self::Four, _) => Self::Three,
            (Self::WideThree, 2..) => Self::WideTwo,
            (Self::WideThree | Self::OpenThree, _) => Self::OpenTwo,
            (Self::Three, _) => Self::Two,
            (Self::WideTwo | Self::OpenTwo, _) => Self::OpenOne,
            (Self::Two, _) => Self::One,
            (Self::OpenOne | Self::One | Self::Forbidden | Self::Dead, _) => Self::Dead,
        }
    }
}

/// The cells around one cell of a line, at two bits each: the low one for X, the high one for O,
/// and both beyond the edge.
#[derive(Clone, Copy)]
pub struct Segment {
    /// The eight cells within reach.
    pub near: u16,
    /// The two cells just out of reach, which decide whether a five would be an overline.
    pub far: u8,
}

/// The patterns of X and of O for every segment. Where an overline may fail to win, there is one table for
/// each set of far cells that a side holds.
pub struct Patterns {
    table: Vec<[Pattern; 2]>,
    sees_far: bool,
}

impl Patterns {
    pub fn new(k: u8, rule: LineRule) -> Self {
        let unused_bits = 2 * (REACH + 1 - u32::from(k));
        let in_reach = LOW_BITS << unused_bits & LOW_BITS >> unused_bits;
        let sees_far = rule != LineRule::Freestyle;
        let far_sets = if sees_far { 0..4 } else { 0..1 };
        let mut table = Vec::with_capacity(far_sets.len() << u16::BITS);
        for far in far_sets {
            let mut classifiers = Mark::BOTH.map(|side| Classifier::new(k, rule, side, far));
            table.extend((0..=u16::MAX).map(|near| {
                Mark::BOTH.map(|side| {
                    let [own, other] = [side, side.other()].map(|it| near >> it as u8 & LOW_BITS);
                    let blocked = (other | !in_reach) & LOW_BITS;
                    classifiers[side.index()].classify(own & !other & in_reach, blocked)
                })
            }));
        }
        Self { table, sees_far }
    }

    #[inline(always)]
    pub fn of(&self, Segment { near, far }: Segment) -> [Pattern; 2] {
        if !self.sees_far {
            return self.table[usize::from(near)];
        }
        let for_side = |side: usize| {
            let holds = |cell: u8| usize::from(cell & 0b11 == 1 << side);
            let far_set = holds(far) | holds(far >> 2) << 1;
            self.table[far_set << u16::BITS | usize::from(near)][side]
        };
        [for_side(0), for_side(1)]
    }

    pub fn for_side(&self, side: Mark, segment: Segment) -> Pattern {
        self.of(segment)[side as usize]
    }
}

struct Classifier {
    k: u32,
    /// The pattern of a line of more than `k`.
    overline: Pattern,
    /// The far cells that the side holds: 1 for the one before the segment, 2 for the one after.
    far: u32,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    fn new(k: u8, rule: LineRule, side: Mark, far: u32) -> Self {
        let overline = match (rule.overline_wins(side), rule.restricts(side)) {
            (true, _) => Pattern::Five,
            (false, true) => Pattern::Forbidden,
            (false, false) => Pattern::Dead,
        };
        Self { k: k.into(), overline, far, known: vec![None; 1 << u16::BITS] }
    }

    /// The pattern of a segment, which is worked out once and then remembered. `own` and `blocked`
    /// use the low bit of each cell.
    fn classify(&mut self, own: u16, blocked: u16) -> Pattern {
        let key = usize::from(own | blocked << 1);
        self.known[key].unwrap_or_else(|| {
            let pattern = self.work_out(own, blocked);
            self.known[key] = Some(pattern);
            pattern
        })
    }

    fn work_out(&mut self, own: u16, blocked: u16) -> Pattern {
        let [before, after] = (own | own << 1).to_le_bytes();
        let before = before.leading_ones() / 2 + u32::from(before == u8::MAX) * (self.far & 1);
        let after = after.trailing_ones() / 2 + u32::from(after == u8::MAX) * (self.far >> 1);
        let length = before + 1 + after;
        if length >= self.k {
            return if length > self.k { self.overline } else { Pattern::Five };
        }
        let mut best = Pattern::Dead;
        let mut ways = 0;
        for stone in (0..2 * REACH).map(|cell| 1 << (2 * cell)) {
            if (own | blocked) & stone == 0 {
                let grown = self.classify(own | stone, blocked);
                if grown > best {
                    best = grown;
                    ways = 0;
                }
                ways += usize::from(grown == best);
            }
        }
        match Pattern::before(best, ways) {
            // Two cells make five, but they are not the ends of one four.
            Pattern::OpenFour if self.overline == Pattern::Forbidden && length < self.k - 1 => {
                Pattern::Forbidden
            }
            pattern => pattern,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pattern that X makes on the `*` of a line of eleven cells.
    fn pattern(patterns: &Patterns, line: &str) -> Pattern {
        let cells = line.chars().rev().filter_map(|cell| ".xo#".find(cell));
        let bits = cells.fold(0, |bits, cell| bits << 2 | cell);
        let segment = Segment { near: (bits >> 2) as u16, far: (bits & 3 | bits >> 18 << 2) as u8 };
        patterns.for_side(Mark::X, segment)
    }

    #[test]
    fn names_the_shapes_of_gomoku() {
        let patterns = Patterns::new(5, LineRule::Freestyle);
        for (line, expected) in [
            ("...xx*xx...", Pattern::Five),
            ("...xx*xxx..", Pattern::Five),
            ("...xx*x....", Pattern::OpenFour),
            (".x.xx*.x...", Pattern::OpenFour),
            ("..oxx*x....", Pattern::Four),
            ("....x*x....", Pattern::WideThree),
            ("..x.x*.....", Pattern::OpenThree),
            ("..o.x*x.o..", Pattern::Three),
            ("....x*.....", Pattern::WideTwo),
            (".....*.....", Pattern::OpenOne),
            ("..#xx*xo...", Pattern::Dead),
        ] {
            assert_eq!(pattern(&patterns, line), expected, "{line}");
        }
    }

    #[test]
    fn counts_no_overline_where_the_length_is_exact() {
        let patterns = Patterns::new(5, LineRule::Exact);
        for (line, expected) in [
            ("...xx*xx...", Pattern::Five),
            ("oxxxx*.....", Pattern::Five),
            ("...xx*xxx..", Pattern::Dead),
            ("xxxxx*.....", Pattern::Dead),
            (".....*xxxxx", Pattern::Dead),
            ("x.xxx*.....", Pattern::Four),
            ("x.xxx*.x...", Pattern::Dead),
        ] {
            assert_eq!(pattern(&patterns, line), expected, "{line}");
        }
    }
}

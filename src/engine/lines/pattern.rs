//! What a stone on an empty cell would make along one line.
//!
//! The names are gomoku's, but they count down from the win, so they serve any K: with K = 4, a
//! "five" is four in a row and a "four" is three.

use crate::rules::Mark;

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
    pub const ALL: [Self; 12] = [
        Self::Dead,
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
            (Self::OpenOne | Self::One | Self::Dead, _) => Self::Dead,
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

/// The patterns of X and of O for every segment. Where the length is exact, there is one table for
/// each set of far cells that a side holds.
pub struct Patterns {
    table: Vec<[Pattern; 2]>,
    is_exact: bool,
}

impl Patterns {
    pub fn new(k: u8, is_exact: bool) -> Self {
        let unused_bits = 2 * (REACH + 1 - u32::from(k));
        let in_reach = LOW_BITS << unused_bits & LOW_BITS >> unused_bits;
        let far_sets = if is_exact { 0..4 } else { 0..1 };
        let mut table = Vec::with_capacity(far_sets.len() << u16::BITS);
        for far in far_sets {
            let known = vec![None; 1 << u16::BITS];
            let mut classifier = Classifier { k: k.into(), is_exact, far, known };
            table.extend((0..=u16::MAX).map(|near| {
                let (x, o) = (near & LOW_BITS, near >> 1 & LOW_BITS);
                [(x, o), (o, x)].map(|(own, other)| {
                    classifier.classify(own & !other & in_reach, (other | !in_reach) & LOW_BITS)
                })
            }));
        }
        Self { table, is_exact }
    }

    #[inline(always)]
    pub fn of(&self, Segment { near, far }: Segment) -> [Pattern; 2] {
        if !self.is_exact {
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
    is_exact: bool,
    /// The far cells that the side holds: 1 for the one before the segment, 2 for the one after.
    far: u32,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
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
            return if self.is_exact && length > self.k { Pattern::Dead } else { Pattern::Five };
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
        Pattern::before(best, ways)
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
        let patterns = Patterns::new(5, false);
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
        let patterns = Patterns::new(5, true);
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

//! What a stone on an empty cell would make along one line.
//!
//! The names are gomoku's, but they count down from the win, so they serve any K: with K = 4, a
//! "five" is four in a row and a "four" is three.

use crate::rules::Mark;

/// The number of cells to each side that can share a winning line with a cell, for the largest K.
pub const REACH: u32 = 4;
/// The low bit of each cell of a [`Segment`].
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

/// The eight cells around one cell of a line, at two bits each: the low one for X, the high one for
/// O, and both beyond the edge.
pub type Segment = u16;

/// The patterns of X and of O for every segment.
pub struct Patterns(Vec<[Pattern; 2]>);

impl Patterns {
    pub fn new(k: u8) -> Self {
        let mut classifier = Classifier { k: k.into(), known: vec![None; 1 << Segment::BITS] };
        let unused_bits = 2 * (REACH + 1 - u32::from(k));
        let in_reach = LOW_BITS << unused_bits & LOW_BITS >> unused_bits;
        let of_segment = |segment: Segment| {
            let (x, o) = (segment & LOW_BITS, segment >> 1 & LOW_BITS);
            [(x, o), (o, x)].map(|(own, other)| {
                classifier.classify(own & !other & in_reach, (other | !in_reach) & LOW_BITS)
            })
        };
        Self((0..=Segment::MAX).map(of_segment).collect())
    }

    pub fn of(&self, segment: Segment) -> [Pattern; 2] {
        self.0[usize::from(segment)]
    }

    pub fn for_side(&self, side: Mark, segment: Segment) -> Pattern {
        self.of(segment)[side as usize]
    }
}

struct Classifier {
    k: u32,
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
        if (before.leading_ones() + after.trailing_ones()) / 2 + 1 >= self.k {
            return Pattern::Five;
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

    #[test]
    fn names_the_shapes_of_gomoku() {
        let patterns = Patterns::new(5);
        for (line, expected) in [
            ("..xx*xx..", Pattern::Five),
            ("..xx*x...", Pattern::OpenFour),
            ("x.xx*.x..", Pattern::OpenFour),
            (".oxx*x...", Pattern::Four),
            ("...x*x...", Pattern::WideThree),
            (".x.x*....", Pattern::OpenThree),
            (".o.x*x.o.", Pattern::Three),
            ("...x*....", Pattern::WideTwo),
            ("....*....", Pattern::OpenOne),
            (".#xx*xo..", Pattern::Dead),
        ] {
            let cells = line.chars().rev().filter_map(|cell| ".xo#".find(cell));
            let segment = cells.fold(0, |segment, cell| segment << 2 | cell as Segment);
            assert_eq!(patterns.for_side(Mark::X, segment), expected, "{line}");
        }
    }
}

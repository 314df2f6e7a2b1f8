//! What there is to know about each of the 19,683 ways to fill a small board.

use std::sync::LazyLock;

use super::set::{ALL, Set, completions, has_line};
use crate::rules::Mark;

const POWERS_OF_THREE: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
const FILLINGS: u16 = 19_683;

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let mut fillings: Vec<[Set; 2]> = Vec::with_capacity(FILLINGS.into());
    fillings.push([0, 0]);
    for place in 0..9 {
        let so_far = fillings.len();
        for (x, o) in [(1 << place, 0), (0, 1 << place)] {
            for index in 0..so_far {
                fillings.push([fillings[index][0] | x, fillings[index][1] | o]);
            }
        }
    }
    fillings.into_iter().map(Facts::of).collect()
});

/// The filling of a small board, with one base-3 digit a place: 0 if empty, 1 for X and 2 for O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SmallBoard(pub u16);

impl SmallBoard {
    pub fn with(self, mark: Mark, place: u8) -> Self {
        Self(self.0 + POWERS_OF_THREE[usize::from(place)] * (mark as u16 + 1))
    }

    /// The one filling that stands for every board with the same winner, so that more positions
    /// transpose. Any other filling stands for itself.
    #[inline(always)]
    pub fn canonical(self) -> Self {
        let winner = Mark::BOTH.into_iter().find(|&side| self.facts().is_won_by(side));
        winner.map_or(self, |side| Self(FILLINGS / 2 * (side as u16 + 1)))
    }

    #[inline(always)]
    pub fn facts(self) -> Facts {
        FACTS[usize::from(self.0)]
    }
}

/// What is known of one filling, with one bit for each fact. X's facts are in the low half of the
/// word and O's in the high half. The bits are also the network's inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(u64);

impl Facts {
    /// The first of nine bits for the places that a side holds in an open board.
    const HELD: u32 = 0;
    /// The first of nine bits for the places that would win the board.
    const CAPTURES: u32 = 9;
    const WON: u32 = 18;
    /// The bit that says that a side can no longer win the board.
    const HOPELESS: u32 = 19;
    /// The bit that says that a board is won or full.
    const CLOSED: u32 = 20;
    /// The number of facts about each side.
    pub const PER_SIDE: usize = 21;

    fn of([x, o]: [Set; 2]) -> Self {
        Self(u64::from(Self::of_side(x, o)) | u64::from(Self::of_side(o, x)) << u32::BITS)
    }

    fn of_side(own: Set, other: Set) -> u32 {
        if has_line(own) {
            return 1 << Self::WON | 1 << Self::CLOSED;
        }
        if has_line(other) || own | other == ALL {
            return 1 << Self::HOPELESS | 1 << Self::CLOSED;
        }
        let captures = completions(own) & !(own | other);
        let is_hopeless = !has_line(ALL & !other);
        u32::from(own) << Self::HELD
            | u32::from(captures) << Self::CAPTURES
            | u32::from(is_hopeless) << Self::HOPELESS
    }

    /// The bits, with the facts of `side` in the low half.
    pub fn seen_by(self, side: Mark) -> u64 {
        self.0.rotate_right(u32::BITS * side as u32)
    }

    /// The free places, of which there are none once the board is closed.
    pub fn playable(self) -> Set {
        let [x, o] = Mark::BOTH.map(|side| (self.seen_by(side) >> Self::HELD) as Set);
        if self.is_closed() { 0 } else { ALL & !(x | o) }
    }

    /// The places on which `side` would win the board.
    pub fn captures(self, side: Mark) -> Set {
        (self.seen_by(side) >> Self::CAPTURES) as Set & ALL
    }

    pub fn is_won_by(self, side: Mark) -> bool {
        self.seen_by(side) >> Self::WON & 1 == 1
    }

    pub fn is_hopeless_for(self, side: Mark) -> bool {
        self.seen_by(side) >> Self::HOPELESS & 1 == 1
    }

    pub fn is_closed(self) -> bool {
        self.0 >> Self::CLOSED & 1 == 1
    }
}

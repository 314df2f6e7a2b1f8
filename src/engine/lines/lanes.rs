//! The stones, stored once for each direction, so that any stretch of a line is one shift away.

use super::cells::Cell;
use super::pattern::{REACH, Segment};
use crate::rules::Mark;

/// The four directions (across, down and the two diagonals), as differences between cells.
const STEPS: [u16; 4] = [1, Cell::ROW, Cell::ROW + 1, Cell::ROW - 1];
pub const DIRECTIONS: usize = STEPS.len();
/// The number of cells to each side of the centre of a [`Segment`], the far one included.
const MARGIN: u32 = REACH + 1;

const SIDE: usize = Cell::ROW as usize;
/// The number of diagonals in each direction.
const DIAGONALS: usize = 2 * SIDE - 1;
const LINES: usize = 2 * SIDE + 2 * DIAGONALS;

/// Every line of the board, direction by direction. A line has two bits a cell, as in a [`Segment`], after a
/// margin of [`MARGIN`] cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lanes([u64; LINES]);

impl Lanes {
    pub fn empty(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut lanes = Self([u64::MAX; LINES]);
        cells.into_iter().for_each(|cell| lanes.flip(cell, 0b11));
        lanes
    }

    pub fn place(&mut self, cell: Cell, side: Mark) {
        self.flip(cell, 1 << side as u8);
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..DIRECTIONS {
            let (line, along) = locate(cell, direction);
            self.0[line] ^= bits << (2 * (along + MARGIN));
        }
    }

    #[inline(always)]
    pub fn stretch(&self, centre: Cell, direction: usize) -> Stretch {
        let (line, along) = locate(centre, direction);
        // What wraps round lies beyond a margin, where no segment of the board reaches.
        let bits = self.0[line].rotate_right((2 * along).wrapping_sub(2 * MARGIN));
        Stretch { bits, centre, step: STEPS[direction] }
    }
}

/// Finds the cell's line in a direction, and how far along it the cell is.
#[inline(always)]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (row, col) = (usize::from(cell.row()), usize::from(cell.col()));
    let (line, along) = match direction {
        0 => (row, col),
        1 => (SIDE + col, row),
        2 => (3 * SIDE - 1 + row - col, row),
        _ => (2 * SIDE + DIAGONALS + row + col, row),
    };
    (line, along as u32)
}

/// A line as seen from one of its cells: twice [`MARGIN`] cells to each side.
#[derive(Clone, Copy)]
pub struct Stretch {
    bits: u64,
    centre: Cell,
    step: u16,
}

impl Stretch {
    #[inline(always)]
    pub fn segment(self) -> Segment {
        self.segment_at(2 * MARGIN)
    }

    /// The centre's segment, if `side` held the empty neighbour at `place`.
    pub fn segment_with(self, place: u32, side: Mark) -> Segment {
        Self { bits: self.bits | 1 << (2 * MARGIN + place + side as u32), ..self }.segment()
    }

    /// The segment of the neighbour at `place`.
    #[inline(always)]
    pub fn segment_at(self, place: u32) -> Segment {
        let bits = self.bits >> place;
        Segment {
            near: (bits >> 2 & 0xFF | bits >> 4 & 0xFF00) as u16,
            far: (bits & 0b11 | bits >> 18 & 0b1100) as u8,
        }
    }

    /// The empty cells up to `reach` from the centre, each with its place in the stretch. The reach
    /// is at most [`MARGIN`].
    #[inline(always)]
    pub fn empty_neighbours(self, reach: u32) -> impl Iterator<Item = (Cell, u32)> {
        const ALL_BUT_CENTRE: u64 = 0b01_01_01_01_01_00_01_01_01_01_01;
        let out_of_reach = 2 * (MARGIN - reach);
        let in_reach = u64::MAX << out_of_reach & ((1 << (4 * MARGIN + 2)) - 1) >> out_of_reach;
        let mut empty = !(self.bits | self.bits >> 1) >> (2 * MARGIN) & ALL_BUT_CENTRE & in_reach;
        let first = self.centre.0.wrapping_sub(self.step * MARGIN as u16);
        std::iter::from_fn(move || {
            let place = empty.trailing_zeros();
            empty &= empty.checked_sub(1)?;
            Some((Cell(first.wrapping_add(self.step * (place / 2) as u16)), place))
        })
    }
}

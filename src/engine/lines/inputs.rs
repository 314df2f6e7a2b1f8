//! The network's inputs. An empty cell has four: the stones around it on each of its lines.

use super::cells::Cell;
use super::lanes::{DIRECTIONS, Lanes};
use super::pattern::REACH;

/// The two bits by which [`Lanes`] mark a cell beyond the edge.
const EDGE: u8 = 0b11;

/// Numbers the segments that a line can show from one of its cells. A segment and its mirror image
/// get one number, so the network values every rotation and reflection of a board alike.
pub struct Inputs {
    /// The number of every segment, indexed by its near cells.
    numbers: Box<[u16; 1 << u16::BITS]>,
    /// The near cells of one segment for each number. A cell out of reach reads as the edge.
    pub segments: Vec<u16>,
}

impl Inputs {
    /// The number of inputs, if the network sees `reach` cells to each side.
    pub const fn count(reach: u32) -> usize {
        let halves = (3_usize.pow(reach + 1) - 1) / 2;
        halves * (halves + 1) / 2
    }

    pub fn new(reach: u32) -> Self {
        let seen: Vec<u8> = (0..=u8::MAX).map(|half| up_to_edge(half, reach)).collect();
        let halves: Vec<u8> =
            (0..=u8::MAX).filter(|&half| seen[usize::from(half)] == half).collect();
        let rank = |half: u8| halves.partition_point(|&other| other < seen[usize::from(half)]);
        let after: Vec<usize> = (0..=u8::MAX).map(rank).collect();
        let before: Vec<usize> = (0..=u8::MAX).map(reversed).map(rank).collect();
        let mut numbers = Box::new([0; 1 << u16::BITS]);
        for (near, number) in numbers.iter_mut().enumerate() {
            let (one, other) = (before[near % 256], after[near / 256]);
            let (low, high) = (one.min(other), one.max(other));
            *number = (high * (high + 1) / 2 + low) as u16;
        }
        let pairs = (0..halves.len()).flat_map(|high| (0..=high).map(move |low| (low, high)));
        let join = |(low, high): (usize, usize)| [reversed(halves[low]), halves[high]];
        Self { numbers, segments: pairs.map(join).map(u16::from_le_bytes).collect() }
    }

    #[inline(always)]
    pub fn number(&self, near: u16) -> u16 {
        self.numbers[usize::from(near)]
    }

    /// The inputs of an empty cell, with X as the side that looks.
    #[inline(always)]
    pub fn of_cell(&self, lanes: &Lanes, cell: Cell) -> [u16; DIRECTIONS] {
        let mut inputs = [0; DIRECTIONS];
        for (direction, input) in inputs.iter_mut().enumerate() {
            *input = self.number(lanes.stretch(cell, direction).segment().near);
        }
        inputs
    }

    /// The input that has the stones of X and O exchanged.
    pub fn swapped(&self, input: usize) -> usize {
        let near = self.segments[input];
        self.number((near & 0x5555) << 1 | near >> 1 & 0x5555).into()
    }
}

/// Half a segment, nearest cell first, with the edge on every cell that is past one or out of reach.
fn up_to_edge(half: u8, reach: u32) -> u8 {
    let is_edge = |&cell: &u32| cell >= reach || half >> (2 * cell) & EDGE == EDGE;
    (0..REACH).find(is_edge).map_or(half, |cell| half | u8::MAX << (2 * cell))
}

/// Half a segment with its four cells in the opposite order.
fn reversed(half: u8) -> u8 {
    (0..REACH).fold(0, |reversed, cell| reversed << 2 | half >> (2 * cell) & EDGE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_has_one_segment_and_its_mirror_image() {
        for reach in [3, 4] {
            let inputs = Inputs::new(reach);
            assert_eq!(inputs.segments.len(), Inputs::count(reach));
            for (number, &near) in inputs.segments.iter().enumerate() {
                let mirrored = u16::from_be_bytes(near.to_le_bytes().map(reversed));
                assert_eq!([near, mirrored].map(|near| inputs.number(near)), [number as u16; 2]);
                assert_eq!(inputs.swapped(inputs.swapped(number)), number);
            }
        }
    }
}

//! A board's lines and symmetries, over sets of cells.

use bytemuck::{Pod, Zeroable};

use crate::rules::symmetry::transformed;
use crate::rules::{DIRECTIONS, KInARow, Mark, Move, Position, Shape, Size};

/// A set of cells, with one bit a cell in reading order.
pub type Cells = u64;

/// The marks of the side to move, and of the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Stones {
    pub mover: Cells,
    pub opponent: Cells,
}

impl Stones {
    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.opponent, opponent: self.mover | 1 << cell }
    }
}

/// The image of a set under a reflection or rotation, looked up a byte at a time.
type Symmetry = Vec<[Cells; 256]>;

pub struct Geometry {
    size: Size,
    all: Cells,
    pub lines: Vec<Cells>,
    /// Every symmetry of the board but the identity.
    symmetries: Vec<Symmetry>,
}

impl Geometry {
    /// Builds the geometry of a shape, or returns `None` if its cells do not fit in a set.
    pub fn new(shape: Shape) -> Option<Self> {
        let size = shape.size();
        let spare_bits = Cells::BITS.checked_sub(u32::from(size.rows) * u32::from(size.cols))?;
        let count = if size.rows == size.cols { 8 } else { 4 };
        let symmetries = (1..count).map(|number| symmetry(size, number)).collect();
        Some(Self { size, all: Cells::MAX >> spare_bits, lines: lines(shape), symmetries })
    }

    pub fn cell(&self, index: usize) -> Move {
        Move { row: index as u8 / self.size.cols, col: index as u8 % self.size.cols }
    }

    pub fn stones(&self, position: &KInARow) -> Stones {
        let held_by = |mark: Mark| {
            let cells = self.size.cells().filter(|&cell| position.mark_at(cell) == Some(mark));
            cells.map(|cell| bit(self.size, cell)).sum()
        };
        Stones { mover: held_by(position.to_move()), opponent: held_by(position.to_move().other()) }
    }

    pub fn empty(&self, stones: Stones) -> Cells {
        self.all & !(stones.mover | stones.opponent)
    }

    pub fn has_line(&self, held: Cells) -> bool {
        self.lines.iter().any(|line| line & !held == 0)
    }

    /// The position's key in the table. It is the same for all positions that differ only by
    /// symmetry, or in what fills the cells that are not `alive`.
    pub fn canonical(&self, stones: Stones, alive: Cells) -> Stones {
        let dead = self.all & !alive;
        let plain = Stones { mover: stones.mover | dead, opponent: stones.opponent | dead };
        let image = |symmetry: &Symmetry, set: Cells| {
            symmetry.iter().zip(set.to_le_bytes()).map(|(of, byte)| of[usize::from(byte)]).sum()
        };
        let images = self.symmetries.iter().map(|symmetry| Stones {
            mover: image(symmetry, plain.mover),
            opponent: image(symmetry, plain.opponent),
        });
        images.fold(plain, Stones::min)
    }
}

fn bit(size: Size, cell: Move) -> Cells {
    1 << (cell.row * size.cols + cell.col)
}

fn lines(shape: Shape) -> Vec<Cells> {
    let size = shape.size();
    let lines_from = |start: Move| {
        DIRECTIONS.into_iter().filter_map(move |direction| {
            let cell = |i: i64| size.step(start, direction, i);
            (0..shape.k().into()).map(|i| Some(bit(size, cell(i)?))).sum::<Option<Cells>>()
        })
    };
    size.cells().flat_map(lines_from).collect()
}

/// Builds the symmetry that has this `number` in [`transformed`].
fn symmetry(size: Size, number: u8) -> Symmetry {
    let image = |cell: Move| bit(size, transformed(cell, size, number));
    let table = |eight: &[Cells]| {
        let mut table = [0; 256];
        for byte in 1..1_usize << eight.len() {
            table[byte] = table[byte & (byte - 1)] | eight[byte.trailing_zeros() as usize];
        }
        table
    };
    size.cells().map(image).collect::<Vec<_>>().chunks(8).map(table).collect()
}

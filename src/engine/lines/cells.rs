//! Cells as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Move, Shape};

/// The number of words in a set of cells.
const WORDS: usize = Cell::COUNT.div_ceil(64);

/// A cell as a number. A row has [`Cell::ROW`] of them whatever the board, so that any cell indexes an
/// array of [`Cell::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u16);

impl Cell {
    pub const ROW: u16 = *Shape::SIDES.end() as u16;
    pub const COUNT: usize = (Self::ROW * Self::ROW) as usize;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        (self.0 / Self::ROW) as u8
    }

    pub const fn col(self) -> u8 {
        (self.0 % Self::ROW) as u8
    }

    /// The square of cells up to `reach` rows and columns away.
    pub fn within(self, reach: u8) -> impl Iterator<Item = Self> {
        let span = move |at: u8| at.saturating_sub(reach)..(at + reach + 1).min(Self::ROW as u8);
        span(self.row())
            .flat_map(move |row| span(self.col()).map(move |col| Move { row, col }.into()))
    }

    /// The distances between two cells in rows and in columns, the smaller number first.
    pub fn gap(self, other: Self) -> (u8, u8) {
        let (rows, cols) = (self.row().abs_diff(other.row()), self.col().abs_diff(other.col()));
        (rows.min(cols), rows.max(cols))
    }
}

impl From<u16> for Cell {
    fn from(number: u16) -> Self {
        Self(number)
    }
}

impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl From<Move> for Cell {
    fn from(Move { row, col }: Move) -> Self {
        Self(u16::from(row) * Self::ROW + u16::from(col))
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), col: cell.col() }
    }
}

/// A set of cells, with one bit for each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn of(cell: Cell) -> Self {
        let mut cells = Self::default();
        cells.toggle(cell);
        cells
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.0 % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { self.into_iter().next() }
    }

    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| word(self.0[index], other.0[index])))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell.index() / 64] |= 1 << (cell.0 % 64));
        set
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        Iter { cells: self, word: 0, bits: self.0[0] }
    }
}

pub struct Iter {
    cells: Cells,
    word: u16,
    /// The bits of the current word that have not been visited yet.
    bits: u64,
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.bits = *self.cells.0.get(usize::from(self.word) + 1)?;
            self.word += 1;
        }
        let cell = Cell(self.word * 64 + self.bits.trailing_zeros() as u16);
        self.bits &= self.bits - 1;
        Some(cell)
    }
}

//! Cells, coordinates and the size of a board.

use std::fmt;

/// A cell to play, counted from 0 at the top left. The order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub row: u8,
    pub col: u8,
}

impl Move {
    /// The Chebyshev distance, which is the number of steps along rows, columns and diagonals.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.col)
    }
}

/// A row and a column as somebody gave them, perhaps far off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    pub row: i64,
    pub col: i64,
}

impl From<Move> for Coordinates {
    fn from(Move { row, col }: Move) -> Self {
        Self { row: row.into(), col: col.into() }
    }
}

/// The cell or the column in which somebody wants to move. It has not been checked against any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Coordinates),
    /// A column, counted from 0 at the left, in which gravity picks the cell.
    Column(i64),
}

impl From<Coordinates> for Target {
    fn from(at: Coordinates) -> Self {
        Self::Cell(at)
    }
}

impl From<Move> for Target {
    fn from(cell: Move) -> Self {
        Self::Cell(cell.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    /// Whether the board has so few cells that a search seldom fails to prove the best move.
    pub fn is_small(self) -> bool {
        self.rows.max(self.cols) <= 5
    }

    /// Whether honest games so often share a position that a copy cannot be told from chance.
    pub fn has_few_positions(self) -> bool {
        self.is_small()
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Move> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Move { row, col }))
    }

    /// The cell at these coordinates, if the board has one.
    pub fn cell(self, at: Coordinates) -> Option<Move> {
        let (row, col) = (u8::try_from(at.row).ok()?, u8::try_from(at.col).ok()?);
        (row < self.rows && col < self.cols).then_some(Move { row, col })
    }

    /// The cell that is `steps` from another in one of the [`DIRECTIONS`](super::DIRECTIONS), if the board has one.
    pub fn step(self, from: Move, (rows, cols): (i64, i64), steps: i64) -> Option<Move> {
        let Coordinates { row, col } = from.into();
        self.cell(Coordinates { row: row + steps * rows, col: col + steps * cols })
    }
}

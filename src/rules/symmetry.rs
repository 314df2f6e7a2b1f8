//! The rotations and reflections of a board.

use super::{Move, Size};

/// A cell as a row and a column counted from the centre. It may lie off the board.
pub type Point = (i16, i16);

pub type Symmetry = fn(Point) -> Point;

/// The eight rotations and reflections of the plane. The first two keep what is up and what is down.
pub(super) const SYMMETRIES: [Symmetry; 8] = [
    |(row, col)| (row, col),
    |(row, col)| (row, -col),
    |(row, col)| (-row, col),
    |(row, col)| (-row, -col),
    |(row, col)| (col, row),
    |(row, col)| (col, -row),
    |(row, col)| (-col, row),
    |(row, col)| (-col, -row),
];

pub fn from_centre(cell: Move, size: Size) -> Point {
    (i16::from(cell.row) - i16::from(size.rows / 2), i16::from(cell.col) - i16::from(size.cols / 2))
}

/// The image of a cell under one symmetry of its board. The bits of `number` say whether to flip the rows, to flip
/// the columns, and to swap the two, which needs a square board.
pub fn transformed(Move { row, col }: Move, size: Size, number: u8) -> Move {
    let row = if number & 1 == 0 { row } else { size.rows - 1 - row };
    let col = if number & 2 == 0 { col } else { size.cols - 1 - col };
    if number & 4 == 0 { Move { row, col } } else { Move { row: col, col: row } }
}

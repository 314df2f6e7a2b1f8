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

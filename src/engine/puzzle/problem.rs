//! One puzzle, and the line of text that it is kept as.

use crate::rules::{AnyPosition, Mark, Move, Position, Variant};

/// The number of puzzles that take turns as the daily one, which is two years of whole weeks. They
/// come first in the collection, in the order of their days, from a Monday.
pub const DAILIES: usize = 2 * 52 * 7;

/// A position in which the side to move can force a win in exactly `length` moves of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub variant: Variant,
    pub rating: u16,
    pub length: u8,
    /// The game that led to the position.
    pub moves: Vec<Move>,
    /// Every first move that wins in time.
    pub solutions: Vec<Move>,
}

impl Puzzle {
    pub fn position(&self) -> AnyPosition {
        self.variant.initial_position().after_all(&self.moves)
    }

    /// The side that is to win.
    pub fn solver(&self) -> Mark {
        Mark::BOTH[self.moves.len() % 2]
    }

    /// The length with the defender's moves counted too.
    pub fn plies(&self) -> u8 {
        2 * self.length - 1
    }

    /// Writes the fields in their order, with spaces between them.
    #[cfg_attr(not(test), allow(dead_code, reason = "only the lab writes puzzles"))]
    pub fn encode(&self) -> String {
        let Self { variant, rating, length, moves, solutions } = self;
        let [moves, solutions] = [moves, solutions].map(|cells| encode_cells(cells));
        format!("{variant} {rating} {length} {moves} {solutions}")
    }

    pub fn decode(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            variant: Variant::from_key(fields.next()?)?,
            rating: fields.next()?.parse().ok()?,
            length: fields.next()?.parse().ok()?,
            moves: decode_cells(fields.next()?)?,
            solutions: decode_cells(fields.next()?)?,
        })
    }
}

/// Writes each cell as a letter for its row and one for its column, with `a` for 0.
pub fn encode_cells(cells: &[Move]) -> String {
    let letters = cells.iter().flat_map(|cell| [cell.row, cell.col]);
    letters.map(|index| char::from(b'a' + index)).collect()
}

pub fn decode_cells(text: &str) -> Option<Vec<Move>> {
    let cell = |pair: &[u8]| match *pair {
        [row @ b'a'..=b'z', col @ b'a'..=b'z'] => Some(Move { row: row - b'a', col: col - b'a' }),
        _ => None,
    };
    text.as_bytes().chunks(2).map(cell).collect()
}

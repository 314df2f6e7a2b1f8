//! How the rows, columns and cells of a board are named.

use strum::{Display, EnumString, VariantNames};

use super::{Coordinates, Move, Size, Variant};

/// The sign before the number of a column into which a disc is dropped.
pub const DROP: char = '↓';

/// A community's choice of names. People may type a move in either, whichever is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// A cell is its row and its column, both from 0 at the top left: `7 7`.
    #[default]
    Numbers,
    /// A cell is a letter for its column from the left, and its row from 1 at the bottom: `h8`.
    Letters,
}

/// The names on the board of one variant.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    pub notation: Notation,
    /// Whether a move is named by its column alone, whatever the notation. Columns then count from 1 at the left, and
    /// rows from 1 at the bottom.
    pub is_by_column: bool,
    size: Size,
}

impl Notation {
    pub fn on(self, variant: Variant) -> Labels {
        Labels { notation: self, is_by_column: variant.has_gravity(), size: variant.size() }
    }
}

/// The name of a cell in letter notation, such as `h8`.
pub fn in_letters(at: Move, size: Size) -> String {
    Labels { notation: Notation::Letters, is_by_column: false, size }.cell(at)
}

/// Reads a name such as `h8`, whose cell may lie off the board.
pub fn from_letters(name: &str, size: Size) -> Option<Coordinates> {
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    let rank: u8 = name[1..].parse().ok()?;
    Some(Coordinates { row: i64::from(size.rows) - i64::from(rank), col: (letter - b'a').into() })
}

impl Labels {
    pub fn row(self, row: u8) -> u8 {
        match self.notation {
            Notation::Numbers if !self.is_by_column => row,
            Notation::Numbers | Notation::Letters => self.size.rows.saturating_sub(row),
        }
    }

    pub fn col(self, col: u8) -> String {
        match self.notation {
            _ if self.is_by_column => (col + 1).to_string(),
            Notation::Numbers => col.to_string(),
            Notation::Letters => char::from(b'a'.saturating_add(col)).into(),
        }
    }

    /// The name of the move to a cell. A column has an arrow, so that it does not read as a count.
    pub fn cell(self, at: Move) -> String {
        match self.notation {
            _ if self.is_by_column => format!("{DROP}{}", self.col(at.col)),
            Notation::Numbers => at.to_string(),
            Notation::Letters => format!("{}{}", self.col(at.col), self.row(at.row)),
        }
    }

    /// The command that plays a cell. On Discord, `move` takes only a row and a column.
    pub fn command(self, at: Move) -> String {
        match self.notation {
            _ if self.is_by_column => format!("play {}", self.col(at.col)),
            Notation::Numbers => format!("move {}", self.cell(at)),
            Notation::Letters => format!("play {}", self.cell(at)),
        }
    }
}

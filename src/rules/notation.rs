//! How the rows, columns and cells of a board are named.

use strum::{Display, EnumString, VariantNames};

use super::{Move, Size};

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

/// A notation on a board of one size, which letter notation needs in order to count from the bottom.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    pub notation: Notation,
    size: Size,
}

impl Notation {
    pub fn on(self, size: Size) -> Labels {
        Labels { notation: self, size }
    }
}

impl Labels {
    pub fn row(self, row: u8) -> u8 {
        match self.notation {
            Notation::Numbers => row,
            Notation::Letters => self.size.rows.saturating_sub(row),
        }
    }

    pub fn col(self, col: u8) -> String {
        match self.notation {
            Notation::Numbers => col.to_string(),
            Notation::Letters => char::from(b'a'.saturating_add(col)).into(),
        }
    }

    pub fn cell(self, at: Move) -> String {
        match self.notation {
            Notation::Numbers => at.to_string(),
            Notation::Letters => format!("{}{}", self.col(at.col), self.row(at.row)),
        }
    }

    /// The command that plays a cell. On Discord, `move` takes only numbers.
    pub fn command(self, at: Move) -> String {
        match self.notation {
            Notation::Numbers => format!("move {}", self.cell(at)),
            Notation::Letters => format!("play {}", self.cell(at)),
        }
    }
}

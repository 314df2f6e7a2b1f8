//! A cell as people type it: a row and a column, a letter and a number, or a column alone.

use super::words::{normalize, whole_number, without_final_stop};
use crate::rules::{Coordinates, Size, Target};

/// A cell that has been read, on a board that is not yet known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedCell {
    Numbers(Coordinates),
    /// Letter notation has a letter for the column, from the left, and a rank, which is the number
    /// of the row from 1 at the bottom.
    Letter {
        col: u8,
        rank: u8,
    },
    /// A column, counted from 1.
    Column(i64),
}

impl TypedCell {
    /// Reads a text that is one cell, with any punctuation around it.
    pub fn read(typed: &str) -> Option<Self> {
        Self::parse(&without_final_stop(normalize(typed)))
    }

    /// Reads a cell, or a column as `4` or `column 4`.
    pub(super) fn parse(words: &[String]) -> Option<Self> {
        let is_lead = |word: &str| ["col", "column", "drop"].contains(&&*word.to_lowercase());
        match words {
            [word] if let Some(column) = whole_number(word) => Some(Self::Column(column)),
            [lead, word] if is_lead(lead) => whole_number(word).map(Self::Column),
            _ => Self::parse_cell(words),
        }
    }

    /// Reads `b2`, `b 2`, `1-1`, or two numbers.
    pub(super) fn parse_cell(words: &[String]) -> Option<Self> {
        let numbers = |row: &str, col: &str| {
            Some(Self::Numbers(Coordinates { row: whole_number(row)?, col: whole_number(col)? }))
        };
        match words {
            [col, rank] if col.len() == 1 && col.starts_with(char::is_alphabetic) => {
                Self::letter(&format!("{col}{rank}"))
            }
            [row, col] => numbers(row, col),
            [word] if let Some((row, col)) = word.split_once(['-', '–', '/']) => {
                numbers(row, col)
            }
            [word] => Self::letter(word),
            _ => None,
        }
    }

    /// Reads cells in letter notation that are run together, such as `h8i9j10`.
    pub(super) fn letters(word: &str) -> Option<Vec<Self>> {
        let starts = word.match_indices(|c: char| c.is_ascii_alphabetic()).map(|(at, _)| at);
        let bounds: Vec<usize> = starts.chain([word.len()]).collect();
        let cells = bounds.windows(2).map(|pair| Self::letter(&word[pair[0]..pair[1]]));
        (bounds[0] == 0).then(|| cells.collect())?
    }

    fn letter(word: &str) -> Option<Self> {
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = word.get(1..).filter(|rest| rest.starts_with(char::is_numeric))?;
        let rank = whole_number(digits)?.try_into().ok()?;
        Some(Self::Letter { col: letter.to_ascii_lowercase() - b'a', rank })
    }

    /// What this means on a board of `size`.
    pub fn on(self, size: Size) -> Target {
        match self {
            Self::Numbers(at) => at.into(),
            Self::Letter { col, rank } => {
                Coordinates { row: i64::from(size.rows) - i64::from(rank), col: col.into() }.into()
            }
            Self::Column(number) => Target::Column(number.saturating_sub(1)),
        }
    }
}

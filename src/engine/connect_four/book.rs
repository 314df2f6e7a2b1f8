//! The opening book, which has the exact scores of positions that take long to solve.
//!
//! Its file is a sorted list of 64-bit big-endian numbers, which the program in `lab/` writes. Each has the key of
//! a position or of its mirror image, whichever is less, then the plies to the end, and then a best column.

use crate::engine::Score;
use crate::rules::connect_four::{COLUMNS, ConnectFour};

/// The bits for the plies to the end. They are odd for a win, even for a loss, and 0 for a draw.
const PLIES_BITS: u8 = 6;
const COLUMN_BITS: u8 = 3;
const KEY_SHIFT: u8 = PLIES_BITS + COLUMN_BITS;

#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [[u8; 8]]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    /// A best column. The book goes on after this one, and not after others that are as good.
    pub column: u8,
}

impl Book<'_> {
    /// The book has every position with up to so many discs that `expert` can meet in a game of its own.
    pub const REPERTOIRE_PLIES: usize = 10;
    pub const BUILT_IN: Book<'static> = Book(include_bytes!("book.bin").as_chunks().0);

    pub fn get(self, position: ConnectFour) -> Option<Entry> {
        let key = position.shared_key();
        let index = self.0.binary_search_by_key(&key, |&it| u64::from_be_bytes(it) >> KEY_SHIFT);
        let number = u64::from_be_bytes(self.0[index.ok()?]);
        let score = match (number >> COLUMN_BITS) as u8 % (1 << PLIES_BITS) {
            0 => Score::DRAW,
            plies if plies % 2 == 1 => Score::win_at(plies),
            plies => Score::loss_at(plies),
        };
        Some(Entry { score, column: as_keyed(number as u8 % (1 << COLUMN_BITS), position) })
    }
}

#[cfg(feature = "lab")]
impl Entry {
    pub fn encode(self, position: ConnectFour) -> [u8; 8] {
        let plies = u64::from(self.score.plies().unwrap_or(0));
        let column = u64::from(as_keyed(self.column, position));
        (position.shared_key() << KEY_SHIFT | plies << COLUMN_BITS | column).to_be_bytes()
    }
}

/// Mirrors a column if the book keeps the position's mirror image.
fn as_keyed(column: u8, position: ConnectFour) -> u8 {
    if position.shared_key() == position.key() { column } else { COLUMNS - 1 - column }
}

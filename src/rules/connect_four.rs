//! The rules of Connect Four.
//!
//! A set of cells has seven bits for each column, from the bottom up. The seventh is no cell, so that no line runs
//! on into the next column.

use super::{Mark, Outcome};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
/// The distance in bits to the next cell of a row.
pub const ACROSS: u32 = ROWS as u32 + 1;
/// The distances to the next cell along a row and along each diagonal.
pub const SIDEWAYS: [u32; 3] = [ACROSS, ACROSS - 1, ACROSS + 1];
pub const BOTTOM_ROW: u64 = ((1 << (ACROSS * COLUMNS as u32)) - 1) / ((1 << ACROSS) - 1);
pub const BOARD: u64 = BOTTOM_ROW * column(0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    /// The discs of the side to move.
    own: u64,
    all: u64,
}

/// The cells of a column, which is counted from 0 at the left.
pub const fn column(index: u8) -> u64 {
    ((1 << ROWS) - 1) << (ACROSS * index as u32)
}

#[inline(always)]
pub fn has_four(discs: u64) -> bool {
    let starts = |step: u32| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    };
    SIDEWAYS.iter().fold(starts(1), |found, &step| found | starts(step)) != 0
}

impl ConnectFour {
    /// Plays moves that are written as columns from 1, such as `4453`, if all of them are legal.
    pub fn from_columns(moves: &str) -> Option<Self> {
        moves.chars().try_fold(Self::default(), |position, digit| {
            position.dropped(digit.to_digit(10)?.checked_sub(1)? as u8)
        })
    }

    /// The position after a disc is dropped into a column, unless that is full or the game is over.
    pub fn dropped(self, index: u8) -> Option<Self> {
        let is_open = index < COLUMNS && self.outcome().is_none();
        let cell = if is_open { self.playable() & column(index) } else { 0 };
        (cell != 0).then(|| self.with_disc(cell))
    }

    /// The position after a disc has landed in one of the [`Self::playable`] cells.
    #[inline(always)]
    pub fn with_disc(self, cell: u64) -> Self {
        Self { own: self.opposing(), all: self.all | cell }
    }

    pub fn to_move(self) -> Mark {
        if self.all.count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if has_four(self.opposing()) {
            Some(Outcome::Win(self.to_move().other()))
        } else {
            (self.all == BOARD).then_some(Outcome::Draw)
        }
    }

    /// The discs of the side to move.
    pub fn own(self) -> u64 {
        self.own
    }

    pub fn opposing(self) -> u64 {
        self.own ^ self.all
    }

    pub fn empty(self) -> u64 {
        BOARD ^ self.all
    }

    /// The lowest empty cell of each column.
    pub fn playable(self) -> u64 {
        (self.all + BOTTOM_ROW) & BOARD
    }

    /// A number below 2⁴⁹ that no other position has. It is never 0.
    pub fn key(self) -> u64 {
        self.own + self.all + BOTTOM_ROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn perft(position: ConnectFour, plies: u8) -> u64 {
        let children = (0..COLUMNS).filter_map(|index| position.dropped(index));
        if plies == 0 { 1 } else { children.map(|child| perft(child, plies - 1)).sum() }
    }

    #[test]
    fn perft_has_the_known_counts() {
        let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|plies| perft(ConnectFour::default(), plies));
        assert_eq!(counts, [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
    }

    #[test]
    fn four_win_in_each_direction_and_end_the_game() {
        for moves in ["1212121", "1122334", "12234334544", "76654554344"] {
            let outcome = ConnectFour::from_columns(moves).unwrap().outcome();
            assert_eq!(outcome, Some(Outcome::Win(Mark::X)), "{moves}");
        }
        for illegal in ["12121217", "1111111", "0", "8", "4 4"] {
            assert_eq!(ConnectFour::from_columns(illegal), None, "{illegal}");
        }
    }
}

//! The rules of Connect Four.
//!
//! A set of cells has seven bits for each column, from the bottom up. The seventh is no cell, so that no line runs
//! on into the next column.

use super::{Coordinates, Illegal, Mark, Move, Outcome, Position, Size};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
pub const SIZE: Size = Size { rows: ROWS, cols: COLUMNS };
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

/// The set of one cell.
pub const fn bit(cell: Move) -> u64 {
    1 << (ACROSS * cell.col as u32 + (ROWS - 1 - cell.row) as u32)
}

/// The cells of a set, in reading order.
pub fn cells(set: u64) -> impl Iterator<Item = Move> {
    SIZE.cells().filter(move |&cell| set & bit(cell) != 0)
}

#[inline(always)]
pub fn has_four(discs: u64) -> bool {
    let starts = |step: u32| starts_of_four(discs, step);
    SIDEWAYS.iter().fold(starts(1), |found, &step| found | starts(step)) != 0
}

/// The first disc of each four in one direction.
#[inline(always)]
pub fn starts_of_four(discs: u64, step: u32) -> u64 {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

impl ConnectFour {
    /// Plays moves that are written as columns from 1, such as `4453`, if all of them are legal.
    #[cfg(any(test, feature = "lab"))]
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

    /// The columns that have room for a disc, from the left.
    pub fn open_columns(self) -> impl Iterator<Item = u8> {
        (0..COLUMNS).filter(move |&index| self.playable() & column(index) != 0)
    }

    /// The cell where a disc would land in a column, unless that is full.
    pub fn landing(self, index: u8) -> Option<Move> {
        let height = (self.all & column(index)).count_ones() as u8;
        Some(Move { row: (ROWS - 1).checked_sub(height)?, col: index })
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

    /// The lesser of the keys of this position and of its mirror image.
    #[inline(always)]
    pub fn shared_key(self) -> u64 {
        self.key().min(self.mirrored_key())
    }

    pub fn is_symmetric(self) -> bool {
        self.key() == self.mirrored_key()
    }

    #[inline(always)]
    fn mirrored_key(self) -> u64 {
        let columns = (0..COLUMNS.into())
            .map(|index: u32| self.key() >> (ACROSS * index) & ((1 << ACROSS) - 1));
        columns.fold(0, |image, column| image << ACROSS | column)
    }
}

impl Position for ConnectFour {
    fn size(&self) -> Size {
        SIZE
    }

    fn mark_at(&self, cell: Move) -> Option<Mark> {
        let side = if self.own & bit(cell) != 0 { self.to_move() } else { self.to_move().other() };
        (self.all & bit(cell) != 0).then_some(side)
    }

    fn to_move(&self) -> Mark {
        if self.all.count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        if has_four(self.opposing()) {
            Some(Outcome::Win(self.to_move().other()))
        } else {
            (self.all == BOARD).then_some(Outcome::Draw)
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        cells(if self.outcome().is_none() { self.playable() } else { 0 })
    }

    fn after(&self, legal: Move) -> Self {
        self.with_disc(bit(legal))
    }

    fn winning_cells(&self) -> Vec<Move> {
        let along = |step: u32| {
            let starts = starts_of_four(self.opposing(), step);
            (0..4).fold(0, |line, disc| line | starts << (disc * step))
        };
        cells(SIDEWAYS.iter().fold(along(1), |found, &step| found | along(step))).collect()
    }

    fn why_illegal(&self, cell: Move) -> Illegal {
        self.landing(cell.col).map_or(Illegal::FullColumn(cell), Illegal::LandsOn)
    }

    fn cell_in_column(&self, column: i64) -> Result<Move, Illegal> {
        let top = SIZE.cell(Coordinates { row: 0, col: column }).ok_or(Illegal::OffBoard)?;
        Ok(self.landing(top.col).unwrap_or(top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Target;

    fn perft(position: ConnectFour, plies: u8) -> u64 {
        let children = position.legal_moves().map(|cell| position.after(cell));
        if plies == 0 { 1 } else { children.map(|child| perft(child, plies - 1)).sum() }
    }

    #[test]
    fn perft_has_the_known_counts() {
        let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|plies| perft(ConnectFour::default(), plies));
        assert_eq!(counts, [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
    }

    #[test]
    fn a_column_or_the_cell_where_its_disc_lands_is_a_move_and_nothing_else_is() {
        let position = ConnectFour::from_columns("1111114").unwrap();
        let landing = Move { row: 4, col: 3 };
        assert_eq!(
            [Target::Column(3), landing.into()].map(|it| position.check(it)),
            [Ok(landing); 2]
        );
        for (target, why) in [
            (Target::Column(0), Illegal::FullColumn(Move { row: 0, col: 0 })),
            (Target::Column(7), Illegal::OffBoard),
            (Target::Column(-1), Illegal::OffBoard),
            (Move { row: 3, col: 3 }.into(), Illegal::LandsOn(landing)),
            (Move { row: 5, col: 3 }.into(), Illegal::LandsOn(landing)),
        ] {
            assert_eq!(position.check(target), Err(why));
        }
    }

    #[test]
    fn every_disc_of_a_winning_line_is_named() {
        let won = ConnectFour::from_columns("112244553").unwrap();
        assert_eq!(won.winning_cells(), [0, 1, 2, 3, 4].map(|col| Move { row: 5, col }));
        assert_eq!(won.legal_moves().count(), 0);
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

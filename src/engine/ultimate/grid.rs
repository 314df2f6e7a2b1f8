//! The search's own board.

use super::big_board::BigBoard;
use super::set::{has_line, members};
use super::small_board::{Facts, SmallBoard};
use crate::rules::{Mark, Move, Position, Ultimate};

/// A move, as a board and a place in it, each 0-8 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub board: u8,
    pub place: u8,
}

impl From<Move> for Step {
    fn from(Move { row, col }: Move) -> Self {
        Self { board: row / 3 * 3 + col / 3, place: row % 3 * 3 + col % 3 }
    }
}

impl From<Step> for Move {
    fn from(Step { board, place }: Step) -> Self {
        Self { row: board / 3 * 3 + place / 3, col: board % 3 * 3 + place % 3 }
    }
}

impl From<u16> for Step {
    fn from(packed: u16) -> Self {
        let [board, place] = packed.to_le_bytes();
        Self { board, place }
    }
}

impl From<Step> for u16 {
    fn from(Step { board, place }: Step) -> Self {
        Self::from_le_bytes([board, place])
    }
}

/// A position as the search keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    boards: [SmallBoard; 9],
    pub big: BigBoard,
}

/// What a move does: to the facts of its small board, and to the large board.
#[derive(Clone, Copy)]
pub struct Change {
    pub board: u8,
    pub old: Facts,
    pub new: Facts,
    pub big: BigBoard,
}

impl Grid {
    pub fn new(position: &Ultimate) -> Self {
        let mut boards = [SmallBoard::default(); 9];
        for cell in position.size().cells() {
            let Step { board, place } = cell.into();
            if let Some(mark) = position.mark_at(cell) {
                boards[usize::from(board)] = boards[usize::from(board)].with(mark, place);
            }
        }
        let mut big = BigBoard::empty(position.to_move());
        for (board, filling) in (0..).zip(boards) {
            big = big.with(board, filling.facts());
        }
        big.in_play = position.board_in_play().map_or(big.open, |b| 1 << (b.row * 3 + b.col));
        Self { boards: boards.map(SmallBoard::canonical), big }
    }

    #[inline(always)]
    pub fn facts(&self, board: u8) -> Facts {
        self.boards[usize::from(board)].facts()
    }

    #[cfg(test)]
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        members(self.big.in_play).flat_map(|board| {
            members(self.facts(board).playable()).map(move |place| Step { board, place })
        })
    }

    /// Whether there is only one legal move.
    #[inline(always)]
    pub fn is_forced(&self) -> bool {
        let in_play = self.big.in_play;
        in_play.is_power_of_two()
            && self.facts(in_play.trailing_zeros() as u8).playable().is_power_of_two()
    }

    /// The number of free cells in open boards. The game cannot last more moves than this.
    pub fn playable_cells(&self) -> u8 {
        members(self.big.open).map(|board| self.facts(board).playable().count_ones() as u8).sum()
    }

    #[inline(always)]
    pub fn change(&self, Step { board, place }: Step) -> Change {
        let filling = self.boards[usize::from(board)];
        let new = filling.with(self.big.to_move, place).facts();
        Change {
            board,
            old: filling.facts(),
            new,
            big: self.big.with(board, new).sending_to(place),
        }
    }

    #[inline(always)]
    pub fn after(&self, step: Step) -> Self {
        let filling = self.boards[usize::from(step.board)].with(self.big.to_move, step.place);
        let mut boards = self.boards;
        boards[usize::from(step.board)] = filling.canonical();
        Self { boards, big: self.change(step).big }
    }

    pub fn wins_board(&self, Step { board, place }: Step) -> bool {
        self.facts(board).captures(self.big.to_move) & 1 << place != 0
    }

    /// Whether the opponent would win the small board by playing here.
    pub fn blocks_board(&self, Step { board, place }: Step) -> bool {
        self.facts(board).captures(self.big.to_move.other()) & 1 << place != 0
    }

    /// Whether the move gives its maker a new cell at which to win the small board.
    pub fn threatens_board(&self, step: Step) -> bool {
        let Change { old, new, .. } = self.change(step);
        new.captures(self.big.to_move) & !old.captures(self.big.to_move) != 0
    }

    /// Whether `side` would win the game by winning this small board.
    pub fn is_decisive_for(&self, side: Mark, board: u8) -> bool {
        let won = if side == self.big.to_move { self.big.mover.won } else { self.big.opponent.won };
        has_line(won | 1 << board)
    }

    pub fn wins_game(&self, step: Step) -> bool {
        self.wins_board(step) && self.is_decisive_for(self.big.to_move, step.board)
    }

    pub fn key(&self) -> u64 {
        let mix = |key: u64, word: u64| {
            let product = (key ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            (product ^ product >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
        };
        let pack = |four: &[SmallBoard]| four.iter().fold(0, |word, b| word << 16 | u64::from(b.0));
        let turn = u64::from(self.big.in_play) << 1 | self.big.to_move as u64;
        let rest = pack(&self.boards[8..]) << 32 | turn;
        [pack(&self.boards[..4]), pack(&self.boards[4..8]), rest].into_iter().fold(0, mix)
    }
}

//! The search's own board, which keeps up to date whatever the evaluation reads.

use super::set::{ALL, Set, completions, has_line, members};
use super::small_board::SmallBoard;
use crate::rules::{Mark, Move, Position, Ultimate};

/// An index past the nine boards, where both claims stay zero.
pub const NO_BOARD: usize = 9;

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

/// A position as the search keeps it. Each pair holds a value for X and one for O.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub boards: [SmallBoard; 9],
    pub claims: [[f32; 2]; NO_BOARD + 1],
    won: [Set; 2],
    /// The boards that a side has won or still could.
    winnable: [Set; 2],
    /// The boards that a side could win with one move.
    pub capturable: [Set; 2],
    open: Set,
    /// The boards that the next move may go in.
    pub in_play: Set,
    /// The number of free cells in open boards. The game cannot last more moves than this.
    pub playable_cells: u8,
    pub to_move: Mark,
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
        let mut grid = Self {
            boards: Default::default(),
            claims: [[0.0; 2]; NO_BOARD + 1],
            won: [0; 2],
            winnable: [ALL; 2],
            capturable: [0; 2],
            open: ALL,
            in_play: ALL,
            playable_cells: 81,
            to_move: position.to_move(),
        };
        for (board, filling) in (0..).zip(boards) {
            grid.fill(board, filling);
        }
        grid.in_play = position.board_in_play().map_or(grid.open, |b| 1 << (b.row * 3 + b.col));
        grid
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        members(self.in_play).flat_map(|board| {
            members(self.boards[usize::from(board)].facts().playable)
                .map(move |place| Step { board, place })
        })
    }

    pub fn after(&self, step: Step) -> Self {
        let mut next = *self;
        next.play(step);
        next
    }

    /// Makes a move in place. The search calls this on a copy of its own, because [`Self::after`]
    /// copies twice, which stalls the CPU.
    pub fn play(&mut self, Step { board, place }: Step) {
        self.fill(board, self.boards[usize::from(board)].with(self.to_move, place));
        let sent_to = self.open & 1 << place;
        self.in_play = if sent_to == 0 { self.open } else { sent_to };
        self.to_move = self.to_move.other();
    }

    pub fn wins_board(&self, Step { board, place }: Step) -> bool {
        self.boards[usize::from(board)].facts().captures[self.to_move as usize] & 1 << place != 0
    }

    pub fn wins_game(&self, step: Step) -> bool {
        self.wins_board(step) && has_line(self.won[self.to_move as usize] | 1 << step.board)
    }

    pub fn can_win_at_once(&self) -> bool {
        let mover = self.to_move as usize;
        completions(self.won[mover]) & self.capturable[mover] & self.in_play != 0
    }

    /// Whether no line of boards is left to either side, which makes the game a draw.
    pub fn is_dead(&self) -> bool {
        !has_line(self.winnable[0]) && !has_line(self.winnable[1])
    }

    pub fn key(&self) -> u64 {
        let mix = |key: u64, word: u64| {
            let product = (key ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            (product ^ product >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
        };
        let pack = |four: &[SmallBoard]| four.iter().fold(0, |word, b| word << 16 | u64::from(b.0));
        let rest =
            pack(&self.boards[8..]) << 32 | u64::from(self.in_play) << 1 | self.to_move as u64;
        [pack(&self.boards[..4]), pack(&self.boards[4..8]), rest].into_iter().fold(0, mix)
    }

    fn fill(&mut self, board: u8, filling: SmallBoard) {
        let facts = filling.facts();
        let index = usize::from(board);
        self.playable_cells -= self.boards[index].facts().playable_count - facts.playable_count;
        self.boards[index] = filling;
        self.claims[index] = facts.claims;
        for side in 0..2 {
            self.winnable[side] &= !(Set::from(facts.claims[side] == 0.0) << board);
            self.capturable[side] &= !(1 << board);
            self.capturable[side] |= Set::from(facts.captures[side] != 0) << board;
        }
        if facts.playable == 0 {
            self.open &= !(1 << board);
            for mark in Mark::BOTH.into_iter().filter(|&mark| facts.claims[mark as usize] > 0.0) {
                self.won[mark as usize] |= 1 << board;
                self.boards[index] = SmallBoard::won_by(mark);
            }
        }
    }
}

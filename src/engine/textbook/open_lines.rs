//! The textbook heuristic: the lines still open to me, less those still open to you.

use super::tree::Points;
use crate::rules::{Board, Coordinates, Mark, Move, Outcome, Position, Size};

const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// Of the classic board, and of each small board in ultimate.
const SIDE: u8 = 3;

/// Sixteen bits a row.
#[derive(Clone, Copy, Default)]
struct Cells([u64; 4]);

impl Cells {
    fn with(mut self, cell: Move) -> Self {
        self.0[usize::from(cell.row / 4)] |= 1 << (cell.row % 4 * 16 + cell.col);
        self
    }

    fn meets(&self, other: &Self) -> bool {
        (0..4).fold(0, |both, word| both | self.0[word] & other.0[word]) != 0
    }
}

/// Every line of one kind of board. In ultimate these are the lines within the small boards, and a
/// board that is won counts as filled with its winner's marks.
pub struct OpenLines(Vec<Cells>);

impl OpenLines {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let length = if let Board::KInARow(position) = board { position.shape().k() } else { SIDE };
        let is_nested = matches!(board, Board::Ultimate(_));
        let from = |start: Move| {
            let lines = DIRECTIONS.into_iter().filter_map(move |to| line(size, start, to, length));
            lines.filter(move |line| {
                !is_nested || line.iter().all(|&cell| small_board(cell) == small_board(start))
            })
        };
        let as_set = |line: Vec<Move>| line.into_iter().fold(Cells::default(), Cells::with);
        Self(size.cells().flat_map(from).map(as_set).collect())
    }

    /// No estimate is further from zero.
    pub fn most(&self) -> Points {
        self.0.len() as Points
    }

    pub fn estimate(&self, board: &Board, me: Mark) -> Points {
        let held = held(board);
        let (mine, yours) = (held[me as usize], held[me.other() as usize]);
        let lead =
            |line: &Cells| Points::from(line.meets(&mine)) - Points::from(line.meets(&yours));
        self.0.iter().map(lead).sum()
    }

    /// How many lines through `cell` are still open to `mark`.
    pub fn through(&self, board: &Board, cell: Move, mark: Mark) -> usize {
        let (cell, blocked) = (Cells::default().with(cell), held(board)[mark.other() as usize]);
        self.0.iter().filter(|line| line.meets(&cell) && !line.meets(&blocked)).count()
    }
}

fn line(size: Size, start: Move, (down, across): (i64, i64), length: u8) -> Option<Vec<Move>> {
    let Coordinates { row, col } = start.into();
    let cell = |step| size.cell(Coordinates { row: row + step * down, col: col + step * across });
    (0..length.into()).map(cell).collect()
}

fn small_board(cell: Move) -> Move {
    Move { row: cell.row / SIDE, col: cell.col / SIDE }
}

fn held(board: &Board) -> [Cells; 2] {
    let mut held = [Cells::default(); 2];
    for cell in board.size().cells() {
        let owner = match board {
            Board::Ultimate(position)
                if let Some(Outcome::Win(winner)) = position.board_outcome(small_board(cell)) =>
            {
                Some(winner)
            }
            _ => board.mark_at(cell),
        };
        if let Some(owner) = owner {
            held[owner as usize] = held[owner as usize].with(cell);
        }
    }
    held
}

//! The games that are made of 3x3 boards. They are searched by trying every move.

use std::collections::VecDeque;

use super::{Cell, Game};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn has_line(holds: impl Fn(usize) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&place| holds(place)))
}

#[derive(Clone, Default)]
pub struct Vanishing {
    /// The marks of the side to move and of the other, the oldest first.
    marks: [VecDeque<Cell>; 2],
}

impl Game for Vanishing {
    fn moves(&self) -> Vec<Cell> {
        let cells = (0..9).map(|place| (place / 3, place % 3));
        cells.filter(|cell| !self.marks.iter().any(|marks| marks.contains(cell))).collect()
    }

    fn play(&mut self, cell: Cell) -> bool {
        self.marks.swap(0, 1);
        let marks = &mut self.marks[1];
        marks.push_back(cell);
        if marks.len() > 3 {
            marks.pop_front();
        }
        has_line(|place| marks.contains(&(place / 3, place % 3)))
    }
}

#[derive(Clone, Default)]
pub struct Ultimate {
    /// The owner of each place of each small board.
    owners: [[Option<bool>; 9]; 9],
    winners: [Option<bool>; 9],
    sent_to: Option<usize>,
    mover: bool,
}

impl Ultimate {
    fn is_open(&self, board: usize) -> bool {
        self.winners[board].is_none() && self.owners[board].contains(&None)
    }
}

impl Game for Ultimate {
    fn moves(&self) -> Vec<Cell> {
        let boards = match self.sent_to.filter(|&board| self.is_open(board)) {
            Some(board) => board..board + 1,
            None => 0..9,
        };
        let mut cells = Vec::new();
        for board in boards.filter(|&board| self.is_open(board)) {
            for place in (0..9).filter(|&place| self.owners[board][place].is_none()) {
                cells.push((board / 3 * 3 + place / 3, board % 3 * 3 + place % 3));
            }
        }
        cells.sort_unstable();
        cells
    }

    fn play(&mut self, (row, col): Cell) -> bool {
        let (board, place) = (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3);
        let mover = Some(self.mover);
        self.owners[board][place] = mover;
        self.sent_to = Some(place);
        self.mover = !self.mover;
        if !has_line(|place| self.owners[board][place] == mover) {
            return false;
        }
        self.winners[board] = mover;
        has_line(|board| self.winners[board] == mover)
    }
}

//! The textbook heuristic: the lines still open to me, less those still open to you.

use super::Points;
use crate::rules::{AnyPosition, Mark, Move, Outcome, Position, Shape};

/// The four directions of a line, as steps in rows and columns.
const DIRECTIONS: [(u8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// The side of each small board in ultimate.
const SIDE: u8 = 3;

/// A set of cells: one bit per column in each row.
type Cells = [u32; *Shape::SIDES.end() as usize];

/// Every line of one kind of board. In ultimate these are the lines within the small boards, and a
/// board that is won counts as filled with its winner's marks.
pub struct OpenLines {
    length: u8,
    /// The cells at which a line begins, for each direction.
    starts: [Cells; DIRECTIONS.len()],
}

impl OpenLines {
    pub fn of(position: &AnyPosition) -> Self {
        let length = position.variant().shape.k();
        let is_nested = matches!(position, AnyPosition::Ultimate(_));
        let starts = DIRECTIONS.map(|(down, across)| {
            let fits = |&start: &Move| {
                let direction = (down.into(), across.into());
                let end = position.size().step(start, direction, (length - 1).into());
                end.is_some_and(|end| !is_nested || small_board(end) == small_board(start))
            };
            position.size().cells().filter(fits).fold(Cells::default(), with)
        });
        Self { length, starts }
    }

    /// The number of lines on the board. No estimate is further from zero.
    pub fn most(&self) -> Points {
        self.avoiding(&Cells::default())
    }

    pub fn estimate(&self, position: &AnyPosition, me: Mark) -> Points {
        let held = held(position);
        self.avoiding(&held[me.other() as usize]) - self.avoiding(&held[me as usize])
    }

    /// Counts the lines through `cell` that are still open to `mark`.
    pub fn through(&self, position: &AnyPosition, cell: Move, mark: Mark) -> u32 {
        let blocked = held(position)[mark.other() as usize];
        self.avoiding(&blocked).abs_diff(self.avoiding(&with(blocked, cell)))
    }

    /// Counts the open lines that each lack just one of `mark`'s marks.
    pub fn threats(&self, position: &AnyPosition, mark: Mark) -> Points {
        let held = held(position);
        self.count(|band| {
            let mut whole = u32::MAX;
            let mut one_short = 0;
            for own in band.steps(&held[mark as usize]) {
                (whole, one_short) = (whole & own, one_short & own | whole & !own);
            }
            one_short & band.avoiding(&held[mark.other() as usize])
        })
    }

    fn avoiding(&self, blocked: &Cells) -> Points {
        self.count(|band| band.avoiding(blocked))
    }

    fn count(&self, select: impl Fn(Band) -> u32) -> Points {
        let mut count = 0;
        for (starts, direction) in self.starts.iter().zip(DIRECTIONS) {
            for (row, &starts) in starts.iter().enumerate().filter(|&(_, &any)| any != 0) {
                count +=
                    (starts & select(Band { row, direction, length: self.length })).count_ones();
            }
        }
        count as Points
    }
}

/// The parallel lines that begin in one row, one bit for each.
#[derive(Clone, Copy)]
struct Band {
    row: usize,
    direction: (u8, i8),
    length: u8,
}

impl Band {
    /// The lines whose first cell is in `cells`, then those whose second is, and so on.
    fn steps(self, cells: &Cells) -> impl Iterator<Item = u32> {
        let (down, across) = self.direction;
        (0..self.length).map(move |step| {
            match (cells[self.row + usize::from(step * down)], across) {
                (row, 1) => row >> step,
                (row, 0) => row,
                (row, _) => row << step,
            }
        })
    }

    fn avoiding(self, blocked: &Cells) -> u32 {
        !self.steps(blocked).fold(0, |any, lines| any | lines)
    }
}

fn with(mut cells: Cells, cell: Move) -> Cells {
    cells[usize::from(cell.row)] |= 1 << cell.col;
    cells
}

fn small_board(cell: Move) -> Move {
    Move { row: cell.row / SIDE, col: cell.col / SIDE }
}

/// The cells that X holds, and those that O holds.
fn held(position: &AnyPosition) -> [Cells; 2] {
    let mut held = [Cells::default(); 2];
    for cell in position.size().cells() {
        let owner = match position {
            AnyPosition::Ultimate(position)
                if let Some(Outcome::Win(winner)) = position.board_outcome(small_board(cell)) =>
            {
                Some(winner)
            }
            _ => position.mark_at(cell),
        };
        if let Some(owner) = owner {
            held[owner as usize] = with(held[owner as usize], cell);
        }
    }
    held
}

//! A board as it is shown: what each cell holds, and what stands out.

use crate::i18n::Phrase;
use crate::rules::{AnyPosition, Labels, Mark, Move, Notation, Outcome, Position, Size};

/// The side of an ultimate game's small boards, and of the board that they make.
pub const NEST: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub mark: Option<Mark>,
    pub last: bool,
    pub winning: bool,
    /// Whether the mark vanishes with its owner's next move.
    pub fading: bool,
    /// Whether the next move may go here.
    pub open: bool,
    /// Whether the cell is empty, but forbidden to the side to move.
    pub forbidden: bool,
}

/// What is written in a cell.
#[derive(Clone, Debug)]
pub enum Note {
    /// A text of one character on a large board, and of up to five on a small one.
    Label(String),
    /// The place of a move in a game or in a line of play, from 1. On a large board in text it must be
    /// one digit.
    Step(u16, Mark),
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub size: Size,
    pub labels: Labels,
    fits_keypad: bool,
    cells: Vec<Cell>,
    /// The outcome of each small board of ultimate, in reading order. Other games have none.
    boards: Option<Vec<Option<Outcome>>>,
    /// The part that a player has picked, and will now pick a cell in.
    pub focus: Option<u8>,
    /// The cells that have buttons of their own, on a board that is too large to offer all.
    pub offered: Vec<Move>,
    pub notes: Vec<(Move, Note)>,
}

impl Grid {
    /// Makes the grid of a position. Unless the game is `live`, no cell is open.
    pub fn new(position: &AnyPosition, last: Option<Move>, live: bool, notation: Notation) -> Self {
        let winning = position.winning_cells();
        let open: Vec<Move> = if live { position.legal_moves().collect() } else { Vec::new() };
        let forbidden = if live { position.forbidden_moves() } else { Vec::new() };
        let fading = match position {
            AnyPosition::Vanishing(position) if live => {
                Mark::BOTH.map(|mark| position.next_to_vanish(mark))
            }
            _ => [None; 2],
        };
        let cell = |at: Move| Cell {
            mark: position.mark_at(at),
            last: last == Some(at),
            winning: winning.contains(&at),
            fading: fading.contains(&Some(at)),
            open: open.binary_search(&at).is_ok(),
            forbidden: forbidden.iter().any(|&(cell, _)| cell == at),
        };
        let boards = match position {
            AnyPosition::Ultimate(position) => Some(
                Size { rows: NEST, cols: NEST }
                    .cells()
                    .map(|at| position.board_outcome(at))
                    .collect(),
            ),
            _ => None,
        };
        Self {
            size: position.size(),
            labels: notation.on(position.variant()),
            fits_keypad: position.variant().fits_keypad(),
            cells: position.size().cells().map(cell).collect(),
            boards,
            focus: None,
            offered: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Each of a cell's notes, as text.
    pub fn notes_at(&self, at: Move) -> impl Iterator<Item = String> {
        self.notes.iter().filter(move |(cell, _)| *cell == at).map(|(_, note)| match note {
            Note::Label(text) => text.clone(),
            Note::Step(number, _) => number.to_string(),
        })
    }

    /// Whether the board is shown as text in a frame, with a button for each move.
    pub fn fits_keypad(&self) -> bool {
        self.fits_keypad
    }

    pub fn is_nested(&self) -> bool {
        self.boards.is_some()
    }

    pub fn cell(&self, at: Move) -> Cell {
        self.cells[usize::from(at.row) * usize::from(self.size.cols) + usize::from(at.col)]
    }

    pub fn cells(&self) -> impl Iterator<Item = (Move, Cell)> {
        self.size.cells().zip(self.cells.iter().copied())
    }

    /// The numbers of the board's parts. A board that is too large for buttons is played part by
    /// part: by rows, or by small boards.
    pub fn parts(&self) -> std::ops::Range<u8> {
        0..if self.is_nested() { NEST * NEST } else { self.size.rows }
    }

    pub fn part_of(&self, at: Move) -> u8 {
        if self.is_nested() { at.row / NEST * NEST + at.col / NEST } else { at.row }
    }

    pub fn part(&self, part: u8) -> impl Iterator<Item = (Move, Cell)> {
        self.cells().filter(move |&(at, _)| self.part_of(at) == part)
    }

    pub fn is_open(&self, part: u8) -> bool {
        self.part(part).any(|(_, cell)| cell.open)
    }

    /// The outcome of a small board of ultimate, if it has ended.
    pub fn outcome_of(&self, part: u8) -> Option<Outcome> {
        *self.boards.as_ref()?.get(usize::from(part))?
    }
}

/// Names one of ultimate's small boards, with its rows and columns.
pub fn small_board(Move { row, col }: Move, labels: Labels) -> Phrase {
    let ends = |index: u8| [index * NEST, index * NEST + NEST - 1];
    let [top, bottom] = ends(row).map(|row| labels.row(row));
    let [left, right] = ends(col).map(|col| labels.col(col));
    Phrase::new("small-board")
        .number("board", row * NEST + col)
        .text("rows", format!("{}-{}", top.min(bottom), top.max(bottom)))
        .text("cols", format!("{left}-{right}"))
}

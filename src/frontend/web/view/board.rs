//! A position, with all that a board marks on it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::picture::{Cell, Grid, Note};
use crate::rules::notation::in_letters;
use crate::rules::{Mark, Move, Outcome, Size};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub enum Side {
    X,
    O,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Outcome)]
pub enum OutcomeView {
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
}

/// A position. A cell is named by a letter for its column from the left, and its row from 1 at the bottom.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = Board)]
pub struct BoardView {
    /// The rows from the top, with `X`, `O` or `.` for each cell.
    board: Vec<String>,
    /// The cells in which the next mark may go.
    pub legal: Vec<String>,
    /// The cell of the last move.
    pub last: Option<String>,
    /// The cells of the lines that have won.
    winning: Vec<String>,
    /// The marks that vanish with their owner's next move.
    fading: Vec<String>,
    /// The empty cells that renju forbids to X, when X is to move.
    forbidden: Vec<String>,
    /// Whether a mark falls to the lowest empty cell of its column. A move may then be just its column, from 1.
    has_gravity: bool,
    /// The small boards of ultimate, in reading order. Other games have none.
    small_boards: Vec<SmallBoard>,
    /// What the coach writes on the board.
    pub notes: Vec<NoteView>,
}

#[derive(Serialize, ToSchema)]
struct SmallBoard {
    outcome: Option<OutcomeView>,
    /// Whether the next mark may go in this board.
    is_open: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Note)]
pub struct NoteView {
    cell: String,
    text: String,
    /// The side whose move this is, if the text is the number of a move in a line of play.
    mark: Option<Side>,
}

pub fn cell_name(size: Size, cell: Move) -> String {
    in_letters(cell, size)
}

impl From<Mark> for Side {
    fn from(mark: Mark) -> Self {
        [Self::X, Self::O][mark.index()]
    }
}

impl From<Outcome> for OutcomeView {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(mark) => [Self::X, Self::O][mark.index()],
            Outcome::Draw => Self::Draw,
        }
    }
}

impl From<&Grid> for BoardView {
    fn from(grid: &Grid) -> Self {
        let name = |at| cell_name(grid.size, at);
        let cells = |is_wanted: fn(Cell) -> bool| {
            grid.cells().filter(move |&(_, cell)| is_wanted(cell)).map(|(at, _)| name(at))
        };
        let row = |row| {
            let marks = (0..grid.size.cols).map(|col| grid.cell(Move { row, col }).mark);
            marks.map(|mark| mark.map_or(".", Mark::name)).collect()
        };
        let small_board = |part| SmallBoard {
            outcome: grid.outcome_of(part).map(OutcomeView::from),
            is_open: grid.is_open(part),
        };
        Self {
            board: (0..grid.size.rows).map(row).collect(),
            legal: cells(|it| it.open).collect(),
            last: cells(|it| it.last).next(),
            winning: cells(|it| it.winning).collect(),
            fading: cells(|it| it.fading).collect(),
            forbidden: cells(|it| it.forbidden).collect(),
            has_gravity: grid.labels.is_by_column,
            small_boards: if grid.is_nested() {
                grid.parts().map(small_board).collect()
            } else {
                Vec::new()
            },
            notes: grid.notes.iter().map(|(at, note)| NoteView::new(name(*at), note)).collect(),
        }
    }
}

impl BoardView {
    /// The same position, on a board that takes no move.
    pub fn read_only(self) -> Self {
        Self { legal: Vec::new(), ..self }
    }
}

impl NoteView {
    fn new(cell: String, note: &Note) -> Self {
        match note {
            // In text, angle brackets point at the coach's choice. A page has other means.
            Note::Label(text) => {
                Self { cell, text: text.trim_matches(['<', '>']).into(), mark: None }
            }
            Note::Step(number, mark) => {
                Self { cell, text: number.to_string(), mark: Some((*mark).into()) }
            }
        }
    }
}

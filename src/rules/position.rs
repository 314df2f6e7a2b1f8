//! What the positions of every variant have in common.

use super::{Forbidden, Mark, Move, Outcome, Size, Target};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    OffBoard,
    /// Only a column was named, in a game without gravity.
    NoRow,
    Taken(Move),
    /// In Ultimate, the move must go in another small board, whose row and column are 0-2.
    WrongBoard {
        in_play: Move,
    },
    /// In Ultimate, a free move went to a small board that is won or full.
    ClosedBoard,
    /// The column of this cell has no room for a disc.
    FullColumn(Move),
    /// A disc in that column would land on this cell, and not on the one that was named.
    LandsOn(Move),
    Forbidden(Move, Forbidden),
}

/// The first move of a list that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// The move's place in the list, counted from 1.
    pub number: usize,
    pub at: Target,
    pub why: Illegal,
}

/// The state of a board under one set of rules.
pub trait Position: Clone {
    fn size(&self) -> Size;

    fn mark_at(&self, cell: Move) -> Option<Mark>;

    fn to_move(&self) -> Mark;

    /// The outcome, or `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves in reading order. There are none once the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Move>;

    /// Whether a cell of the board is one of [`Self::legal_moves`].
    fn is_legal(&self, cell: Move) -> bool {
        self.legal_moves().any(|legal| legal == cell)
    }

    /// The position after one of [`Self::legal_moves`]. Other input goes through [`Self::check`].
    fn after(&self, legal: Move) -> Self;

    /// The cells of every completed line.
    fn winning_cells(&self) -> Vec<Move>;

    /// Why a cell of the board is not among the legal moves of a game that goes on.
    fn why_illegal(&self, cell: Move) -> Illegal {
        Illegal::Taken(cell)
    }

    /// The empty cells that a rule forbids to the side to move, in reading order.
    fn forbidden_moves(&self) -> Vec<(Move, Forbidden)> {
        Vec::new()
    }

    /// The cell that is meant by a column alone.
    fn cell_in_column(&self, _column: i64) -> Result<Move, Illegal> {
        Err(Illegal::NoRow)
    }

    /// Turns a target into a legal move, or says why it is not one.
    fn check(&self, at: Target) -> Result<Move, Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        let cell = match at {
            Target::Cell(at) => self.size().cell(at).ok_or(Illegal::OffBoard)?,
            Target::Column(column) => self.cell_in_column(column)?,
        };
        if self.is_legal(cell) { Ok(cell) } else { Err(self.why_illegal(cell)) }
    }

    /// Checks and plays a list of moves. It returns them, and the position after the last.
    fn replay(
        mut self,
        list: impl IntoIterator<Item = impl Into<Target>>,
    ) -> Result<(Vec<Move>, Self), IllegalMove> {
        let mut moves = Vec::new();
        for (number, at) in (1..).zip(list.into_iter().map(Into::into)) {
            let cell = self.check(at).map_err(|why| IllegalMove { number, at, why })?;
            self = self.after(cell);
            moves.push(cell);
        }
        Ok((moves, self))
    }

    /// The position after moves that are known to be legal.
    fn after_all(self, legal: &[Move]) -> Self {
        legal.iter().fold(self, |position, &cell| position.after(cell))
    }

    /// Each cell that holds a mark, in reading order.
    fn marks(&self) -> impl Iterator<Item = (Move, Mark)> {
        self.size().cells().filter_map(|cell| Some((cell, self.mark_at(cell)?)))
    }
}

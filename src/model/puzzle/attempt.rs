//! One person's attempt at one puzzle.

use super::PuzzleKey;
use crate::engine::puzzle::judge::{Verdict, judge, solution};
use crate::engine::puzzle::problem::Puzzle;
use crate::model::{Day, RatingChange};
use crate::rules::{AnyPosition, Move, Position};

/// The number of wrong moves that ends an attempt.
pub const TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub key: PuzzleKey,
    pub puzzle: Puzzle,
    /// The right moves so far, each with its reply. Once the attempt is over, it is a whole solution.
    pub line: Vec<Move>,
    pub misses: Vec<Miss>,
    pub state: State,
    /// What the first try did to the person's rating.
    pub rated: Option<RatingChange>,
}

/// A wrong move, and the length that the line had when it was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub ply: u8,
    pub cell: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Open,
    Solved,
    /// A daily puzzle was solved more than a day after its own, and counts for no streak.
    SolvedLate,
    Failed,
}

impl Attempt {
    pub fn new(key: PuzzleKey) -> Option<Self> {
        let puzzle = key.puzzle()?;
        Some(Self {
            key,
            puzzle,
            line: Vec::new(),
            misses: Vec::new(),
            state: State::Open,
            rated: None,
        })
    }

    pub fn position(&self) -> AnyPosition {
        self.puzzle.position().after_all(&self.line)
    }

    /// The moves from the empty board on.
    pub fn moves(&self) -> Vec<Move> {
        [&self.puzzle.moves[..], &self.line].concat()
    }

    pub fn ply(&self) -> u8 {
        self.line.len() as u8
    }

    /// The number of moves in which the solver must now win.
    pub fn moves_left(&self) -> u8 {
        self.puzzle.length.saturating_sub(self.ply() / 2)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved | State::SolvedLate)
    }

    /// Whether the first try has succeeded, or `None` while it goes on.
    pub fn first_try(&self) -> Option<bool> {
        let is_over = self.state != State::Open || !self.misses.is_empty();
        is_over.then(|| self.is_solved() && self.misses.is_empty())
    }

    /// Plays a legal move in an open attempt, which takes a search. A wrong move is taken back, and
    /// the same one again costs no further try.
    pub fn play(mut self, cell: Move, today: Day) -> (Self, Verdict) {
        let verdict = judge(&self.position(), cell, self.moves_left());
        let miss = Miss { ply: self.ply(), cell };
        match verdict {
            Verdict::Won => {
                let is_late = self.key.day().is_some_and(|day| day < today - 1);
                self.line.push(cell);
                self.state = if is_late { State::SolvedLate } else { State::Solved };
            }
            Verdict::Right(reply) => self.line.extend([cell, reply]),
            Verdict::Wrong(_) if self.misses.contains(&miss) => {}
            Verdict::Wrong(_) => self.misses.push(miss),
        }
        (if self.misses.len() < TRIES { self } else { self.give_up() }, verdict)
    }

    /// Ends an open attempt with the rest of the solution, which takes a search.
    pub fn give_up(mut self) -> Self {
        self.line.extend(solution(&self.position(), self.moves_left()));
        Self { state: State::Failed, ..self }
    }
}

/// An attempt, with all that its solver is told around it.
#[derive(Clone, Debug)]
pub struct PuzzleStatus {
    pub attempt: Attempt,
    /// The move that was just judged, and the position in which it was made.
    pub judged: Option<(AnyPosition, Move, Verdict)>,
    /// Whether that move had been tried before, and so has cost nothing.
    pub is_repeat: bool,
    /// The solver's rating now, which other puzzles may have changed since this one did.
    pub rating: i64,
    /// The solver's streak of days, and the time until the next daily puzzle.
    pub streak: u32,
    pub until_tomorrow: std::time::Duration,
}

//! One person's attempt at one puzzle.

use super::PuzzleKey;
use crate::engine::puzzle::judge::{Verdict, judge, solution};
use crate::engine::puzzle::problem::Puzzle;
use crate::model::{Day, RatingChange, Refusal};
use crate::rules::{AnyPosition, Move, Position};

/// The number of wrong moves and hints that ends an attempt.
pub const TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub key: PuzzleKey,
    pub puzzle: Puzzle,
    /// The right moves so far, each with its reply. Once the attempt is over, it is a whole solution.
    pub line: Vec<Move>,
    /// The wrong moves.
    pub misses: Vec<Try>,
    /// The right moves that the solver has asked to be shown.
    pub hints: Vec<Try>,
    pub state: State,
    /// What the first try did to the person's rating.
    pub rated: Option<RatingChange>,
}

/// A move that has cost a try, and the length that the line had then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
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
            hints: Vec::new(),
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

    /// The number of tries that wrong moves and hints have cost.
    pub fn tries_lost(&self) -> usize {
        self.misses.len() + self.hints.len()
    }

    /// Whether the first try has succeeded, or `None` while it goes on.
    pub fn first_try(&self) -> Option<bool> {
        let is_over = self.state != State::Open || self.tries_lost() > 0;
        is_over.then(|| self.is_solved() && self.tries_lost() == 0)
    }

    /// The move that a hint has shown in the present position.
    pub fn hint(&self) -> Option<Move> {
        self.hints.iter().find(|hint| hint.ply == self.ply()).map(|hint| hint.cell)
    }

    /// Whether there is a hint to be had. One costs a try, and must leave another.
    pub fn has_hint_left(&self) -> bool {
        self.state == State::Open && self.hint().is_none() && self.tries_lost() + 1 < TRIES
    }

    /// Only a practice puzzle can be skipped, since a day has no other.
    pub fn may_be_skipped(&self) -> bool {
        self.state == State::Open && self.key.day().is_none()
    }

    /// Shows the next right move of an open attempt, which takes a search. The same hint again costs nothing.
    pub fn with_hint(mut self) -> Result<Self, Refusal> {
        if self.has_hint_left() {
            let cell = solution(&self.position(), self.moves_left()).first().copied();
            self.hints.extend(cell.map(|cell| Try { ply: self.line.len() as u8, cell }));
        }
        if self.hint().is_some() { Ok(self) } else { Err(Refusal::NoTryForAHint) }
    }

    /// Plays a legal move in an open attempt, which takes a search. A wrong move is taken back, and
    /// the same one again costs no further try.
    pub fn play(mut self, cell: Move, today: Day) -> (Self, Verdict) {
        let verdict = judge(&self.position(), cell, self.moves_left());
        let miss = Try { ply: self.ply(), cell };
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
        (if self.tries_lost() < TRIES { self } else { self.give_up() }, verdict)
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
    /// Whether the solver has just skipped another puzzle for this one.
    pub follows_a_skip: bool,
    /// The solver's rating now, which other puzzles may have changed since this one did.
    pub rating: i64,
    /// The solver's streak of days, and the time until the next daily puzzle.
    pub streak: u32,
    pub until_tomorrow: std::time::Duration,
}

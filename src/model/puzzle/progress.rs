//! What a person's puzzles add up to: a rating, a streak of days, and a place in their community.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::puzzle::problem::Puzzle;
use crate::model::{Day, Named, RatingChange};

/// A newcomer is rated below the middle of the collection, so that their first puzzles encourage them.
const NEWCOMER: f64 = 1_100.0;
/// How unsure a puzzle's rating is, since it was fitted and not played for.
const PUZZLE_DEVIATION: f64 = 100.0;

/// A rating that is less sure than this stands below all the others, so that one lucky guess leads no leaderboard.
pub const ESTABLISHED_DEVIATION: f64 = 150.0;

/// A person's Glicko-2 rating. Their first try at a puzzle is a game against it.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleRating(pub Glicko2Rating);

impl Default for PuzzleRating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: NEWCOMER, ..Glicko2Rating::new() })
    }
}

impl PuzzleRating {
    pub fn points(self) -> i64 {
        self.0.rating.round() as i64
    }

    pub fn after(self, puzzle: &Puzzle, is_solved: bool) -> (Self, RatingChange) {
        let rating = puzzle.rating.into();
        let opponent =
            Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let next = Self(glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0);
        (next, RatingChange { before: self.points(), after: next.points() })
    }
}

/// The latest run of days whose puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub length: u32,
    pub last_day: Option<Day>,
    /// The length of the longest run.
    pub best: u32,
}

impl Streak {
    /// The streak after these further days, which must be in order.
    pub fn extended(self, days: impl IntoIterator<Item = Day>) -> Self {
        days.into_iter().fold(self, |streak, day| {
            let length = match streak.last_day {
                Some(last) if day <= last => return streak,
                Some(last) if day == last + 1 => streak.length + 1,
                _ => 1,
            };
            Self { length, last_day: Some(day), best: streak.best.max(length) }
        })
    }

    /// The length as of `today`, whose own puzzle may yet be solved.
    pub fn length_on(self, today: Day) -> u32 {
        if self.last_day >= Some(today - 1) { self.length } else { 0 }
    }
}

/// What `stats` shows of a person's puzzles.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleStats {
    pub rating: i64,
    pub solved: i64,
    pub streak: u32,
    pub best_streak: u32,
}

/// A page of the best solvers of one community.
#[derive(Debug)]
pub struct PuzzleLeaderboard {
    /// The number of the page, from 1.
    pub page: u16,
    pub has_next_page: bool,
    pub top: Vec<RankedPuzzler>,
    /// The entry of the person who asked, if they have one.
    pub own: Option<RankedPuzzler>,
}

#[derive(Clone, Debug)]
pub struct RankedPuzzler {
    pub rank: i64,
    pub player: Named,
    pub rating: i64,
    pub is_established: bool,
    pub solved: i64,
}

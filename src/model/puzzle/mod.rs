//! Puzzles: the collection, and what a person does with one.

mod attempt;
mod collection;
mod progress;
mod spoiler;

pub use crate::engine::puzzle::judge::Verdict;
pub use crate::engine::puzzle::problem::{Puzzle, decode_cells, encode_cells};
pub use attempt::{Attempt, PuzzleStatus, State, TRIES, Try};
pub use collection::{PuzzleId, PuzzleKey, VARIANTS, all, pick_near};
pub use progress::{
    ESTABLISHED_DEVIATION, PuzzleLeaderboard, PuzzleRating, PuzzleStats, RankedPuzzler, Streak,
};
pub use spoiler::gives_away;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

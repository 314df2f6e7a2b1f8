//! Puzzles: the collection, and what a person does with one.

mod attempt;
mod collection;
mod fingerprint;
mod judge;
mod problem;
mod progress;
mod spoiler;

pub use attempt::{Attempt, Miss, State, TRIES};
pub use collection::{PuzzleId, PuzzleKey, VARIANTS, all, pick_near};
pub use judge::Verdict;
pub use problem::{Puzzle, decode_cells, encode_cells};
pub use progress::{PuzzleRating, PuzzleStats, Streak};
pub use spoiler::gives_away;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

//! Boards and legal moves.

mod classic;
mod mark;
mod moves;
mod position;
mod variant;

pub use classic::Classic;
pub use mark::{Mark, Outcome};
pub use moves::{Coordinates, Move, Size};
pub use position::{Illegal, Position};
pub use variant::{Board, Variant};

#[cfg(test)]
pub mod testing;

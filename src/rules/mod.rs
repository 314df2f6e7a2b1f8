//! The rules of each variant: its positions, its legal moves and how it ends.

mod any_position;
pub mod bitboard;
mod classic;
pub mod connect_four;
mod k_in_a_row;
mod mark;
mod moves;
pub mod notation;
mod position;
mod renju;
mod shape;
mod swap2;
pub mod symmetry;
mod ultimate;
mod vanishing;
mod variant;

pub use any_position::AnyPosition;
pub use classic::Classic;
pub use connect_four::ConnectFour;
pub use k_in_a_row::{DIRECTIONS, KInARow, Misplaced};
pub use mark::{Mark, Outcome};
pub use moves::{Coordinates, Move, Size, Target};
pub use notation::{Labels, Notation};
pub use position::{Illegal, IllegalMove, Position};
pub use renju::Forbidden;
pub use shape::{LineRule, Shape};
pub use swap2::{Choice, Swap2, Task};
pub use ultimate::Ultimate;
pub use vanishing::{Layout, Vanishing};
pub use variant::{Opening, Rules, Variant};

#[cfg(test)]
pub mod testing;

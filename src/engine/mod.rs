//! Search, and the choice of a move at each level. Each kind of game has the method that suits it.

mod alpha_beta;
mod analysis;
mod budget;
mod classic;
mod dispatch;
mod insight;
mod k_in_a_row;
mod level;
pub mod lines;
#[cfg(test)]
mod minimax;
mod nnue;
mod search;
mod solver;
pub mod swap2;
pub mod textbook;
pub mod ultimate;
mod vanishing;

pub use analysis::Analysis;
pub use budget::Budget;
pub use dispatch::{analyze, choose, is_instant};
pub use insight::{Method, nodes_to_depth, shortlist};
pub use level::{Level, Variety};
pub use search::{Score, TranspositionTable, Value};

#[cfg(test)]
mod tests;

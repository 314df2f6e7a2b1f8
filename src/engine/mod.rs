//! Search, and the choice of a move at each level. Each kind of game has the method that suits it.

mod alpha_beta;
mod analysis;
mod budget;
mod chance;
mod classic;
mod dispatch;
mod insight;
mod k_in_a_row;
mod level;
pub mod lines;
pub mod mate;
#[cfg(test)]
mod minimax;
mod nnue;
mod search;
mod searcher;
mod solver;
pub mod swap2;
pub mod textbook;
pub mod ultimate;
mod vanishing;

pub use analysis::Analysis;
pub use budget::Budget;
pub use chance::{Chance, logistic};
pub use dispatch::{analyze, choose, has_solver, is_instant};
pub use insight::{Method, nodes_to_depth};
pub use level::{Level, Variety};
pub use search::{Score, TranspositionTable, Value};
pub use searcher::Searcher;

#[cfg(test)]
mod tests;

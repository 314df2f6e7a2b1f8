//! Search, and the choice of a move at each level. Each kind of game has the method that suits it.

mod alpha_beta;
mod analysis;
mod budget;
mod chance;
mod classic;
pub mod connect_four;
mod interface;
mod interval;
mod k_in_a_row;
mod level;
pub mod lines;
pub mod mate;
#[cfg(test)]
mod minimax;
mod nnue;
pub mod puzzle;
mod search;
mod searcher;
pub mod shortlist;
pub mod skill;
mod solver;
pub mod swap2;
pub mod textbook;
pub mod ultimate;
mod vanishing;

pub use analysis::Analysis;
pub use budget::Budget;
pub use chance::{Calibration, Chance, logistic};
pub use interface::{Engine, Method, Tables, analyze, of};
pub use interval::wilson_interval;
pub use level::{Level, Variety};
pub use search::{Score, TranspositionTable, Value};
pub use searcher::Searcher;

#[cfg(test)]
mod tests;

//! Search, and the choice of a move at each level. Each kind of game has the method that suits it.

mod alpha_beta;
mod analysis;
mod budget;
mod classic;
mod insight;
mod k_in_a_row;
mod level;
mod lines;
#[cfg(test)]
mod minimax;
mod score;
mod solver;
pub mod textbook;
mod ultimate;
mod vanishing;

use rand::Rng;

pub use analysis::Analysis;
pub use budget::Budget;
pub use insight::{Method, nodes_to_depth, shortlist};
pub use level::{Level, Variety};
pub use score::Value;

use crate::rules::{Board, Move};

pub fn analyze(board: &Board, budget: &mut Budget) -> Analysis {
    match board {
        Board::Classic(position) => classic::analyze(position),
        Board::Vanishing(position) => vanishing::analyze(position, budget),
        Board::Ultimate(position) => ultimate::analyze(position, budget),
        Board::KInARow(position) => k_in_a_row::analyze(position, budget),
    }
}

/// The move that `level` plays; `None` once the game is over.
pub fn choose(
    board: &Board,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    dice: &mut impl Rng,
) -> Option<Move> {
    match board {
        Board::Classic(position) => classic::choose(position, level, variety, dice),
        Board::Vanishing(position) => vanishing::choose(position, level, variety, budget, dice),
        Board::Ultimate(position) => ultimate::choose(position, level, variety, budget, dice),
        Board::KInARow(position) => k_in_a_row::choose(position, level, variety, budget, dice),
    }
}

/// Whether a move takes well under a millisecond, whatever the budget.
pub fn is_instant(board: &Board) -> bool {
    matches!(board, Board::Classic(_))
}

#[cfg(test)]
mod tests;

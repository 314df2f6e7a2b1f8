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
mod slots;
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

use crate::rules::{AnyPosition, Move};

/// Searches a position with the engine of its variant, and reports what that found.
pub fn analyze(position: &AnyPosition, budget: &mut Budget) -> Analysis {
    match position {
        AnyPosition::Classic(position) => classic::analyze(position),
        AnyPosition::Vanishing(position) => vanishing::analyze(position, budget),
        AnyPosition::Ultimate(position) => ultimate::analyze(position, budget),
        AnyPosition::KInARow(position) => k_in_a_row::analyze(position, budget),
    }
}

/// The move that `level` plays, or `None` once the game is over.
pub fn choose(
    position: &AnyPosition,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    match position {
        AnyPosition::Classic(position) => classic::choose(position, level, variety, rng),
        AnyPosition::Vanishing(position) => {
            vanishing::choose(position, level, variety, budget, rng)
        }
        AnyPosition::Ultimate(position) => ultimate::choose(position, level, variety, budget, rng),
        AnyPosition::KInARow(position) => k_in_a_row::choose(position, level, variety, budget, rng),
    }
}

/// Whether a move takes well under a millisecond, whatever the budget.
pub fn is_instant(position: &AnyPosition) -> bool {
    matches!(position, AnyPosition::Classic(_))
}

#[cfg(test)]
mod tests;

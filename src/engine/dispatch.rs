//! Hands each position to the engine of its variant.

use rand::Rng;

use super::analysis::Analysis;
use super::budget::Budget;
use super::level::{Level, Variety};
use super::{Searcher, classic, k_in_a_row, solver, ultimate, vanishing};
use crate::rules::{AnyPosition, Move};

/// Searches a position with the engine of its variant, and reports what that found.
pub fn analyze(position: &AnyPosition, budget: &mut Budget) -> Analysis {
    Searcher::default().analyze(position, budget)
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

/// Whether the game has an exact method, which proves most of its positions, draws included.
pub fn has_solver(position: &AnyPosition) -> bool {
    match position {
        AnyPosition::Classic(_) | AnyPosition::Vanishing(_) => true,
        AnyPosition::Ultimate(_) => false,
        AnyPosition::KInARow(position) => solver::takes(position),
    }
}

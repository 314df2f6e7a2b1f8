//! Hands each position to the engine of its variant.

use rand::Rng;

use super::analysis::Analysis;
use super::budget::Budget;
use super::level::{Level, Variety};
use super::{classic, k_in_a_row, ultimate, vanishing};
use crate::rules::{AnyPosition, Move};

/// Searches a position with the engine of its variant, and reports what that found.
pub fn analyze(position: &AnyPosition, budget: &mut Budget) -> Analysis {
    match position {
        AnyPosition::Classic(position) => classic::analyze(position),
        AnyPosition::Vanishing(position) => vanishing::analyze(position, budget),
        AnyPosition::Ultimate(position) => ultimate::Engine::default().analyze(position, budget),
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

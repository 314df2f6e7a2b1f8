//! What the coach asks the engines about themselves.

use super::{Budget, Level, analyze, lines, solver, ultimate};
use crate::rules::{AnyPosition, Move, Position};

/// The method by which a level finds its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Alpha-beta to the end, with a table to choose among equal moves.
    Classic,
    /// Alpha-beta that often stops after a few moves.
    DepthLimited,
    /// The table of every vanishing layout.
    Retrograde,
    /// The exact solver, and the line engine where that cannot finish.
    Solver,
    Lines,
    /// The line engine's patterns, with no search.
    PatternsOnly,
    Ultimate,
    /// A search of a few moves at most, which the level often does without.
    ShallowSearch,
}

impl Method {
    pub fn of(position: &AnyPosition, level: Level) -> Self {
        match (position, level) {
            (AnyPosition::Classic(_), Level::EXPERT) => Self::Classic,
            (AnyPosition::Vanishing(_), Level::EXPERT) => Self::Retrograde,
            (AnyPosition::Classic(_) | AnyPosition::Vanishing(_), _) => Self::DepthLimited,
            (AnyPosition::KInARow(position), Level::EXPERT) if solver::takes(position) => {
                Self::Solver
            }
            (AnyPosition::KInARow(_), _) => match lines::percent_searched(level) {
                0 => Self::PatternsOnly,
                100 => Self::Lines,
                _ => Self::ShallowSearch,
            },
            (AnyPosition::Ultimate(_), Level::EXPERT) => Self::Ultimate,
            (AnyPosition::Ultimate(_), _) => Self::ShallowSearch,
        }
    }
}

/// Counts the positions that the full engine visits to look `depth` moves ahead, or to the end of
/// the game. Returns `None` if the budget runs out first.
pub fn nodes_to_depth(
    position: &AnyPosition,
    depth: Option<u8>,
    budget: &mut Budget,
) -> Option<u64> {
    let before = budget.nodes();
    let uncounted = match (position, depth) {
        (AnyPosition::KInARow(position), Some(plies)) => {
            if solver::takes(position) {
                solver::look_ahead(position, plies, budget)?;
            } else {
                lines::Engine::for_shape(position.shape()).look_ahead(position, plies, budget);
            }
            1
        }
        (AnyPosition::Ultimate(position), Some(_)) => {
            let moves: Vec<Move> = position.legal_moves().collect();
            ultimate::Engine::default().analyze_among(position, &moves, depth, budget);
            1 + moves.len() as u64
        }
        _ => {
            let analysis = budget.part(100, u64::MAX, |part| analyze(position, part));
            return analysis.value.map(|_| analysis.nodes);
        }
    };
    (!budget.is_exhausted()).then(|| uncounted + budget.nodes() - before)
}

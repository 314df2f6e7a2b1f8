//! What the coach asks the engines about themselves.

use super::{Budget, Level, analyze, lines, solver, ultimate};
use crate::rules::{AnyPosition, Move, Position};

/// The method by which a level finds its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Alpha-beta to the end, with a table to choose among equal moves.
    Classic,
    /// Alpha-beta that often stops after a few moves.
    ShortSighted,
    /// The table of every vanishing layout.
    Retrograde,
    /// The exact solver, and the line engine where that cannot finish.
    Solver,
    Lines,
    /// The line engine's patterns, with no search.
    AtSight,
    Ultimate,
    /// The ultimate engine, a few moves deep and on only some of the moves.
    Glimpse,
}

impl Method {
    pub fn of(position: &AnyPosition, level: Level) -> Self {
        match (position, level) {
            (AnyPosition::Classic(_), Level::Expert) => Self::Classic,
            (AnyPosition::Vanishing(_), Level::Expert) => Self::Retrograde,
            (AnyPosition::Classic(_) | AnyPosition::Vanishing(_), _) => Self::ShortSighted,
            (AnyPosition::KInARow(position), Level::Expert) if solver::takes(position) => {
                Self::Solver
            }
            (AnyPosition::KInARow(_), Level::Expert | Level::Hard) => Self::Lines,
            (AnyPosition::KInARow(_), Level::Medium | Level::Easy) => Self::AtSight,
            (AnyPosition::Ultimate(_), Level::Expert) => Self::Ultimate,
            (AnyPosition::Ultimate(_), _) => Self::Glimpse,
        }
    }
}

/// Lists up to `count` moves: the best, then the best of the rest, and so on. The list is shorter
/// if the move is forced.
pub fn shortlist(position: &AnyPosition, count: usize, budget: &mut Budget) -> Vec<Move> {
    let mut rest: Vec<Move> = position.legal_moves().collect();
    let mut found = Vec::new();
    while found.len() < count && !rest.is_empty() && !budget.has_run_out() {
        let analysis = budget.part(50, u64::MAX, |part| match position {
            AnyPosition::KInARow(position) => {
                lines::Engine::for_shape(position.shape()).analyze(position, Some(&rest), part)
            }
            AnyPosition::Ultimate(position) => {
                ultimate::Engine::default().analyze_among(position, &rest, None, part)
            }
            AnyPosition::Classic(_) | AnyPosition::Vanishing(_) => analyze(position, part),
        });
        let Some(index) = rest.iter().position(|cell| analysis.best.contains(cell)) else { break };
        found.push(rest.remove(index));
    }
    found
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

//! Evaluates positions and moves with the game's engine.

use super::Evaluation;
use crate::engine::{self, Analysis, Budget, Value};
use crate::rules::{AnyPosition, Move, Position, Variant};

/// The percentage points of winning chance that a move must lose to be called a likely mistake.
pub const MISTAKE: u8 = 15;

/// A move, and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cell: Move,
    pub evaluation: Evaluation,
    /// The best answer that was found.
    pub(super) reply: Option<Move>,
}

/// A position's evaluation to the side to move, and the moves that reach it.
#[derive(Clone, Debug)]
pub struct BestMoves {
    pub evaluation: Evaluation,
    pub best: Vec<Move>,
}

/// Runs `work` on as many nodes as this game's engine searches in about `tenths` tenths of a
/// second.
pub fn for_tenths<T>(
    position: &AnyPosition,
    tenths: u64,
    budget: &mut Budget,
    work: impl FnOnce(&mut Budget) -> T,
) -> T {
    budget.part(100, tenths * engine::of(position).nodes_per_tenth(), work)
}

/// The positions before each move and after the last. The list ends at the first move that is not
/// legal.
pub fn positions(variant: Variant, moves: &[Move]) -> Vec<AnyPosition> {
    let mut positions = vec![variant.initial_position()];
    for &cell in moves {
        let legal = positions.last().filter(|position| position.check(cell.into()).is_ok());
        let Some(next) = legal.map(|position| position.after(cell)) else { break };
        positions.push(next);
    }
    positions
}

/// Finds the evaluation and the best moves of a position, in a search of at most `most_nodes`.
pub fn evaluate(position: &AnyPosition, most_nodes: u64, budget: &mut Budget) -> BestMoves {
    evaluate_by(|part| Some(engine::analyze(position, part)), position, most_nodes, budget)
}

/// Like [`evaluate`], with another `search`. If that gives no analysis, there is no best move.
pub fn evaluate_by(
    search: impl FnOnce(&mut Budget) -> Option<Analysis>,
    position: &AnyPosition,
    most_nodes: u64,
    budget: &mut Budget,
) -> BestMoves {
    let unknown = BestMoves { evaluation: Evaluation::Unknown, best: Vec::new() };
    if budget.has_run_out() && !engine::of(position).is_instant() && position.outcome().is_none() {
        return unknown;
    }
    let Some(analysis) = budget.part(100, most_nodes, search) else { return unknown };
    let evaluation = match Evaluation::of(&analysis, position) {
        // The search may have ended before it had scored a single move.
        Evaluation::Estimate(_) if analysis.nodes < most_nodes / 2 && budget.has_run_out() => {
            Evaluation::Unknown
        }
        Evaluation::Estimate(_) if most_nodes < analysis_floor(position) => Evaluation::Unknown,
        evaluation => evaluation,
    };
    BestMoves { evaluation, best: analysis.best }
}

/// The fewest nodes that give a usable estimate. A smaller search cannot look at every move once.
fn analysis_floor(position: &AnyPosition) -> u64 {
    2 * position.legal_moves().count() as u64
}

/// Evaluates one move, by searching the position after it.
fn candidate(
    position: &AnyPosition,
    cell: Move,
    most_nodes: u64,
    budget: &mut Budget,
) -> Candidate {
    let BestMoves { evaluation, best } = evaluate(&position.after(cell), most_nodes, budget);
    Candidate { cell, evaluation: evaluation.for_last_mover(), reply: best.first().copied() }
}

/// Evaluates each of `cells` on an even share of the budget. What quick proofs leave over goes to
/// the moves that are still in doubt.
pub fn candidates(position: &AnyPosition, cells: &[Move], budget: &mut Budget) -> Vec<Candidate> {
    let share = budget.nodes_left() / (cells.len() as u64 + 1);
    let mut found: Vec<_> =
        cells.iter().map(|&at| candidate(position, at, share, budget)).collect();
    let mut doubtful: Vec<_> =
        found.iter_mut().filter(|it| it.evaluation.value().is_none()).collect();
    while let Some(first_look) = doubtful.pop() {
        let larger = budget.nodes_left() / (doubtful.len() as u64 + 1);
        if larger > share {
            let second_look = candidate(position, first_look.cell, larger, budget);
            if second_look.evaluation.value().is_some() {
                *first_look = second_look;
            }
        }
    }
    found
}

impl BestMoves {
    /// The evaluation of the move `cell`. It is `own`, the result of the move's own search, unless that
    /// proved nothing and this evaluation of the position does.
    pub fn settle(&self, cell: Move, own: Evaluation) -> Evaluation {
        match (own.value(), self.evaluation.value()) {
            (None, Some(Value::Loss)) => Evaluation::Proven(Value::Loss, None),
            (None, Some(_)) if self.best.contains(&cell) => self.evaluation,
            _ => own,
        }
    }
}

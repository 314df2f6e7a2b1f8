//! The analysis of any position: its worth, its best moves in order, and the play to expect.

use std::cmp::Reverse;

use super::appraisal::{Candidate, for_tenths};
use super::reason::reasons;
use super::{Hint, Reason, Worth, hint};
use crate::engine::{Analysis, Budget, Searcher, Value};
use crate::rules::{AnyPosition, Move, Position};

/// The most moves that are ranked on a large board.
const CANDIDATES: usize = 4;
/// The most moves in the expected line. The number of each has one digit.
const LINE: usize = 8;
/// The share of a chat's analysis that goes into the best move.
const PERCENT_FOR_BEST: u32 = 60;
/// The fewest nodes that a further candidate may take, however soon the best move was proven.
const LEAST_NODES: u64 = 2_000;

#[derive(Clone, Debug)]
pub struct Assessment {
    pub position: AnyPosition,
    /// The worth of the position to the side to move.
    pub worth: Worth,
    /// The moves, the best first: all of them on a small board, and otherwise a few. There is none
    /// once the game is over.
    pub candidates: Vec<Candidate>,
    /// What the best move does.
    pub reasons: Vec<Reason>,
    /// The best move, and the play that is expected to follow. It is empty on a small board.
    pub line: Vec<Move>,
}

pub fn assess(position: &AnyPosition, budget: &mut Budget) -> Assessment {
    if position.size().is_small()
        && let Some(Hint { position, cell, reasons, worth, mut options }) = hint(position, budget)
    {
        options.sort_by_key(|option| (option.cell != cell, Reverse(option.worth.rank())));
        return Assessment { position, worth, candidates: options, reasons, line: Vec::new() };
    }
    for_tenths(position, 6, budget, |part| rank_moves(position, PERCENT_FOR_BEST, part)).1
}

/// Spends `percent` of the budget on finding the best move, and the rest on ranking a few others.
/// It returns the engine's analysis from the first of those searches too.
pub fn rank_moves(
    position: &AnyPosition,
    percent: u32,
    budget: &mut Budget,
) -> (Analysis, Assessment) {
    let mut searcher = Searcher::default();
    let analysis = budget.part(percent, u64::MAX, |part| searcher.analyze(position, part));
    let worth = Worth::of(&analysis, position);
    let mut assessment = Assessment {
        position: position.clone(),
        worth,
        candidates: Vec::new(),
        reasons: Vec::new(),
        line: Vec::new(),
    };
    let Some(&best) = analysis.best.first() else { return (analysis, assessment) };
    let rest_of_line = searcher.principal_variation(position.after(best), LINE - 1, budget);
    assessment.line = [best].into_iter().chain(rest_of_line).collect();
    assessment.reasons = reasons(position, best, budget);
    assessment.candidates.push(Candidate { cell: best, worth, reply: None });
    let mut ranked = vec![best];
    while ranked.len() < CANDIDATES {
        let share = 100 / (CANDIDATES - ranked.len()) as u32;
        let search = |part: &mut Budget| searcher.analyze_without(position, &ranked, part);
        let Some(next) = budget.part(share, analysis.nodes.max(LEAST_NODES), search) else { break };
        let Some(&cell) = next.best.first() else { break };
        let worth = at_most(Worth::of(&next, position), worth);
        assessment.candidates.push(Candidate { cell, worth, reply: None });
        ranked.push(cell);
    }
    assessment.candidates[1..].sort_by_key(|candidate| Reverse(candidate.worth.rank()));
    (analysis, assessment)
}

/// The worth of a move by its own short search, given that the long one found none above `best`.
fn at_most(own: Worth, best: Worth) -> Worth {
    match (best.value(), best.chance()) {
        (Some(Value::Loss), _) if own.value().is_none() => Worth::Proven(Value::Loss, None),
        (_, Some(chance)) if own.lead_over(best) > 0 => Worth::Estimate(chance),
        _ => own,
    }
}

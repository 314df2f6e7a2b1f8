//! The analysis of any position: its evaluation, its best moves in order, and the play to expect.

use std::cmp::Reverse;
use std::mem;

use super::reason::reasons;
use super::search::for_tenths;
use super::{Candidate, Evaluation, Hint, Reason, hint};
use crate::engine::{Analysis, Budget, Searcher, Value};
use crate::rules::{AnyPosition, Move, Position};

/// The most moves that are ranked on a large board.
const CANDIDATES: usize = 4;
/// The most moves in the expected line. The number of each has one digit.
const LINE: usize = 8;
/// The share of a chat's analysis that goes into the best move.
const PERCENT_FOR_BEST: u32 = 60;
/// The fewest nodes that a further candidate may take, however soon the best move was proven.
const MIN_NODES: u64 = 2_000;

#[derive(Clone, Debug)]
pub struct PositionAnalysis {
    pub position: AnyPosition,
    /// The evaluation of the position to the side to move.
    pub evaluation: Evaluation,
    /// The moves, the best first: all of them in a variant with few moves, and otherwise a few. There is
    /// none once the game is over.
    pub candidates: Vec<Candidate>,
    /// What the best move does.
    pub reasons: Vec<Reason>,
    /// The best move, and the play that is expected to follow. It is empty in a variant with few moves.
    pub line: Vec<Move>,
}

pub fn analyze(position: &AnyPosition, budget: &mut Budget) -> PositionAnalysis {
    let rank = |budget: &mut Budget| {
        for_tenths(position, 6, budget, |part| rank_moves(position, PERCENT_FOR_BEST, part)).1
    };
    if position.variant().has_few_moves() {
        return hint(position, budget).map_or_else(|| rank(budget), PositionAnalysis::from);
    }
    let ranked = rank(budget);
    if ranked.evaluation.is_loss()
        && let Some(defence) = hint(position, budget)
    {
        return defence.into();
    }
    ranked
}

impl From<Hint> for PositionAnalysis {
    fn from(Hint { position, cell, reasons, evaluation, mut options }: Hint) -> Self {
        if options.is_empty() {
            options.push(Candidate { cell, evaluation, reply: None });
        }
        options.sort_by_key(|option| (option.cell != cell, Reverse(option.evaluation.rank())));
        Self { position, evaluation, candidates: options, reasons, line: Vec::new() }
    }
}

/// Spends `percent` of the budget on finding the best move, and the rest on ranking a few others.
/// It returns the engine's analysis of the best move too.
pub fn rank_moves(
    position: &AnyPosition,
    percent: u32,
    budget: &mut Budget,
) -> (Analysis, PositionAnalysis) {
    let mut searcher = Searcher::default();
    let mut analysis = budget.part(percent, u64::MAX, |part| searcher.analyze(position, part));
    let mut others = next_best(&mut searcher, position, &analysis, budget);
    let is_win = |analysis: &Analysis| analysis.value == Some(Value::Win);
    if let Some(winning) = others.iter_mut().find(|other| is_win(other) && !is_win(&analysis)) {
        // The moves before it were not proven, so one of them may win sooner.
        winning.plies = None;
        winning.nodes += analysis.nodes;
        mem::swap(&mut analysis, winning);
    }
    let evaluation = Evaluation::of(&analysis, position);
    let candidate = |found: &Analysis| {
        let own = at_most(Evaluation::of(found, position), evaluation);
        Some(Candidate { cell: *found.best.first()?, evaluation: own, reply: None })
    };
    let mut candidates: Vec<_> =
        [&analysis].into_iter().chain(&others).filter_map(candidate).collect();
    let (line, reasons) = if let [Candidate { cell: best, .. }, rest @ ..] = &mut candidates[..] {
        rest.sort_by_key(|candidate| Reverse(candidate.evaluation.rank()));
        let answers = searcher.principal_variation(position.after(*best), LINE - 1, budget);
        ([*best].into_iter().chain(answers).collect(), reasons(position, *best))
    } else {
        (Vec::new(), Vec::new())
    };
    let position = position.clone();
    (analysis, PositionAnalysis { position, evaluation, candidates, reasons, line })
}

/// Finds the second-best move by excluding that of `first`, then the third-best by excluding both, and so on.
fn next_best(
    searcher: &mut Searcher,
    position: &AnyPosition,
    first: &Analysis,
    budget: &mut Budget,
) -> Vec<Analysis> {
    if first.value == Some(Value::Loss) {
        // Where every move loses, the search has no order for the others.
        return Vec::new();
    }
    let mut ranked = first.best.clone();
    let mut found = Vec::new();
    for left in (1..CANDIDATES as u32).rev() {
        // One share is kept back for the line.
        let share = 100 / (left + 1);
        let search = |part: &mut Budget| searcher.analyze_without(position, &ranked, part);
        let Some(next) = budget.part(share, first.nodes.max(MIN_NODES), search) else { break };
        ranked.extend(&next.best);
        found.push(next);
    }
    found
}

/// The evaluation of a move by its own short search, given that the long one found none above `best`.
fn at_most(own: Evaluation, best: Evaluation) -> Evaluation {
    if own.lead_over(best) > 0 { best.chance().map_or(own, Evaluation::Estimate) } else { own }
}

//! The explanation of a move that the bot has made.

use std::cmp::Reverse;

use super::reason::reasons;
use super::search::{MISTAKE, candidates, for_tenths};
use super::{Candidate, Hint, Reason, hint, positions};
use crate::engine::{Budget, Level, Searcher};
use crate::rules::{AnyPosition, Move, Position, Variant};

/// The number of other moves that are weighed against the played one on a large board.
const RIVALS: usize = 3;

/// What a move of the bot does, and how it compares with the others.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The position before the move.
    pub position: AnyPosition,
    pub played: Candidate,
    pub reasons: Vec<Reason>,
    pub level: Level,
    /// The alternatives, the best first: every other move in a variant with few moves, and otherwise
    /// the most promising few.
    pub others: Vec<Candidate>,
    /// The coach searches afresh, and may prefer another move. Whenever it does, this says so.
    pub lapse: Option<Lapse>,
    /// The best defence, if every move was proven to lose.
    pub defence: Option<Candidate>,
}

/// A move that the coach rates above the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The move is proven to give a better result.
    Proven(Move),
    /// The bot's move looks like a mistake beside it.
    Likely(Move),
    /// The move is rated higher, but not by enough to call the bot's a mistake.
    Slight(Move),
}

/// Explains the last of `moves`. Returns `None` if there is no move, or if one is not legal.
pub fn explain(
    variant: Variant,
    moves: &[Move],
    level: Level,
    budget: &mut Budget,
) -> Option<Explanation> {
    let (&cell, earlier) = moves.split_last()?;
    let positions = positions(variant, moves);
    let position = positions.get(..=moves.len())?.get(earlier.len())?;
    let reasons = reasons(position, cell);
    let cells: Vec<Move> = [cell].into_iter().chain(rivals(position, cell, budget)).collect();
    let mut others = for_tenths(position, 4, budget, |part| candidates(position, &cells, part));
    let played = others.remove(0);
    others.sort_by_key(|other| Reverse(other.evaluation.rank()));
    let advice = if played.evaluation.is_loss() { hint(position, budget) } else { None };
    let defence = advice
        .filter(|it| it.evaluation.is_loss())
        .map(|Hint { cell, evaluation, .. }| Candidate { cell, evaluation, reply: None });
    if defence.is_some() && !position.variant().has_few_moves() {
        // Where every move loses, the search has no order for the others.
        others.clear();
    }
    let lapse = lapse(played, &others, level);
    Some(Explanation { position: position.clone(), played, reasons, level, others, lapse, defence })
}

fn rivals(position: &AnyPosition, played: Move, budget: &mut Budget) -> Vec<Move> {
    if position.variant().has_few_moves() {
        return position.legal_moves().filter(|&cell| cell != played).collect();
    }
    for_tenths(position, 1, budget, |budget| {
        let mut searcher = Searcher::default();
        let mut found = vec![played];
        while found.len() <= RIVALS {
            let search = |part: &mut Budget| searcher.analyze_without(position, &found, part);
            let Some(analysis) = budget.part(50, u64::MAX, search) else { break };
            found.extend(analysis.best.first());
        }
        found.split_off(1)
    })
}

fn lapse(played: Candidate, best_first: &[Candidate], level: Level) -> Option<Lapse> {
    let best = best_first.iter().find(|other| other.evaluation.beats(played.evaluation))?;
    let is_proven = played.evaluation.value().is_some() && best.evaluation.value().is_some();
    let changes_a_proof = best.evaluation.sign() > played.evaluation.sign();
    // Expert searched for longer than this does, so only a proof counts against it.
    let counts = level != Level::EXPERT || changes_a_proof;
    Some(if is_proven && changes_a_proof {
        Lapse::Proven(best.cell)
    } else if counts && best.evaluation.lead_over(played.evaluation) >= MISTAKE {
        Lapse::Likely(best.cell)
    } else {
        Lapse::Slight(best.cell)
    })
}

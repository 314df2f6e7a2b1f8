//! The explanation of a move that the bot has made.

use std::cmp::Reverse;

use super::appraisal::{Candidate, appraise, candidates, for_tenths, margin, replay};
use super::comparison::{Comparison, compare};
use super::tactics::reason;
use super::{Reason, Worth, two_moves};
use crate::engine::textbook::Visit;
use crate::engine::{self, Budget, Level, Method};
use crate::rules::{AnyPosition, Move, Position, Variant};

/// The number of other moves that are weighed against the played one on a large board.
const RIVALS: usize = 3;
/// The most moves in the expected line on a small board, the bot's included. A classic game fits,
/// and the number of each move has one digit.
const SMALL_LINE: usize = 9;
/// The most moves in the expected line on a large board.
const LARGE_LINE: usize = 6;

/// Why the bot made a move, and what else it could have played.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The position before the move.
    pub position: AnyPosition,
    pub played: Candidate,
    pub reason: Reason,
    pub level: Level,
    pub method: Method,
    /// The alternatives: every other move on a small board, and otherwise the most promising few.
    pub others: Vec<Candidate>,
    pub lapse: Option<Lapse>,
    /// The move, and then best play by both sides as far as it was searched.
    pub line: Vec<Move>,
    pub comparison: Option<Comparison>,
    /// The search to draw, which is made only on a small board.
    pub tree: Option<Visit<Move>>,
}

/// A move that was better than the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    Proven(Move),
    Likely(Move),
}

/// Explains the last of `moves`. Returns `None` if there is no move, or if one is not legal.
pub fn explain(
    variant: Variant,
    moves: &[Move],
    level: Level,
    budget: &mut Budget,
) -> Option<Explanation> {
    let (&cell, earlier) = moves.split_last()?;
    let positions = replay(variant, moves);
    let position = positions.get(earlier.len()).filter(|_| positions.len() > moves.len())?;
    let reason = reason(position, cell, budget);
    let cells: Vec<Move> = [cell].into_iter().chain(rivals(position, cell, budget)).collect();
    let tenths = if position.size().is_small() { 3 } else { 2 };
    let options = for_tenths(position, tenths, budget, |part| candidates(position, &cells, part));
    let (&played, others) = options.split_first()?;
    let line = for_tenths(position, 1, budget, |part| expected_line(position, played, part));
    let comparison = compare(position, budget);
    let draw = |part: &mut Budget| two_moves::search_from(position, &options, cell, part);
    let mut best_first = others.to_vec();
    best_first.sort_by_key(|other| Reverse(other.worth.points()));
    Some(Explanation {
        position: position.clone(),
        played,
        reason,
        level,
        method: Method::of(position, level),
        others: best_first,
        lapse: lapse(position, played, others, level),
        line,
        comparison,
        tree: position.size().is_small().then(|| for_tenths(position, 2, budget, draw)).flatten(),
    })
}

fn rivals(position: &AnyPosition, played: Move, budget: &mut Budget) -> Vec<Move> {
    if position.size().is_small() {
        return position.legal_moves().filter(|&cell| cell != played).collect();
    }
    let best =
        for_tenths(position, 1, budget, |part| engine::shortlist(position, RIVALS + 1, part));
    best.into_iter().filter(|&cell| cell != played).take(RIVALS).collect()
}

fn lapse(
    position: &AnyPosition,
    played: Candidate,
    others: &[Candidate],
    level: Level,
) -> Option<Lapse> {
    let best =
        others.iter().rev().max_by_key(|other| (other.worth.points(), quickness(other.worth)))?;
    if played.worth.value().is_some() && best.worth.value().is_some() {
        return (best.worth.sign() > played.worth.sign()).then_some(Lapse::Proven(best.cell));
    }
    let shortfall = best.worth.points()? - played.worth.points()?;
    // Expert searched for longer than this does, so only a proof counts against it.
    let counts = level != Level::Expert || best.worth.sign() > played.worth.sign();
    (counts && shortfall > margin(position)).then_some(Lapse::Likely(best.cell))
}

/// A sort key that ranks the quicker of two proven wins higher.
fn quickness(worth: Worth) -> Option<Reverse<u16>> {
    if let Worth::Proven(_, plies) = worth { plies.map(Reverse) } else { None }
}

fn expected_line(position: &AnyPosition, played: Candidate, budget: &mut Budget) -> Vec<Move> {
    let length = if position.size().is_small() { SMALL_LINE } else { LARGE_LINE };
    let mut line = vec![played.cell];
    let mut position = position.after(played.cell);
    let mut next = played.reply;
    while let Some(cell) = next {
        line.push(cell);
        position = position.after(cell);
        if line.len() == length {
            break;
        }
        next = appraise(&position, budget.nodes_left() / 3, budget).best.first().copied();
    }
    line
}

//! How the bot searches, for those who want to learn that.

use super::comparison::compare;
use super::search::{evaluate, for_tenths};
use super::{Candidate, Comparison, Explanation, two_moves};
use crate::engine::textbook::Visit;
use crate::engine::{self, Budget, Level, Method};
use crate::rules::{AnyPosition, Move, Position};

/// The most moves in the expected line on a small board, the bot's included. A classic game fits.
const SMALL_LINE: usize = 9;
/// The most moves in the expected line on a large board.
const LARGE_LINE: usize = 6;

/// The search behind one move of the bot.
#[derive(Clone, Debug)]
pub struct SearchDetails {
    /// The position before the move.
    pub position: AnyPosition,
    pub played: Move,
    pub level: Level,
    pub method: Method,
    /// The move, and then best play by both sides as far as it was searched.
    pub line: Vec<Move>,
    pub comparison: Option<Comparison>,
    /// The search to draw, which is made only on a small board.
    pub tree: Option<Visit<Move>>,
}

pub fn search_details(explanation: Explanation, budget: &mut Budget) -> SearchDetails {
    let Explanation { position, played, level, mut others, .. } = explanation;
    let line = for_tenths(&position, 1, budget, |part| expected_line(&position, played, part));
    let comparison = compare(&position, budget);
    others.push(played);
    let draw = |part: &mut Budget| two_moves::search_from(&position, &others, played.cell, part);
    let tree = position.size().is_small().then(|| for_tenths(&position, 2, budget, draw)).flatten();
    let method = engine::of(&position).method(level);
    SearchDetails { position, played: played.cell, level, method, line, comparison, tree }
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
        next = evaluate(&position, budget.nodes_left() / 3, budget).best.first().copied();
    }
    line
}

//! Exact values for K in a row on boards of up to 64 cells.

mod blockade;
mod geometry;
mod goal;
mod prospects;
mod root;
mod search;
mod survey;
mod table;

use std::collections::VecDeque;

use self::geometry::Geometry;
use self::goal::Goal;
use self::root::{FIRST_ALLOWANCE, Root, Solution, attempt};
use self::search::Search;
use super::{Analysis, Budget};
use crate::rules::bitboard::set_bits;
use crate::rules::{KInARow, Move, Position};

/// Proves a position's value. Returns `None` if the board is too large, or if the budget ends
/// first.
pub fn solve(position: &KInARow, budget: &mut Budget) -> Option<Analysis> {
    let geometry = Geometry::new(position.shape())?;
    if let Some(finished) = Analysis::of_finished(position) {
        return Some(finished);
    }
    let before = budget.nodes();
    let Solution { value, plies, cell } = Root::new(&geometry, position)?.solve(budget)?;
    let best = vec![geometry.cell(cell)];
    let nodes = 1 + budget.nodes() - before;
    Some(Analysis { value: Some(value), plies: plies.map(u16::from), estimate: None, best, nodes })
}

/// Looks for a win or a loss within `plies`. Returns `None` if the board is too large or the budget
/// ends.
pub fn look_ahead(position: &KInARow, plies: u8, budget: &mut Budget) -> Option<()> {
    Root::new(&Geometry::new(position.shape())?, position)?.look_ahead(plies, budget)
}

/// Whether the solver takes boards of this shape.
pub fn takes(position: &KInARow) -> bool {
    Geometry::new(position.shape()).is_some()
}

/// The moves that are proven not to lose before the budget ends, in reading order.
pub fn drawing_moves(position: &KInARow, budget: &mut Budget) -> Vec<Move> {
    let (Some(geometry), None) = (Geometry::new(position.shape()), position.outcome()) else {
        return Vec::new();
    };
    let stones = geometry.stones(position);
    let mut search = Search::new(&geometry);
    let mut order = search.sensible_moves(stones);
    let others = order.iter().fold(geometry.empty(stones), |set, cell| set & !(1 << cell));
    order.extend(set_bits(others));
    let mut undecided: VecDeque<_> =
        order.into_iter().map(|cell| (cell, FIRST_ALLOWANCE)).collect();
    let mut safe = 0;
    while let Some((cell, allowance)) = undecided.pop_front() {
        match attempt(budget, allowance, |part| search.works(stones, cell, Goal::HOLD, part)) {
            Some(Some(holds)) => safe |= u64::from(holds) << cell,
            Some(None) => undecided.push_back((cell, 2 * allowance)),
            None => break,
        }
    }
    set_bits(safe).map(|cell| geometry.cell(cell)).collect()
}

#[cfg(test)]
mod tests;

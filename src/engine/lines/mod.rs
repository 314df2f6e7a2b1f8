//! The heuristic engine for K in a row on boards too large to solve, tuned for gomoku.
//!
//! `pattern`, `threat`, `cross` and `grid` say what a stone would make on each empty cell, and
//! `tactics` what follows from that for certain. `root`, `search` and `fours` look ahead, guided by
//! `weights`. A search holds at most 6 MiB, and all searches share under 2 MiB of `tables`.

mod cells;
mod cross;
mod fours;
mod grid;
mod lanes;
mod levels;

mod ordering;
mod pattern;
mod points;
mod pruning;
mod root;
mod search;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;
mod transpositions;
mod weights;

use rand::Rng;

use self::cells::{Cell, Cells};
use self::grid::Grid;
use self::root::{Choice, Root};
use super::score::Score;
use super::{Analysis, Budget, Level, Value, Variety};
use crate::rules::{KInARow, Move, Position};

/// The greatest distance of a win or a loss that is reported as exact. Results this close are never
/// missed, so no quicker one can exist.
const EXACT_PLIES: u16 = 4;

/// Finds the best move within `budget`, among `only` if that is given. A win or a loss is proven; a
/// draw never is before the game ends.
pub fn analyze(position: &KInARow, only: Option<&[Move]>, budget: &mut Budget) -> Analysis {
    let mut analysis = Analysis { nodes: 1, ..Analysis::default() };
    if let Some(outcome) = position.outcome() {
        let score = Score::of_ending(outcome, position.to_move(), 0);
        return Analysis { value: Some(score.value()), plies: score.plies(), ..analysis };
    }
    let grid = Grid::new(position);
    let nodes_before = budget.nodes();
    if let Some(root) = Root::new(&grid, allowed(&grid, only)) {
        let Choice { cell, points } = root.search(budget);
        analysis.best.push(cell.into());
        analysis.nodes += budget.nodes() - nodes_before;
        if points::is_proven(points) {
            analysis.value = Some(if points::is_win(points) { Value::Win } else { Value::Loss });
            analysis.plies = Some(points::plies(points)).filter(|&plies| plies <= EXACT_PLIES);
        } else {
            analysis.estimate = Some(points);
        }
    }
    analysis
}

/// The move that `level` plays, among `only` if that is given. Returns `None` once the game is
/// over.
pub fn choose(
    position: &KInARow,
    only: Option<&[Move]>,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    if position.outcome().is_some() {
        return None;
    }
    let grid = Grid::new(position);
    let stones = position.size().cells().filter_map(|cell| position.mark_at(cell)).count();
    levels::choose(&grid, allowed(&grid, only), stones, level, variety, budget, rng).map(Move::from)
}

/// Searches to a depth of `plies` and no further, except along forcing lines.
pub fn look_ahead(position: &KInARow, plies: u8, budget: &mut Budget) {
    let grid = Grid::new(position);
    if let Some(root) = Root::new(&grid, grid.empty()) {
        root.search_to(plies.into(), budget);
    }
}

/// The legal moves among `only`, or all of them if it names none.
fn allowed(grid: &Grid, only: Option<&[Move]>) -> Cells {
    let is_listed = |&cell: &Cell| only.is_some_and(|only| only.contains(&cell.into()));
    let listed: Cells = grid.empty().into_iter().filter(is_listed).collect();
    if listed.is_empty() { grid.empty() } else { listed }
}

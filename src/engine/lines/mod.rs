//! The heuristic engine for K in a row on boards too large to solve, tuned for gomoku.
//!
//! `pattern`, `threat` and `grid` say what a stone would make on each empty cell, and
//! `tactics` what follows from that for certain. `root`, `search` and `vcf` look ahead, guided by
//! the `network`.

pub mod cells;
pub mod grid;
pub mod inputs;
pub mod lanes;
mod levels;
pub mod mate;
mod network;
mod ordering;
mod parameters;
pub mod pattern;
mod renju;
mod root;
mod search;
mod tables;
pub mod tactics;
#[cfg(test)]
pub(super) mod tests;
mod threat;
mod vcf;

use rand::Rng;

use self::cells::{Cell, Cells};
use self::grid::Grid;
use self::levels::Turn;
pub use self::levels::percent_searched;
#[cfg(feature = "lab")]
pub use self::network::Format;
pub use self::network::Network;
use self::ordering::History;
pub use self::parameters::Parameters;
use self::root::{Choice, MAX_DEPTH, Root};
use self::search::Search;
use super::{Analysis, Budget, Calibration, Level, TranspositionTable, Variety};
use crate::rules::{KInARow, Move, Position, Shape};

/// The greatest distance of a win or a loss that is reported as exact. Results this close are never
/// missed, so no quicker one can exist.
const EXACT_PLIES: u16 = 4;

pub const CALIBRATION: Calibration = Calibration { points_per_logit: 300, least_percent: 14 };
pub const RENJU_CALIBRATION: Calibration = Calibration { points_per_logit: 350, least_percent: 16 };

/// The engine for one shape. It keeps its table from one search to the next.
pub struct Engine<'a> {
    network: &'a Network,
    parameters: Parameters,
    table: TranspositionTable,
}

impl Engine<'static> {
    pub fn for_shape(shape: Shape) -> Self {
        Self::new(Network::built_in(shape), Parameters::default(), TranspositionTable::default())
    }
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network, parameters: Parameters, table: TranspositionTable) -> Self {
        Self { network, parameters, table }
    }

    /// Finds the best move within `budget`, among `only` if that is given. A win or a loss is
    /// proven; a draw never is before the game ends.
    pub fn analyze(
        &mut self,
        position: &KInARow,
        only: Option<&[Move]>,
        budget: &mut Budget,
    ) -> Analysis {
        let mut analysis = Analysis { nodes: 1, ..Analysis::default() };
        if let Some(finished) = Analysis::of_finished(position) {
            return finished;
        }
        let grid = Grid::new(position);
        let nodes_before = budget.nodes();
        if let Some(root) = Root::new(self.network, &grid, allowed(&grid, only)) {
            let Choice { cell, score } = root.search(&mut self.search(budget), MAX_DEPTH);
            analysis.best.push(cell.into());
            analysis.nodes += budget.nodes() - nodes_before;
            if score.is_decisive() {
                analysis.value = Some(score.value());
                analysis.plies = score.plies().filter(|&plies| plies <= EXACT_PLIES);
            } else {
                analysis.estimate = Some(score.points());
            }
        }
        analysis
    }

    /// The move that `level` plays, among `only` if that is given. Returns `None` once the game is
    /// over.
    pub fn choose(
        &mut self,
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
        let grid = &Grid::new(position);
        let stones = position.marks().count();
        let turn = Turn { grid, allowed: allowed(grid, only), stones };
        levels::choose(self, turn, level, variety, budget, rng).map(Move::from)
    }

    /// The best move that the searches so far have found in a position, if the table still has it.
    pub fn hash_move(&self, position: &KInARow) -> Option<Move> {
        self.table.probe::<Cell>(Grid::new(position).key(), 0)?.best.map(Move::from)
    }

    /// Searches to a depth of `plies` and no further, except along forcing lines.
    pub fn look_ahead(&mut self, position: &KInARow, plies: u8, budget: &mut Budget) {
        let grid = Grid::new(position);
        if let Some(root) = Root::new(self.network, &grid, allowed(&grid, None)) {
            root.search(&mut self.search(budget), plies);
        }
    }

    fn search<'s>(&'s mut self, budget: &'s mut Budget) -> Search<'s> {
        let Self { network, parameters, ref mut table } = *self;
        Search { network, parameters, table, history: History::new(), budget }
    }
}

/// The legal moves among `only`, or all of them if it names none.
fn allowed(grid: &Grid, only: Option<&[Move]>) -> Cells {
    let legal = grid.legal(grid.empty());
    let listed = legal & only.unwrap_or_default().iter().copied().map(Cell::from).collect();
    if listed.is_empty() { legal } else { listed }
}

//! Ultimate: alpha-beta over a learned evaluation.

mod big_board;
mod correction;
mod grid;
mod levels;
mod network;
mod parameters;
mod root;
mod search;
mod set;
mod small_board;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

use self::correction::CorrectionHistory;
pub use self::grid::{Grid, Step};
pub use self::levels::choose;
pub use self::network::Network;
pub use self::parameters::Parameters;
use self::root::Found;
use self::search::Search;
use super::search::TranspositionTable;
use super::{Analysis, Budget};
use crate::rules::{Move, Position, Ultimate};

/// The engine. It keeps its table from one search to the next.
pub struct Engine<'a> {
    network: &'a Network,
    parameters: Parameters,
    table: TranspositionTable,
}

impl Default for Engine<'static> {
    fn default() -> Self {
        Self::new(Network::built_in(), Parameters::default())
    }
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network, parameters: Parameters) -> Self {
        Self { network, parameters, table: TranspositionTable::default() }
    }

    pub fn analyze(&mut self, position: &Ultimate, budget: &mut Budget) -> Analysis {
        self.analyze_among(position, &position.legal_moves().collect::<Vec<_>>(), None, budget)
    }

    /// Analyses a position as if `moves` were the only legal ones, and up to `depth` plies ahead if
    /// that is given.
    pub fn analyze_among(
        &mut self,
        position: &Ultimate,
        moves: &[Move],
        depth: Option<u8>,
        budget: &mut Budget,
    ) -> Analysis {
        let before = budget.nodes();
        let steps: Vec<_> = moves.iter().map(|&cell| (Step::from(cell), 0)).collect();
        let found = self.best_step(&Grid::new(position), &steps, depth.unwrap_or(u8::MAX), budget);
        let Some(Found { step, score, exact }) = found else {
            return Analysis::of_finished(position).unwrap_or_default();
        };
        let value = (exact || score.is_decisive()).then(|| score.value());
        Analysis {
            value,
            plies: score.plies().filter(|_| exact),
            estimate: value.is_none().then(|| score.points()),
            best: vec![step.into()],
            nodes: 1 + budget.nodes() - before,
        }
    }

    /// The best move that the searches so far have found in a position, if the table still has it.
    pub fn hash_move(&self, position: &Ultimate) -> Option<Move> {
        self.table.probe::<Step>(Grid::new(position).key(), 0)?.best.map(Move::from)
    }

    fn best_step(
        &mut self,
        grid: &Grid,
        steps: &[(Step, i32)],
        horizon: u8,
        budget: &mut Budget,
    ) -> Option<Found> {
        let Self { network, parameters, ref mut table } = *self;
        dispatch!(Level::new(), simd => {
            let candidates = Vec::new();
            let corrections = CorrectionHistory::new();
            let search =
                &mut Search { simd, network, parameters, table, corrections, budget, candidates };
            root::best_step(search, grid, steps, horizon)
        })
    }
}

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

use fearless_simd::dispatch;
use rand::RngCore;

use self::correction::CorrectionHistory;
pub use self::grid::{Grid, Step};
pub use self::network::Network;
pub use self::parameters::Parameters;
use self::root::Found;
use self::search::Search;
use super::{
    Analysis, Budget, Calibration, Level, Method, Tables, TranspositionTable, Variety, mate,
};
use crate::rules::{Move, Position, Ultimate};

impl super::Engine for Ultimate {
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        budget: &mut Budget,
        mut rng: &mut dyn RngCore,
    ) -> Option<Move> {
        levels::choose(self, level, variety, budget, &mut rng)
    }

    fn analyze(&self, tables: &mut Tables, budget: &mut Budget) -> Analysis {
        tables.ultimate.get_or_insert_default().analyze(self, budget)
    }

    fn analyze_among(
        &self,
        moves: &[Move],
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        Some(tables.ultimate.get_or_insert_default().analyze_among(self, moves, None, budget))
    }

    fn hash_move(&self, tables: &Tables) -> Option<Move> {
        let table = &tables.ultimate.as_ref()?.table;
        table.probe::<Step>(Grid::new(self).key(), 0)?.best.map(Move::from)
    }

    fn can_win(&self, moves: u8) -> bool {
        mate::attack(self, moves)
    }

    fn must_lose(&self, moves: u8) -> bool {
        mate::defence_fails(self, moves)
    }

    fn nodes_to_depth(&self, plies: u8, budget: &mut Budget) -> Option<u64> {
        let moves: Vec<Move> = self.legal_moves().collect();
        let before = budget.nodes();
        Engine::default().analyze_among(self, &moves, Some(plies), budget);
        (!budget.is_exhausted()).then(|| 1 + moves.len() as u64 + budget.nodes() - before)
    }

    fn method(&self, level: Level) -> Method {
        if level == Level::EXPERT { Method::Ultimate } else { Method::ShallowSearch }
    }

    fn has_solver(&self) -> bool {
        false
    }

    fn nodes_per_tenth(&self) -> u64 {
        200_000
    }

    fn calibration(&self) -> Calibration {
        Calibration { points_per_logit: 130, least_percent: 22 }
    }
}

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
            plies: if exact { score.plies() } else { None },
            estimate: value.is_none().then(|| score.points()),
            best: vec![step.into()],
            nodes: 1 + budget.nodes() - before,
        }
    }

    fn best_step(
        &mut self,
        grid: &Grid,
        steps: &[(Step, i32)],
        horizon: u8,
        budget: &mut Budget,
    ) -> Option<Found> {
        let Self { network, parameters, ref mut table } = *self;
        dispatch!(fearless_simd::Level::new(), simd => {
            let candidates = Vec::new();
            let corrections = CorrectionHistory::new();
            let search =
                &mut Search { simd, network, parameters, table, corrections, budget, candidates };
            root::best_step(search, grid, steps, horizon)
        })
    }
}

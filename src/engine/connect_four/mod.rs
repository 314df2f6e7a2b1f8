//! Connect Four: an opening book and an exact solver, and a search by estimates for the lower levels.

pub mod book;
mod bounds;
mod estimate;
mod follow_up;
mod levels;
pub mod node;
mod proof;
mod search;
mod solver;
mod table;

use rand::RngCore;

use self::proof::Proof;
pub use self::solver::Solver;
use super::{Analysis, Budget, Calibration, Engine, Level, Method, Tables, Variety};
use crate::rules::connect_four::COLUMNS;
use crate::rules::{ConnectFour, Move, Position};

/// The columns in the order of the number of lines that pass through them.
pub const CENTRE_FIRST: [u8; COLUMNS as usize] = [3, 2, 4, 1, 5, 0, 6];
/// The solver's share of a budget. The rest is for an estimate, in case it proves nothing.
const PERCENT_FOR_PROOF: u32 = 95;

impl Engine for ConnectFour {
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        budget: &mut Budget,
        mut rng: &mut dyn RngCore,
    ) -> Option<Move> {
        if self.outcome().is_some() {
            return None;
        }
        self.landing(levels::choose(*self, level, variety, budget, &mut rng)?)
    }

    fn analyze(&self, tables: &mut Tables, budget: &mut Budget) -> Analysis {
        if let Some(finished) = Analysis::of_finished(self) {
            return finished;
        }
        let before = budget.nodes();
        let prove = |part: &mut Budget| {
            let solver = tables.connect_four.get_or_insert_default();
            Some(Proof::of_value(solver, *self, part)?.refined(solver, *self, part))
        };
        let analysis = match Proof::from_book(*self)
            .or_else(|| budget.part(PERCENT_FOR_PROOF, u64::MAX, prove))
        {
            Some(Proof { value, plies, columns }) => {
                let best = columns.into_iter().filter_map(|column| self.landing(column)).collect();
                Analysis { value: Some(value), plies, best, ..Analysis::default() }
            }
            None => estimate::analyze(*self, &CENTRE_FIRST, budget),
        };
        Analysis { nodes: (budget.nodes() - before).max(1), ..analysis }
    }

    fn analyze_among(
        &self,
        moves: &[Move],
        _: &mut Tables,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        Some(estimate::analyze(*self, &Vec::from_iter(moves.iter().map(|cell| cell.col)), budget))
    }

    fn can_win(&self, moves: u8) -> bool {
        estimate::to_depth(*self, 2 * moves - 1, &mut Budget::of_nodes(u64::MAX)).is_win()
    }

    fn must_lose(&self, moves: u8) -> bool {
        estimate::to_depth(*self, 2 * moves, &mut Budget::of_nodes(u64::MAX)).is_loss()
    }

    fn nodes_to_depth(&self, plies: u8, budget: &mut Budget) -> Option<u64> {
        let before = budget.nodes();
        estimate::to_depth(*self, plies, budget);
        (!budget.is_exhausted()).then(|| budget.nodes() - before)
    }

    fn method(&self, level: Level) -> Method {
        if level == Level::EXPERT { Method::BookAndSolver } else { Method::DepthLimited }
    }

    fn has_solver(&self) -> bool {
        true
    }

    /// These nodes take about two tenths. The coach gets the extra time because an estimate says little of an early
    /// position, and a proof is slow.
    fn nodes_per_tenth(&self) -> u64 {
        1_000_000
    }

    fn calibration(&self) -> Calibration {
        Calibration { points_per_logit: 300, least_percent: 10 }
    }
}

#[cfg(test)]
mod tests;

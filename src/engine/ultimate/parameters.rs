//! The margins and reductions by which the search leaves out parts of the tree.
//!
//! The arena has confirmed no gain from aspiration windows with internal iterative reductions, or from a second
//! correction history by small board.

use serde::{Deserialize, Serialize};

use crate::engine::search::{PLY, log};

/// The numbers that steer the search. The program in `lab/` tunes them together, by self-play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Parameters {
    /// The points by which any search may move an estimate.
    futility_base: i32,
    /// The further points for each ply of depth.
    futility_per_ply: i32,
    /// The weight of a move's place in the order in its reduction.
    reduction_by_number: i32,
    /// The weight of what a move's estimate lacks to the best estimate in its reduction.
    reduction_by_shortfall: i32,
    /// The weight of what a move's estimate lacks to alpha in its reduction.
    reduction_by_deficit: i32,
    /// The depth that the only move of a position uses up.
    pub forced_move_cost: i32,
    /// The weight of the correction history in an estimate.
    pub correction_weight: i32,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            futility_base: 18,
            futility_per_ply: 30,
            reduction_by_number: 42,
            reduction_by_shortfall: 48,
            reduction_by_deficit: 32,
            forced_move_cost: 2,
            correction_weight: 128,
        }
    }
}

impl Parameters {
    /// The futility margin: the most that a search of this depth is assumed to move an estimate.
    pub const fn futility_margin(&self, depth: i32) -> i32 {
        self.futility_base + self.futility_per_ply * depth / PLY
    }

    /// Late-move reduction: how much less deeply to search a move at first. `number` is its place
    /// in the order, counted from 1.
    pub fn late_move_reduction(
        &self,
        depth: i32,
        number: i32,
        shortfall: i32,
        deficit: i32,
    ) -> i32 {
        let by_number = self.reduction_by_number * log(number) * log(depth / PLY) / 4;
        let by_shortfall = self.reduction_by_shortfall * shortfall;
        let by_deficit = self.reduction_by_deficit * deficit.clamp(0, 1_000);
        (by_number + by_shortfall + by_deficit) / 256
    }
}

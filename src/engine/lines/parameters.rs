//! The margins and reductions by which the search leaves out parts of the tree.
//!
//! The arena has confirmed no gain from aspiration windows, singular extensions, further reductions at expected cut
//! nodes, or correction history. A network with 32 channels or 64 neurons costs more time than it gains.

use serde::{Deserialize, Serialize};

use crate::engine::search::{PLY, log};

/// The least depth at which a loss is proven in full. With less left, a position whose likely moves
/// all lose is not worth a proof.
const PROOF_DEPTH: i32 = 7 * PLY;

/// The numbers that steer the search. The program in `lab/` tunes them together, by self-play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Parameters {
    /// The depth that an answer to an open three uses up. It is one of few moves, so it costs less
    /// than a ply. Blocking a four is free.
    pub defence_cost: i32,
    reverse_futility_per_ply: i32,
    reverse_futility_threatened: i32,
    razoring_base: i32,
    razoring_per_ply: i32,
    null_move_reduction: i32,
    internal_iterative_reduction: i32,
    /// The moves that late-move pruning always leaves, and those for each ply, both in eighths.
    moves_base: i32,
    moves_per_ply: i32,
    /// The shortfall in policy from which late-move pruning skips a move.
    shortfall_base: i32,
    shortfall_per_ply: i32,
    /// The weights in a reduction of a move's place in the order, of its shortfall in policy, and
    /// of what the position's estimate lacks to alpha.
    reduction_by_number: i32,
    reduction_by_shortfall: i32,
    reduction_by_deficit: i32,
    /// The depth that is taken off a reduction on the principal variation.
    pub principal_variation_relief: i32,
    /// The policy that a killer move gains.
    pub killer_bonus: i32,
    /// The weight of a move's history beside its policy.
    pub history_weight: i32,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            defence_cost: 6,
            reverse_futility_per_ply: 64,
            reverse_futility_threatened: 225,
            razoring_base: 289,
            razoring_per_ply: 71,
            null_move_reduction: 61,
            internal_iterative_reduction: 10,
            moves_base: 7,
            moves_per_ply: 15,
            shortfall_base: 440,
            shortfall_per_ply: 48,
            reduction_by_number: 13,
            reduction_by_shortfall: 95,
            reduction_by_deficit: 23,
            principal_variation_relief: 6,
            killer_bonus: 50,
            history_weight: 28,
        }
    }
}

/// A move's standing among the ordered moves of its position, by which it is pruned or reduced.
#[derive(Clone, Copy)]
pub struct Rank {
    /// The move's place in the order, counted from 1.
    pub number: i32,
    /// The amount by which its policy is less than that of the most likely move.
    pub shortfall: i32,
}

impl Parameters {
    /// The margin of reverse futility pruning: an estimate this far above beta stands without a
    /// search.
    pub const fn reverse_futility_margin(&self, depth: i32, threatened: bool) -> i32 {
        let for_threat = if threatened { self.reverse_futility_threatened } else { 0 };
        self.reverse_futility_per_ply * depth / PLY + for_threat
    }

    /// The margin of razoring: an estimate this far below alpha stands without a search of the
    /// moves.
    pub const fn razoring_margin(&self, depth: i32) -> i32 {
        self.razoring_base + self.razoring_per_ply * depth / PLY
    }

    /// The reduced depth of a null-move search, which asks whether even a pass would reach beta.
    pub const fn null_move_depth(&self, depth: i32) -> i32 {
        depth * 3 / 4 - self.null_move_reduction
    }

    /// Internal iterative reduction: the depth for a position that has no hash move. If no earlier
    /// search found a best move there, it is less likely to matter.
    pub const fn depth_without_hash_move(&self, depth: i32) -> i32 {
        if depth > 3 * PLY { depth - self.internal_iterative_reduction } else { depth }
    }

    /// Late-move pruning: whether to skip this move and all after it, since moves this far down the
    /// order are seldom best.
    pub const fn allows_late_move_pruning(&self, rank: Rank, depth: i32) -> bool {
        let most_shortfall = self.shortfall_base + self.shortfall_per_ply * depth / PLY;
        rank.number > self.most_moves(depth) || rank.shortfall > most_shortfall
    }

    /// Whether enough moves have lost to expect that the rest do too.
    pub const fn is_past_hope(&self, rank: Rank, depth: i32) -> bool {
        depth < PROOF_DEPTH && rank.number > self.most_moves(depth) + 4
    }

    /// Late-move reduction: how much less deeply to search a move at first.
    pub fn late_move_reduction(&self, rank: Rank, depth: i32, deficit: i32) -> i32 {
        let by_number = self.reduction_by_number * log(rank.number) * (6 + log(depth / PLY));
        let by_shortfall = self.reduction_by_shortfall * rank.shortfall;
        let by_deficit = self.reduction_by_deficit * deficit.clamp(0, 400);
        (by_number + by_shortfall + by_deficit) / 1024
    }

    const fn most_moves(&self, depth: i32) -> i32 {
        (self.moves_base + self.moves_per_ply * depth / PLY) / 8
    }
}

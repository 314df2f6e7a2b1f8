//! The margins and reductions by which the search leaves out parts of the tree. The numbers were
//! tuned together, by self-play.

use super::points::Points;

/// The depth of one ply. Depth is counted in parts of a ply, so that a move can cost more or less
/// than one.
pub const PLY: i32 = 16;
/// The depth that an answer to an open three uses up. It is one of few moves, so it costs less than
/// a ply. Blocking a four is free.
pub const DEFENCE_COST: i32 = 11;
/// The least depth at which a loss is proven in full. With less left, a position whose likely moves
/// all lose is not worth a proof.
const PROOF_DEPTH: i32 = 7 * PLY;

/// The margin of reverse futility pruning: an estimate this far above beta stands without a search.
pub const fn reverse_futility_margin(depth: i32, threatened: bool) -> Points {
    53 * depth / PLY + if threatened { 113 } else { 0 }
}

/// The margin of razoring: an estimate this far below alpha stands without a search of the moves.
pub const fn razoring_margin(depth: i32) -> Points {
    145 + 87 * depth / PLY
}

/// The reduced depth of a null-move search, which asks whether even a pass would reach beta.
pub const fn null_move_depth(depth: i32) -> i32 {
    depth * 3 / 4 - 4 * PLY
}

/// Internal iterative reduction: the depth for a position that has no hash move. If no earlier
/// search found a best move there, it is less likely to matter.
pub const fn internal_iterative_reduction(depth: i32) -> i32 {
    if depth > 3 * PLY { depth - 12 } else { depth }
}

/// Where a move comes in the order of its position.
#[derive(Clone, Copy)]
pub struct Rank {
    /// The move's place in the order, counted from 1.
    pub number: i32,
    /// The amount by which its promise is less than that of the most promising move.
    pub shortfall: i32,
}

impl Rank {
    /// Late-move pruning: whether to skip this move and all after it, since moves this far down the
    /// order are seldom best.
    pub const fn allows_late_move_pruning(self, depth: i32) -> bool {
        self.number > most_moves(depth) || self.shortfall > 325 + 67 * depth / PLY
    }

    /// Whether enough moves have lost to expect that the rest do too.
    pub const fn is_past_hope(self, depth: i32) -> bool {
        depth < PROOF_DEPTH && self.number > most_moves(depth) + 4
    }

    /// Late-move reduction: how much less deeply to search this move at first.
    pub fn late_move_reduction(self, depth: i32) -> i32 {
        log(self.number) * (6 + log(depth / PLY)) / 17 + self.shortfall * 7 / 100
    }
}

const fn most_moves(depth: i32) -> i32 {
    2 + 2 * depth / PLY
}

/// The logarithm of `number`, in eighths of a doubling. Whole numbers keep the search the same on
/// every platform.
fn log(number: i32) -> i32 {
    (number.clamp(1, 255) as u64).pow(8).ilog2() as i32
}

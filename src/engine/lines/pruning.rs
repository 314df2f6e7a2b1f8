//! How much of the tree the search leaves out. The numbers were tuned together, by self-play.

use super::points::Points;

/// Depth is counted in parts of a ply, so that a move can cost more or less than one.
pub const PLY: i32 = 16;
/// An answer to an open three is one of few, so it costs less. Blocking a four is free.
pub const DEFENCE_COST: i32 = 11;
/// With less depth left, a position whose likely moves all lose is not worth a proof.
const PROOF_DEPTH: i32 = 7 * PLY;

/// How far above beta a guess must be to stand without a search.
pub const fn safe_lead(depth: i32, threatened: bool) -> Points {
    53 * depth / PLY + if threatened { 113 } else { 0 }
}

/// How far below alpha.
pub const fn hopeless_deficit(depth: i32) -> Points {
    145 + 87 * depth / PLY
}

/// The depth at which to see whether even a pass would do.
pub const fn depth_after_pass(depth: i32) -> i32 {
    depth * 3 / 4 - 4 * PLY
}

/// A position that no earlier search found a best move in is less likely to matter.
pub const fn depth_without_hint(depth: i32) -> i32 {
    if depth > 3 * PLY { depth - 12 } else { depth }
}

/// Where a move comes in the order of its position.
#[derive(Clone, Copy)]
pub struct Rank {
    /// Counted from 1.
    pub number: i32,
    /// How much less promise it has than the most promising move.
    pub shortfall: i32,
}

impl Rank {
    /// Whether to skip this move and all after it.
    pub const fn is_too_late(self, depth: i32) -> bool {
        self.number > most_moves(depth) || self.shortfall > 325 + 67 * depth / PLY
    }

    /// Whether enough moves have lost to expect that the rest do too.
    pub const fn is_past_hope(self, depth: i32) -> bool {
        depth < PROOF_DEPTH && self.number > most_moves(depth) + 4
    }

    /// How much less deeply to search this move at first.
    pub fn reduction(self, depth: i32) -> i32 {
        log(self.number) * (6 + log(depth / PLY)) / 17 + self.shortfall * 7 / 100
    }
}

const fn most_moves(depth: i32) -> i32 {
    2 + 2 * depth / PLY
}

/// In eighths of a doubling. Whole numbers keep the search the same on every platform.
fn log(number: i32) -> i32 {
    (number.clamp(1, 255) as u64).pow(8).ilog2() as i32
}

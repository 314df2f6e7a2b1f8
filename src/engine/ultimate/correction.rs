//! Correction history, which learns during a search how far off the static evaluation is.

use super::big_board::BigBoard;
use crate::engine::search::{Bound, PLY};

const INDEX_BITS: u32 = 14;
/// The greatest size of an entry.
const LIMIT: i32 = 4096;
/// The most that one search result moves an entry.
const MAX_CHANGE: i32 = 512;

/// The mean error of the evaluation for each state of the large board. Positions that share one
/// tend to be misjudged alike.
pub struct CorrectionHistory(Box<[i16; 1 << INDEX_BITS]>);

impl CorrectionHistory {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// The points to add to an evaluation. `weight` is in 1,024ths.
    #[inline(always)]
    pub fn correction(&self, big: BigBoard, weight: i32) -> i32 {
        i32::from(self.0[index(big)]) * weight / 1024
    }

    /// Learns that a search to `depth` came out `error` points above the corrected evaluation. A
    /// bound on the far side of the evaluation says nothing of it.
    #[inline(always)]
    pub fn update(&mut self, big: BigBoard, error: i32, bound: Bound, depth: i32) {
        if bound == Bound::AtLeast && error < 0 || bound == Bound::AtMost && error > 0 {
            return;
        }
        let change = (error * (depth + PLY) / PLY / 2).clamp(-MAX_CHANGE, MAX_CHANGE);
        let entry = &mut self.0[index(big)];
        *entry += (change - i32::from(*entry) * change.abs() / LIMIT) as i16;
    }
}

/// The slot for the boards that each side has won or could win at once, and those in play. It is
/// found by Fibonacci hashing.
#[inline(always)]
fn index(BigBoard { mover, opponent, in_play, to_move, .. }: BigBoard) -> usize {
    let sets = [in_play, opponent.capturable, mover.capturable, opponent.won, mover.won];
    let key = sets.into_iter().fold(to_move as u64, |key, set| key << 9 | u64::from(set));
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - INDEX_BITS)) as usize
}

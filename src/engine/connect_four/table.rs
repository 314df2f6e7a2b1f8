//! The transposition table. An entry has the whole key, so it is never taken for another position's.

use super::bounds::Bounds;
use crate::engine::search::Slots;

const KEY_BITS: u32 = 49;
const KEY_MASK: u64 = (1 << KEY_BITS) - 1;
const SCORE_BITS: u32 = 6;
/// Every score is nearer to 0 than this.
const OFFSET: i8 = 1 << (SCORE_BITS - 1);
/// The top three bits of an entry say how much work it stands for, in powers of eight.
const WORK_SHIFT: u32 = KEY_BITS + 2 * SCORE_BITS;
const MAX_WORK: u64 = 7;
/// The multiplier of Fibonacci hashing.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// Each bucket has two entries, and a new one replaces that which took less work.
pub struct Table(Slots<[u64; 2]>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self(Slots::zeroed((bytes / size_of::<[u64; 2]>()).max(1)))
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let own = |entry: u64| if entry & KEY_MASK == key { entry } else { 0 };
        let [first, second] = self.0[self.index(key)];
        // Each bound is kept as its distance from the widest, so that a missing entry reads as the widest bounds.
        let fields = (own(first) | own(second)) >> KEY_BITS;
        let [lower, upper] =
            [fields, fields >> SCORE_BITS].map(|it| (it % (1 << SCORE_BITS)) as i8);
        Bounds { lower: lower - OFFSET, upper: OFFSET - upper }
    }

    /// Stores bounds that took a search of so many `nodes`.
    #[inline(always)]
    pub fn set(&mut self, key: u64, Bounds { lower, upper }: Bounds, nodes: u64) {
        let index = self.index(key);
        let bucket = &mut self.0[index];
        let known = bucket.iter().position(|entry| entry & KEY_MASK == key);
        let work = u64::from((nodes + 1).ilog2().div_ceil(3)).min(MAX_WORK);
        let work = known.map_or(work, |slot| work.max(bucket[slot] >> WORK_SHIFT));
        let fields = (lower + OFFSET) as u64 | ((OFFSET - upper) as u64) << SCORE_BITS;
        let slot = known.unwrap_or(usize::from(bucket[1] < bucket[0]));
        bucket[slot] = key | fields << KEY_BITS | work << WORK_SHIFT;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key.wrapping_mul(SPREAD)) * self.0.len() as u128) >> u64::BITS) as usize
    }
}

//! The transposition table, which remembers what a search found for each position.

use bytemuck::{Pod, Zeroable};

use super::Score;
use super::{Bound, Slots, Window};

const MIN_SLOTS: usize = 1 << 8;
/// The value of [`Slot::best`] when no best move is known. No move has this number.
const NO_MOVE: u16 = u16::MAX;

/// What a search found out about a position. `M` is a move, which fits in 16 bits.
#[derive(Clone, Copy)]
pub struct Entry<M> {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<M>,
}

impl<M> Entry<M> {
    /// Whether the score is a win or a loss that no deeper search can overturn.
    pub fn is_proof(&self) -> bool {
        self.score.is_win() && self.bound != Bound::AtMost
            || self.score.is_loss() && self.bound != Bound::AtLeast
    }

    /// Whether this entry makes a search of `window` to `depth` needless.
    pub fn allows_cutoff(&self, window: Window, depth: i32) -> bool {
        self.depth >= depth && (self.reaches(window.beta) || self.stays_within(window.alpha))
    }

    /// The better informed of a static evaluation and this entry's score.
    pub fn improve(&self, estimate: Score) -> Score {
        let corrects = self.reaches(estimate) || self.stays_within(estimate);
        if corrects && !self.score.is_decisive() { self.score } else { estimate }
    }

    fn reaches(&self, score: Score) -> bool {
        self.bound != Bound::AtMost && self.score >= score
    }

    fn stays_within(&self, score: Score) -> bool {
        self.bound != Bound::AtLeast && self.score <= score
    }
}

/// An entry as plain numbers. It holds the whole key, since proofs rest on it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    /// The score, in which a win or a loss counts its plies from this position, not from the root.
    score: i16,
    /// The [`Bound`] as a number, or zero in an unused slot.
    bound: u16,
    best: u16,
    depth: i16,
}

/// A table with one slot for each index, where a newer entry always replaces the older. It grows
/// with use, so that a short search pays for little memory.
pub struct TranspositionTable {
    slots: Slots<Slot>,
    stores: usize,
    most_slots: usize,
}

impl TranspositionTable {
    /// Makes a table that never takes more than `most_bytes`, even while it grows and holds its old
    /// slots beside the new ones.
    pub fn within(most_bytes: usize) -> Self {
        let slots_that_fit = most_bytes / 3 * 2 / size_of::<Slot>();
        let most_slots = 1 << slots_that_fit.max(MIN_SLOTS).ilog2();
        Self { slots: Slots::zeroed(MIN_SLOTS), stores: 0, most_slots }
    }

    /// Looks up the position with this key, which is `ply` moves below the root.
    pub fn probe<M: From<u16>>(&self, key: u64, ply: u8) -> Option<Entry<M>> {
        let slot = self.slots[self.index(key)];
        if slot.key != key {
            return None;
        }
        let bound = match slot.bound {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = Score::unpack(slot.score).delayed(ply.into());
        let best = (slot.best != NO_MOVE).then(|| M::from(slot.best));
        Some(Entry { score, bound, depth: slot.depth.into(), best })
    }

    pub fn store<M: Into<u16>>(&mut self, key: u64, ply: u8, entry: Entry<M>) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < self.most_slots {
            self.slots.double();
        }
        let index = self.index(key);
        self.slots[index] = Slot {
            key,
            score: entry.score.delayed(-i32::from(ply)).pack(),
            bound: entry.bound as u16,
            best: entry.best.map_or(NO_MOVE, M::into),
            depth: entry.depth as i16,
        };
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

/// The default table takes 4 MiB, and 2 MiB more while it grows to that.
impl Default for TranspositionTable {
    fn default() -> Self {
        Self::within(6 << 20)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_keeps_its_distance_from_the_position_at_any_ply() {
        let mut table = TranspositionTable::default();
        let entry =
            Entry { score: Score::win_at(9), bound: Bound::AtLeast, depth: 3, best: Some(7_u16) };
        table.store(42, 4, entry);
        let found = table.probe::<u16>(42, 6).unwrap();
        assert_eq!((found.score, found.best), (Score::win_at(11), Some(7)));
        assert!(table.probe::<u16>(0, 0).is_none());
    }

    #[test]
    fn growth_keeps_entries_and_stops_inside_the_limit() {
        let entry = Entry::<u16> { score: Score::DRAW, bound: Bound::Exact, depth: 1, best: None };
        let mut table = TranspositionTable::within(100_000);
        table.store(u64::MAX, 0, entry);
        (0..100_000).for_each(|key| table.store(key << 1, 0, entry));
        assert_eq!(size_of_val(&*table.slots), 65_536);
        assert!(table.probe::<u16>(u64::MAX, 0).is_some());
    }
}

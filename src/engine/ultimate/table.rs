//! The transposition table.

use super::grid::Step;
use super::score::Window;

const FEWEST_SLOTS: usize = 1 << 6;
/// 4 MiB, and 2 MiB more while it grows to that.
const MOST_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a search with this window has shown by returning `score`.
    pub fn of(score: i32, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub key: u64,
    /// A win or a loss counts its plies from this position, not from the root.
    pub score: i16,
    pub bound: Bound,
    /// Zero only in an unused slot.
    pub depth: u8,
    pub best: Step,
}

/// Grows with use, so that a short search pays for little memory.
pub struct Table {
    slots: Vec<Entry>,
    stores: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![Entry::default(); FEWEST_SLOTS], stores: 0 }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.slots[self.index(key)]).filter(|entry| entry.key == key && entry.depth > 0)
    }

    pub fn store(&mut self, entry: Entry) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            // An entry's new slot is its old one in one half or the other.
            self.slots.extend_from_within(..);
        }
        let index = self.index(entry.key);
        self.slots[index] = entry;
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

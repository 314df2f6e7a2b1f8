//! The ultimate engine's transposition table, which remembers what the search found for each
//! position.

use bytemuck::{Pod, Zeroable};

use super::grid::Step;
use super::score::Window;
use crate::engine::slots::Slots;

const FEWEST_SLOTS: usize = 1 << 6;
/// The limit on the table's size. It comes to 4 MiB, and 2 MiB more while the table grows to that.
const MOST_SLOTS: usize = 1 << 18;

/// How a position's true score relates to the one that was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact = 1,
    AtLeast = 2,
    AtMost = 3,
}

impl Bound {
    /// The bound that a search with this window has shown by returning `score`.
    pub fn of(score: i32, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }

    /// The bound that a slot stores as `number`, or `None` for an unused slot.
    const fn from_number(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::Exact),
            2 => Some(Self::AtLeast),
            3 => Some(Self::AtMost),
            _ => None,
        }
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub key: u64,
    /// The score, in which a win or a loss counts its plies from this position, not from the root.
    pub score: i16,
    pub bound: Bound,
    pub depth: u8,
    pub best: Step,
}

/// An [`Entry`] as plain numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    score: i16,
    /// The [`Bound`] as a number, or zero in an unused slot.
    bound: u8,
    depth: u8,
    best_board: u8,
    best_place: u8,
    /// Unused bytes, which are spelled out because a [`Pod`] may have no hidden padding.
    padding: [u8; 2],
}

/// A transposition table that grows with use, so that a short search pays for little memory.
pub struct TranspositionTable {
    slots: Slots<Slot>,
    stores: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { slots: Slots::zeroed(FEWEST_SLOTS), stores: 0 }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.slots[self.index(key)];
        if slot.key != key {
            return None;
        }
        Some(Entry {
            key,
            score: slot.score,
            bound: Bound::from_number(slot.bound)?,
            depth: slot.depth,
            best: Step { board: slot.best_board, place: slot.best_place },
        })
    }

    pub fn store(&mut self, entry: Entry) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            self.slots.double();
        }
        let index = self.index(entry.key);
        self.slots[index] = Slot {
            key: entry.key,
            score: entry.score,
            bound: entry.bound as u8,
            depth: entry.depth,
            best_board: entry.best.board,
            best_place: entry.best.place,
            padding: [0; 2],
        };
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

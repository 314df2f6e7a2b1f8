//! The line engine's transposition table, which remembers what the search found for each position.

use bytemuck::{Pod, Zeroable};

use super::cells::Cell;
use super::points::{Points, Window, is_loss, is_proven, is_win, seen_from};
use crate::engine::slots::Slots;

const FEWEST_ENTRIES: usize = 1 << 8;
/// The limit on the table's size. It comes to 4 MiB, and at most half as much again while the table
/// grows to it.
const MOST_ENTRIES: usize = 1 << 18;

/// How a position's true score relates to the one that was stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

impl Bound {
    /// The bound that a search in `window` has shown by returning `points`.
    pub const fn of(points: Points, window: Window) -> Self {
        if points >= window.beta {
            Self::AtLeast
        } else if points > window.alpha {
            Self::Exact
        } else {
            Self::AtMost
        }
    }

    /// The bound that a slot stores as `number`, or `None` for an unused slot.
    const fn from_number(number: u16) -> Option<Self> {
        match number {
            1 => Some(Self::AtLeast),
            2 => Some(Self::AtMost),
            3 => Some(Self::Exact),
            _ => None,
        }
    }
}

/// An entry of the transposition table: what a search found out about a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub points: Points,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl Entry {
    /// Whether this entry makes a search to `depth` needless. A proof holds at any depth.
    pub fn allows_cutoff(&self, window: Window, depth: i32) -> bool {
        let is_proof = is_win(self.points) && self.bound != Bound::AtMost
            || is_loss(self.points) && self.bound != Bound::AtLeast;
        let is_outside = self.reaches(window.beta) || self.stays_within(window.alpha);
        is_proof || window.is_null() && self.depth >= depth && is_outside
    }

    /// The better informed of a static evaluation and this entry's score.
    pub fn improve(&self, estimate: Points) -> Points {
        let corrects = self.reaches(estimate) || self.stays_within(estimate);
        if corrects && !is_proven(self.points) { self.points } else { estimate }
    }

    fn reaches(&self, points: Points) -> bool {
        self.bound != Bound::AtMost && self.points >= points
    }

    fn stays_within(&self, points: Points) -> bool {
        self.bound != Bound::AtLeast && self.points <= points
    }
}

/// An entry as plain numbers. It holds the whole key, since proofs rest on it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    points: i16,
    depth: i16,
    /// The [`Bound`] as a number, or zero in an unused slot.
    bound: u16,
    /// The number of the best cell, or [`NO_CELL`].
    best: u16,
}

/// The value of [`Slot::best`] when no best move is known. It is too large to be a cell.
const NO_CELL: u16 = u16::MAX;

/// A table with one entry for each index, where a newer entry always replaces the older.
pub struct TranspositionTable(Slots<Slot>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(Slots::zeroed(FEWEST_ENTRIES))
    }

    /// Grows the table to hold about `entries`. Growing with the search keeps a short one from
    /// paying for a large table.
    pub fn make_room(&mut self, entries: u64) {
        let wanted = (entries.min(MOST_ENTRIES as u64) as usize).next_power_of_two();
        if wanted > self.0.len() {
            let old = std::mem::replace(&mut self.0, Slots::zeroed(wanted));
            for &slot in old.iter().filter(|slot| Bound::from_number(slot.bound).is_some()) {
                let index = self.index(slot.key);
                self.0[index] = slot;
            }
        }
    }

    pub fn get(&self, key: u64, ply: u8) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        if slot.key != key {
            return None;
        }
        Some(Entry {
            points: seen_from(slot.points.into(), -Points::from(ply)),
            bound: Bound::from_number(slot.bound)?,
            depth: slot.depth.into(),
            best: u8::try_from(slot.best).ok().map(Cell),
        })
    }

    pub fn store(&mut self, key: u64, ply: u8, Entry { points, bound, depth, best }: Entry) {
        let index = self.index(key);
        self.0[index] = Slot {
            key,
            points: seen_from(points, ply.into()) as i16,
            depth: depth as i16,
            bound: bound as u16,
            best: best.map_or(NO_CELL, |cell| cell.0.into()),
        };
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

const _: () = assert!(size_of::<Slot>() * MOST_ENTRIES == 4 << 20);

//! The transposition table. It keeps whole positions, not hashes, so that it cannot mislead.

use bytemuck::{Pod, Zeroable};

use super::geometry::Stones;
use super::goal::{Aim, Goal};
use crate::engine::search::Slots;

const MIN_SLOTS: usize = 1 << 6;
/// The limit on the table's size. It comes to 6 MiB, and 3 MiB more while the table grows to that.
const MAX_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    stones: Stones,
    /// The [`aim_number`] of the question, or zero in an unused slot.
    aim: u8,
    /// The attacker is known to fail with fewer plies than this.
    needs: u8,
    /// The attacker is known to succeed with more plies than this.
    wins_above: u8,
    /// Unused bytes, which are spelled out because a [`Pod`] may have no hidden padding.
    padding: [u8; 5],
}

impl Entry {
    fn blank(stones: Stones, aim: Aim) -> Self {
        Self { stones, aim: aim_number(aim), needs: 0, wins_above: u8::MAX, padding: [0; 5] }
    }
}

/// The number that an entry stores for `aim`. It is never zero, so no unused slot matches it.
const fn aim_number(aim: Aim) -> u8 {
    match aim {
        Aim::Win => 1,
        Aim::Hold => 2,
    }
}

/// A transposition table that grows with use, so that a short search pays for little memory.
pub struct TranspositionTable {
    slots: Slots<Entry>,
    stores: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { slots: Slots::zeroed(MIN_SLOTS), stores: 0 }
    }

    /// Whether the side to move reaches its aim, if that is known.
    pub fn get(&self, stones: Stones, Goal { aim, plies }: Goal) -> Option<bool> {
        let entry = self.entry(stones, aim);
        let attacker_wins = plies > entry.wins_above;
        (attacker_wins || plies < entry.needs).then_some(attacker_wins == (aim == Aim::Win))
    }

    pub fn store(&mut self, stones: Stones, Goal { aim, plies }: Goal, reached: bool) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            self.slots.double();
        }
        let mut entry = self.entry(stones, aim);
        let index = self.index(stones, aim);
        if reached == (aim == Aim::Win) {
            entry.wins_above = plies - 1;
        } else {
            entry.needs = plies + 1;
        }
        self.slots[index] = entry;
    }

    fn entry(&self, stones: Stones, aim: Aim) -> Entry {
        let found = self.slots[self.index(stones, aim)];
        let is_match = found.stones == stones && found.aim == aim_number(aim);
        if is_match { found } else { Entry::blank(stones, aim) }
    }

    fn index(&self, stones: Stones, aim: Aim) -> usize {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = [stones.mover, stones.opponent, aim as u64].into_iter().fold(0, mix);
        (hash >> 40) as usize & (self.slots.len() - 1)
    }
}

//! The transposition table. It keeps whole positions, not hashes, so that it cannot mislead.

use super::geometry::Stones;
use super::goal::{Aim, Goal};

const FEWEST_SLOTS: usize = 1 << 6;
/// 6 MiB, and 3 MiB more while it grows to that.
const MOST_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Entry {
    stones: Stones,
    aim: Aim,
    /// The attacker is known to fail with fewer plies than this...
    needs: u8,
    /// ...and to succeed with more than this.
    wins_above: u8,
}

impl Entry {
    fn blank(stones: Stones, aim: Aim) -> Self {
        Self { stones, aim, needs: 0, wins_above: u8::MAX }
    }
}

/// Grows with use, so that a short search pays for little memory.
pub struct Table {
    slots: Vec<Entry>,
    stores: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![Entry::blank(Stones::default(), Aim::Win); FEWEST_SLOTS], stores: 0 }
    }

    /// Whether the side to move reaches its aim, if that is known.
    pub fn get(&self, stones: Stones, Goal { aim, plies }: Goal) -> Option<bool> {
        let entry = self.entry(stones, aim);
        let attacker_wins = plies > entry.wins_above;
        (attacker_wins || plies < entry.needs).then_some(attacker_wins == (aim == Aim::Win))
    }

    pub fn store(&mut self, stones: Stones, Goal { aim, plies }: Goal, reached: bool) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            // An entry's new slot is its old one in one half or the other.
            self.slots.extend_from_within(..);
        }
        let (mut entry, index) = (self.entry(stones, aim), self.index(stones, aim));
        if reached == (aim == Aim::Win) {
            entry.wins_above = plies - 1;
        } else {
            entry.needs = plies + 1;
        }
        self.slots[index] = entry;
    }

    fn entry(&self, stones: Stones, aim: Aim) -> Entry {
        let found = self.slots[self.index(stones, aim)];
        if (found.stones, found.aim) == (stones, aim) { found } else { Entry::blank(stones, aim) }
    }

    fn index(&self, stones: Stones, aim: Aim) -> usize {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = [stones.mover, stones.waiter, aim as u64].into_iter().fold(0, mix);
        (hash >> 40) as usize & (self.slots.len() - 1)
    }
}

//! What can be said of a position without searching it.

use std::cmp::Reverse;

use super::blockade::{pairing, potential, too_little_potential};
use super::geometry::{Cells, Stones};
use super::goal::{ANY_CELL, Aim, Goal, Verdict};
use super::prospects::Prospects;
use crate::rules::bitboard::set_bits;

/// The factor by which the attacker's lines count more in ordering moves.
const ATTACKER_WEIGHT: u32 = 2;

#[derive(Default)]
pub struct Survey {
    pub mover: Prospects,
    pub opponent: Prospects,
    scratch: Vec<Cells>,
}

impl Survey {
    pub fn update(&mut self, lines: &[Cells], Stones { mover, opponent }: Stones) {
        self.mover.update(lines, mover, opponent);
        self.opponent.update(lines, opponent, mover);
    }

    /// Decides whether the mover reaches its goal, or returns `None` if that takes a search.
    pub fn verdict(&mut self, Goal { aim, plies }: Goal) -> Option<Verdict> {
        let (attacker, turns) = match aim {
            Aim::Win => (&self.mover, plies.div_ceil(2)),
            Aim::Hold => (&self.opponent, plies / 2),
        };
        let threatened = self.opponent.wins != 0;
        let reached = if turns == 0 || attacker.gaps.is_empty() {
            aim == Aim::Hold
        } else if self.mover.wins != 0 {
            true
        } else if self.opponent.wins.count_ones() > 1 {
            false
        } else if turns == 1 {
            aim == Aim::Hold
        } else if !threatened && self.mover.forks().next().is_some() {
            true
        } else if aim == Aim::Hold {
            return None;
        } else if !threatened && turns == 2 {
            false
        } else if let Some(paired) = pairing(&self.mover.gaps, &mut self.scratch) {
            return Some(Verdict { reached: false, relies_on: paired });
        } else if too_little_potential(&self.mover.gaps) {
            false
        } else {
            return None;
        };
        Some(Verdict::plain(reached))
    }

    /// The moves that stop every fork that the opponent has ready, or put it off with a threat.
    pub fn fork_defences(&self) -> Cells {
        let stops = self.opponent.forks().fold(ANY_CELL, |stops, (_, defences)| stops & defences);
        stops | self.mover.threats
    }

    /// The cells on an open line, less each one whose open lines all pass through another: that
    /// other is at least as good a move.
    pub fn undominated(&self) -> Cells {
        let mut shared = [ANY_CELL; 64];
        let mut kept = 0;
        for &gap in self.mover.gaps.iter().chain(&self.opponent.gaps) {
            kept |= gap;
            set_bits(gap).for_each(|cell| shared[cell] &= gap);
        }
        for cell in set_bits(kept) {
            if shared[cell] & kept != 1 << cell {
                kept ^= 1 << cell;
            }
        }
        kept
    }

    /// Appends `cells` to `moves`, those on the most and the fullest lines first.
    pub fn list_in_order(&self, cells: Cells, aim: Aim, moves: &mut Vec<usize>) {
        let weights = if aim == Aim::Win { [ATTACKER_WEIGHT, 1] } else { [1, ATTACKER_WEIGHT] };
        let mut promise = [0; 64];
        for (side, weight) in [&self.mover, &self.opponent].into_iter().zip(weights) {
            for &gap in &side.gaps {
                set_bits(gap & cells).for_each(|cell| promise[cell] += weight * potential(gap));
            }
        }
        let start = moves.len();
        moves.extend(set_bits(cells));
        moves[start..].sort_by_key(|&cell| Reverse(promise[cell]));
    }
}

//! A position with its threats. A threat is an empty cell that would complete a side's four.

use super::bounds::Bounds;
use super::follow_up;
use crate::rules::connect_four::{BOARD, BOTTOM_ROW, ConnectFour, ROWS, SIDEWAYS, column};

/// The first, third and fifth row, which X gets if O always answers in the same column.
pub const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;
/// With fewer empty cells than this, a position's mirror image is too rare to be worth looking for.
const MIRROR_FROM: i8 = 30;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub position: ConnectFour,
    pub own_threats: u64,
    pub opposing_threats: u64,
    /// The moves after which the opponent cannot win at once.
    pub safe_moves: u64,
    pub empty_count: i8,
}

impl Node {
    pub fn new(position: ConnectFour) -> Self {
        let empty = position.empty();
        let threats = [position.own(), position.opposing()].map(|discs| threats(discs) & empty);
        Self::with_threats(position, threats, empty.count_ones() as i8)
    }

    #[inline(always)]
    pub fn after(&self, cell: u64) -> Self {
        self.after_with(cell, threats(self.position.own() | cell))
    }

    /// The mover's threats after a move in each column. The unused eighth entry lets the compiler vectorise
    /// the loop.
    #[inline(always)]
    pub fn threats_by_column(&self) -> [u64; 8] {
        let mut found = [0; 8];
        for (index, found) in (0..).zip(&mut found) {
            *found = threats(self.position.own() | self.safe_moves & column(index));
        }
        found
    }

    /// The node after a move to `cell`, which gives its side these `threats`.
    #[inline(always)]
    pub fn after_with(&self, cell: u64, threats: u64) -> Self {
        let position = self.position.with_disc(cell);
        let threats = [self.opposing_threats, threats];
        Self::with_threats(position, threats.map(|it| it & position.empty()), self.empty_count - 1)
    }

    #[inline(always)]
    fn with_threats(position: ConnectFour, [own, opposing]: [u64; 2], empty_count: i8) -> Self {
        let blocks = position.playable() & opposing;
        let moves = match blocks {
            0 => position.playable(),
            _ if blocks.is_power_of_two() => blocks,
            _ => 0,
        };
        let safe_moves = moves & !(opposing >> 1);
        Self { position, own_threats: own, opposing_threats: opposing, safe_moves, empty_count }
    }

    pub fn wins_at_once(&self) -> bool {
        self.own_threats & self.position.playable() != 0
    }

    /// The node after all moves that are the only safe one, and whether the same side is to move in it.
    #[inline(always)]
    pub fn after_forced_moves(mut self) -> (Self, bool) {
        let mut is_same_side = true;
        while self.safe_moves.is_power_of_two() && self.empty_count > 2 {
            (self, is_same_side) = (self.after(self.safe_moves), !is_same_side);
        }
        (self, is_same_side)
    }

    /// The rows that the side to move gets if every move is answered in its own column.
    #[inline(always)]
    pub fn own_rows(&self) -> u64 {
        if self.empty_count % 2 == 0 { ODD_ROWS } else { EVEN_ROWS }
    }

    /// What is known of the score with no search. The side to move must have no win at once.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        if self.safe_moves == 0 {
            return Bounds::exactly(-(self.empty_count / 2));
        }
        if self.empty_count <= 2 {
            return Bounds::exactly(0);
        }
        let upper = follow_up::upper_bound(self).unwrap_or((self.empty_count - 1) / 2);
        Bounds { lower: upper.min(1 - self.empty_count / 2), upper }
    }

    /// The key in the table, which an early position shares with its mirror image.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        if self.empty_count >= MIRROR_FROM {
            self.position.shared_key()
        } else {
            self.position.key()
        }
    }
}

/// The cells that are above any of `cells` in their column.
#[inline(always)]
pub fn above(cells: u64) -> u64 {
    let capped = cells | BOTTOM_ROW << ROWS;
    BOARD & !(capped ^ (capped - BOTTOM_ROW))
}

/// The cells, empty or not, that would make four with three of `discs`.
#[inline(always)]
pub fn threats(discs: u64) -> u64 {
    SIDEWAYS.iter().fold(discs << 1 & discs << 2 & discs << 3, |found, &step| {
        let [left, right] = [discs << step, discs >> step];
        let two_left = left & discs << (2 * step);
        let two_right = right & discs >> (2 * step);
        found | two_left & (discs << (3 * step) | right) | two_right & (discs >> (3 * step) | left)
    })
}

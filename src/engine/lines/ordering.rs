//! The order in which moves are tried.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use super::Parameters;
use super::cells::{Cell, Cells};
use super::parameters::Rank;
use crate::rules::Mark;

const CELL_BITS: u32 = Cell::COUNT.next_power_of_two().ilog2();
const CELL_MASK: u16 = (1 << CELL_BITS) - 1;

/// The history and killer heuristics, which record the moves that have refuted others so far in
/// this search.
pub struct History {
    /// The history score of each side and cell, which stays within [`Self::LIMIT`] of zero.
    credit: [[i32; Cell::COUNT]; 2],
    /// The latest refutation at each ply.
    killers: [Option<Cell>; 1 << u8::BITS],
}

impl History {
    const LIMIT: i32 = 1024;

    pub fn new() -> Self {
        Self { credit: [[0; Cell::COUNT]; 2], killers: [None; 1 << u8::BITS] }
    }

    /// Credits `best`, at the cost of the other moves that were `tried`.
    pub fn reward(&mut self, side: Mark, best: Cell, tried: Cells, depth: i32, ply: u8) {
        self.killers[usize::from(ply)] = Some(best);
        let reward = (3 * depth).min(400);
        for cell in tried {
            let change = if cell == best { reward } else { -reward / 2 };
            let credit = &mut self.credit[side as usize][cell.index()];
            *credit += change - *credit * change.abs() / Self::LIMIT;
        }
    }

    /// What a move's history adds to its policy.
    pub fn bonus(&self, side: Mark, cell: Cell, ply: u8, parameters: &Parameters) -> i32 {
        let is_killer = self.killers[usize::from(ply)] == Some(cell);
        let credit = self.credit[side as usize][cell.index()] * parameters.history_weight;
        (credit >> 8) + if is_killer { parameters.killer_bonus } else { 0 }
    }
}

/// A staged move picker, which hands out the hash move, then the likely moves, then the rest. Most
/// positions need only a few, so each batch is scored only when it is reached, and never sorted.
pub struct MovePicker {
    hash_move: Option<Cell>,
    likely: Cells,
    all: Cells,
    tried: Cells,
    batch: Batch,
    number: i32,
    top_policy: Option<i32>,
}

/// Moves with their policies. An entry has the policy above its [`CELL_BITS`], and in those the
/// cell, inverted to keep ties in reading order.
pub struct Batch {
    /// The entries. Those that are unused, or were taken, hold [`i32::MIN`].
    entries: [i32; Cell::COUNT],
    len: usize,
}

impl MovePicker {
    pub fn new(likely: Cells, all: Cells, hash_move: Option<Cell>) -> Self {
        Self {
            hash_move: hash_move.filter(|&cell| all.contains(cell)),
            likely,
            all,
            tried: Cells::default(),
            batch: Batch { entries: [i32::MIN; Cell::COUNT], len: 0 },
            number: 0,
            top_policy: None,
        }
    }

    pub fn tried(&self) -> Cells {
        self.tried
    }

    /// Takes the next move to try. It goes beyond the likely moves only if
    /// `all_tried_lose`. When it reaches a new batch, `score` puts those cells into it.
    pub fn next(
        &mut self,
        all_tried_lose: bool,
        score: impl FnOnce(Cells, &mut Batch),
    ) -> Option<(Cell, Rank)> {
        let (cell, shortfall) = match self.hash_move.take() {
            Some(hash_move) => (hash_move, 0),
            None => {
                if self.batch.len == 0 {
                    let likely = self.likely - self.tried;
                    let widen = all_tried_lose && likely.is_empty();
                    let cells = if widen { self.all - self.tried } else { likely };
                    if !cells.is_empty() {
                        score(cells, &mut self.batch);
                    }
                }
                let (cell, policy) = self.batch.take_best()?;
                (cell, (*self.top_policy.get_or_insert(policy) - policy).max(0))
            }
        };
        self.tried.toggle(cell);
        self.number += 1;
        Some((cell, Rank { number: self.number, shortfall }))
    }
}

impl Batch {
    #[inline(always)]
    pub fn push(&mut self, cell: Cell, policy: i32) {
        self.entries[self.len] = policy << CELL_BITS | i32::from(!cell.0 & CELL_MASK);
        self.len += 1;
    }

    fn take_best(&mut self) -> Option<(Cell, i32)> {
        let last = self.len.checked_sub(1)?;
        let vectors = &mut self.entries.as_chunks_mut::<16>().0[..=last / 16];
        let replacement = vectors.as_flattened()[last];
        let best = dispatch!(Level::new(), simd => {
            let mut greatest = i32x16::splat(simd, i32::MIN);
            for vector in vectors.iter() {
                greatest = greatest.max(i32x16::load_array_ref(simd, vector));
            }
            let best = greatest.reduce_max();
            // The last entry takes the place of the best, without a search for that place.
            for vector in vectors {
                let entries = i32x16::load_array_ref(simd, vector);
                let replaced = entries.simd_eq(best).select(i32x16::splat(simd, replacement), entries);
                replaced.store_array(vector);
            }
            best
        });
        self.entries[last] = i32::MIN;
        self.len = last;
        Some((Cell(!(best as u16) & CELL_MASK), best >> CELL_BITS))
    }
}

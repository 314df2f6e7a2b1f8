//! The order in which moves are tried.

use std::sync::LazyLock;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::pruning::Rank;
use super::weights::CLOSENESS;
use crate::rules::Mark;

/// [`CLOSENESS`] spelled out for each recent move and each cell.
static BONUSES: LazyLock<[Vec<[i8; Cell::COUNT]>; 2]> = LazyLock::new(|| {
    CLOSENESS.map(|by_gap| {
        let around = |recent: Cell| {
            let mut bonuses = [0; Cell::COUNT];
            for cell in recent.within_reach() {
                let (short, long) = recent.gap(cell);
                bonuses[cell.index()] = by_gap[usize::from(long)][usize::from(short)];
            }
            bonuses
        };
        (0..=u8::MAX).map(Cell).map(around).collect()
    })
});

impl Grid {
    /// A function that gives each move's promise: how likely it is to be the best. A move with 100
    /// points more is about e times as likely.
    pub fn promises(&self) -> impl Fn(Cell) -> i32 {
        let mover = self.mover();
        let other = self.mover().other();
        let [last, before] = [0, 1].map(|age| {
            self.recent()[age].map_or(&[0; Cell::COUNT], |cell| &BONUSES[age][cell.index()])
        });
        move |cell| {
            let lines = self.appeal(mover, cell).attack + self.appeal(other, cell).defence;
            i32::from(lines) + i32::from(last[cell.index()]) + i32::from(before[cell.index()])
        }
    }
}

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
    const KILLER_PROMISE: i32 = 133;
    const CREDIT_PER_PROMISE: i32 = 6;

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

    fn promise(&self, side: Mark, cell: Cell, ply: u8) -> i32 {
        let is_killer = self.killers[usize::from(ply)] == Some(cell);
        self.credit[side as usize][cell.index()] / Self::CREDIT_PER_PROMISE
            + if is_killer { Self::KILLER_PROMISE } else { 0 }
    }
}

/// A staged move picker, which hands out the hash move, then the likely moves, then the rest. Most
/// positions need only a few, so each batch is weighed only when it is reached, and never sorted.
pub struct Queue<'a> {
    grid: &'a Grid,
    hash_move: Option<Cell>,
    likely: Cells,
    all: Cells,
    tried: Cells,
    /// The weighed moves. Each has its promise above the low byte, and in that byte its cell,
    /// inverted to keep ties in reading order.
    batch: [i32; Cell::COUNT],
    len: usize,
    number: i32,
    most_promise: Option<i32>,
}

impl<'a> Queue<'a> {
    pub fn new(grid: &'a Grid, threatened: bool, hash_move: Option<Cell>) -> Self {
        let all = if threatened { grid.defences() } else { grid.empty() };
        Self {
            grid,
            hash_move: hash_move.filter(|&cell| all.contains(cell)),
            likely: if threatened { all } else { grid.nearby() },
            all,
            tried: Cells::default(),
            batch: [0; Cell::COUNT],
            len: 0,
            number: 0,
            most_promise: None,
        }
    }

    pub fn tried(&self) -> Cells {
        self.tried
    }

    /// Takes the next move to try. It goes beyond the likely moves only if the mover is
    /// `desperate`.
    pub fn next(&mut self, history: &History, ply: u8, desperate: bool) -> Option<(Cell, Rank)> {
        let (cell, shortfall) = match self.hash_move.take() {
            Some(hash_move) => (hash_move, 0),
            None => {
                if self.len == 0 {
                    let likely = self.likely - self.tried;
                    let widen = desperate && likely.is_empty();
                    self.weigh(if widen { self.all - self.tried } else { likely }, history, ply);
                }
                let (cell, promise) = self.take_best()?;
                (cell, (*self.most_promise.get_or_insert(promise) - promise).max(0))
            }
        };
        self.tried.toggle(cell);
        self.number += 1;
        Some((cell, Rank { number: self.number, shortfall }))
    }

    fn weigh(&mut self, cells: Cells, history: &History, ply: u8) {
        let promise = self.grid.promises();
        let mover = self.grid.mover();
        let mut len = 0;
        for cell in cells {
            let promise = promise(cell) + history.promise(mover, cell, ply);
            self.batch[len] = promise << 8 | i32::from(!cell.0);
            len += 1;
        }
        self.len = len;
    }

    fn take_best(&mut self) -> Option<(Cell, i32)> {
        let batch = &mut self.batch[..self.len];
        // Two simple passes compile to vector code, which one pass that tracks the index does not.
        let best = batch.iter().copied().reduce(i32::max)?;
        let at = batch.iter().position(|&entry| entry == best)?;
        self.len -= 1;
        batch[at] = batch[self.len];
        Some((Cell(!(best as u8)), best >> 8))
    }
}

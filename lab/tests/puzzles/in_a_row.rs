//! K in a row, searched by counting the stones in each window of K cells.
//!
//! Trying every move would take years in gomoku, so the search leaves out two kinds that cannot
//! matter. A move in no window that either side can fill in time is as good as a pass. And if a
//! pass holds for the defender, so does any move.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::{Cell, Game};

struct Windows {
    side: usize,
    k: u8,
    /// The cells of each window, by their numbers in reading order.
    cells: Vec<Vec<usize>>,
    /// The windows through each cell.
    through: Vec<Vec<usize>>,
}

#[derive(Clone)]
pub struct InARow {
    windows: Arc<Windows>,
    /// The stones of each side, one bit for each cell.
    stones: [[u64; 4]; 2],
    /// The stones of each side in each window.
    counts: [Vec<u8>; 2],
    mover: usize,
}

/// The result of each attack so far, by the stones and the moves left.
type Known = HashMap<([[u64; 4]; 2], u8), bool>;

impl InARow {
    pub fn new(side: usize, k: u8) -> Self {
        let on_board = |index: isize| usize::try_from(index).ok().filter(|&index| index < side);
        let mut cells: Vec<Vec<usize>> = Vec::new();
        for start in 0..side * side {
            let (row, col) = ((start / side) as isize, (start % side) as isize);
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let cell =
                    |n: isize| Some(on_board(row + n * down)? * side + on_board(col + n * right)?);
                cells.extend((0..k.into()).map(cell).collect::<Option<Vec<_>>>());
            }
        }
        let windows_of = |cell| (0..cells.len()).filter(|&it| cells[it].contains(&cell)).collect();
        let through = (0..side * side).map(windows_of).collect();
        let counts = [vec![0; cells.len()], vec![0; cells.len()]];
        let windows = Arc::new(Windows { side, k, cells, through });
        Self { windows, stones: [[0; 4]; 2], counts, mover: 0 }
    }

    fn is_empty(&self, cell: usize) -> bool {
        self.stones.iter().all(|stones| stones[cell / 64] >> (cell % 64) & 1 == 0)
    }

    /// Puts a stone on an empty cell, or takes it off again.
    fn toggle(&mut self, side: usize, cell: usize) {
        let change = if self.is_empty(cell) { 1 } else { -1 };
        self.stones[side][cell / 64] ^= 1 << (cell % 64);
        for &window in &self.windows.through[cell] {
            self.counts[side][window] = self.counts[side][window].wrapping_add_signed(change);
        }
    }

    fn with<T>(&mut self, side: usize, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(side, cell);
        let seen = look(self);
        self.toggle(side, cell);
        seen
    }

    /// The empty cells of each window that `side` could fill with `moves` stones, with repeats.
    fn cells_to_fill(&self, side: usize, moves: u8) -> Vec<usize> {
        let least = self.windows.k.saturating_sub(moves);
        let counts = self.counts[side].iter().zip(&self.counts[1 - side]);
        let fillable = counts
            .zip(&self.windows.cells)
            .filter(|&((&own, &other), _)| own >= least && other == 0);
        fillable.flat_map(|(_, cells)| cells).copied().filter(|&cell| self.is_empty(cell)).collect()
    }

    /// The moves that can matter while the attacker has `moves` left, and the defender `replies`.
    /// The cells in most of the attacker's good windows come first.
    fn candidates(&self, moves: u8, replies: u8) -> Vec<usize> {
        let attacker = self.mover;
        let mut cells = self.cells_to_fill(attacker, moves);
        cells.extend(self.cells_to_fill(1 - attacker, replies));
        cells.sort_unstable();
        cells.dedup();
        let weight = |&window: &usize| match self.counts[1 - attacker][window] {
            0 => 1_u32 << (3 * self.counts[attacker][window]),
            _ => 0,
        };
        cells.sort_by_cached_key(|&cell| {
            Reverse(self.windows.through[cell].iter().map(weight).sum::<u32>())
        });
        cells
    }

    /// Whether the attacker, who is to move, wins in `moves`.
    fn attack(&mut self, moves: u8, known: &mut Known) -> bool {
        let attacker = self.mover;
        let wins_at_once = !self.cells_to_fill(attacker, 1).is_empty();
        if wins_at_once || moves == 1 {
            return wins_at_once;
        }
        if let Some(&wins) = known.get(&(self.stones, moves)) {
            return wins;
        }
        let mut cells = self.cells_to_fill(1 - attacker, 1);
        if cells.is_empty() {
            cells = self.candidates(moves, moves - 1);
        }
        let wins = self.attack(moves - 1, known)
            || cells
                .into_iter()
                .any(|cell| self.with(attacker, cell, |it| it.defence_fails(moves - 1, known)));
        known.insert((self.stones, moves), wins);
        wins
    }

    /// Whether the defender, who is to move, loses against `moves` more of the attacker's.
    fn defence_fails(&mut self, moves: u8, known: &mut Known) -> bool {
        let defender = 1 - self.mover;
        if !self.attack(moves, known) || !self.cells_to_fill(defender, 1).is_empty() {
            return false;
        }
        let replies = self.candidates(moves, moves);
        replies.into_iter().all(|cell| self.with(defender, cell, |it| it.attack(moves, known)))
    }
}

impl Game for InARow {
    fn moves(&self) -> Vec<Cell> {
        let side = self.windows.side;
        let empty = (0..side * side).filter(|&cell| self.is_empty(cell));
        empty.map(|cell| (cell / side, cell % side)).collect()
    }

    fn play(&mut self, (row, col): Cell) -> bool {
        let mover = self.mover;
        self.toggle(mover, row * self.windows.side + col);
        self.mover = 1 - mover;
        self.counts[mover].contains(&self.windows.k)
    }

    fn wins_with(&self, (row, col): Cell, length: u8) -> bool {
        let mut game = self.clone();
        game.toggle(self.mover, row * self.windows.side + col);
        game.counts[self.mover].contains(&self.windows.k)
            || length > 1 && game.defence_fails(length - 1, &mut Known::new())
    }
}

//! Iterative deepening over the moves of the position in hand.

use std::cmp::Reverse;

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::points::{DRAW, INFINITE, Points, Window, is_loss, is_proven, win_at};
use super::pruning::{PLY, Rank};
use super::search::Search;
use super::tactics::Situation;
use crate::engine::Budget;

const MAX_DEPTH: i32 = 60;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub points: Points,
}

/// The moves of the position in hand, and what is known of them so far.
pub struct Root<'a> {
    grid: &'a Grid,
    /// The moves that are not yet known to lose, the best first.
    open: Vec<Candidate>,
    /// The moves far from the stones, which are tried only once all others have lost.
    reserve: Cells,
    /// The slowest loss among the moves that were dropped.
    slowest_loss: Points,
    best: Choice,
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    /// A random bonus that is added to the move's score, unless that is proven.
    noise: Points,
}

impl<'a> Root<'a> {
    /// Lists the moves to search, or returns `None` if the board is full. Winning at once and
    /// blocking a five come before `allowed`.
    pub fn new(grid: &'a Grid, allowed: Cells) -> Option<Self> {
        let decided = |cell, points| {
            let best = Choice { cell, points };
            Some(Self {
                grid,
                open: Vec::new(),
                reserve: Cells::default(),
                slowest_loss: points,
                best,
            })
        };
        let (sensible, slowest_loss) = match grid.situation() {
            Situation::Won(cell, plies) if plies == 1 || allowed.contains(cell) => {
                return decided(cell, win_at(plies));
            }
            Situation::Lost(cell) => return decided(cell, -win_at(2)),
            Situation::MustBlock(cell) => (Cells::of(cell), -win_at(2)),
            Situation::Threatened => (grid.defences() & allowed, -win_at(4)),
            Situation::Won(..) | Situation::Free | Situation::Full => (allowed, -win_at(4)),
        };
        let likely = [sensible & grid.nearby(), sensible, allowed]
            .into_iter()
            .find(|cells| !cells.is_empty())?;
        let open = Self::by_promise(grid, likely);
        let best = Choice { cell: open.first()?.cell, points: DRAW };
        Some(Self { grid, open, reserve: sensible - likely, slowest_loss, best })
    }

    fn by_promise(grid: &Grid, cells: Cells) -> Vec<Candidate> {
        let mut candidates: Vec<_> =
            cells.into_iter().map(|cell| Candidate { cell, noise: 0 }).collect();
        let promise = grid.promises();
        candidates.sort_by_key(|candidate| Reverse(promise(candidate.cell)));
        candidates
    }

    /// The move, if there is nothing to think about.
    pub fn forced(&self) -> Option<Cell> {
        (self.open.len() <= 1).then_some(self.best.cell)
    }

    /// Shifts the score of each move, which varies the play among moves that are about as good.
    pub fn set_noise(&mut self, mut noise: impl FnMut() -> Points) {
        self.open.iter_mut().for_each(|candidate| candidate.noise = noise());
    }

    /// Searches ever deeper, until the result is proven or the budget is spent.
    pub fn search(self, budget: &mut Budget) -> Choice {
        self.search_to(MAX_DEPTH, budget)
    }

    pub fn search_to(mut self, most_depth: i32, budget: &mut Budget) -> Choice {
        let nodes_before = budget.nodes();
        let mut search = Search::new(budget);
        let empty_cells = self.grid.empty().into_iter().count() as i32;
        // Even a few empty cells need some depth before the pruning lets every line be seen.
        for depth in 1..=most_depth.min(4 * empty_cells) {
            if is_proven(self.best.points) || search.budget.is_exhausted() {
                break;
            }
            search.table.make_room(2 * (search.budget.nodes() - nodes_before));
            self.deepen(&mut search, depth * PLY);
        }
        self.best
    }

    fn deepen(&mut self, search: &mut Search, depth: i32) {
        let favourite = self.best.cell;
        let mut alpha = -INFINITE;
        let mut index = 0;
        while index < self.open.len() {
            let points = self.score(search, index, depth, alpha);
            if search.budget.is_exhausted() {
                break;
            }
            if is_loss(points) {
                self.slowest_loss = self.slowest_loss.max(points);
                self.open.remove(index);
                if self.open.is_empty() {
                    self.open = Self::by_promise(self.grid, std::mem::take(&mut self.reserve));
                }
                continue;
            }
            if points > alpha {
                alpha = points;
                self.best.points = points;
                self.open[..=index].rotate_right(1);
            }
            index += 1;
        }
        match self.open.first() {
            Some(first) => self.best.cell = first.cell,
            // The move whose loss took longest to see is the one that an opponent may not see.
            None => self.best = Choice { cell: favourite, points: self.slowest_loss },
        }
    }

    /// Searches one root move, and returns its score, which is exact if it is above `alpha`.
    fn score(&self, search: &mut Search, index: usize, depth: i32, alpha: Points) -> Points {
        let Candidate { cell, noise } = self.open[index];
        let shift =
            |points: Points, by: Points| if is_proven(points) { points } else { points + by };
        let window = Window::above(shift(alpha, -noise));
        let points = if index == 0 {
            search.score(self.grid, cell, depth - PLY, 0, window)
        } else {
            let reduction =
                Rank { number: index as i32 + 1, shortfall: 0 }.late_move_reduction(depth);
            search.score_late_move(self.grid, cell, depth - PLY, reduction, 0, window)
        };
        shift(points, noise)
    }
}

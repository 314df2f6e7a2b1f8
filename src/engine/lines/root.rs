//! Iterative deepening over the moves of the position in hand.

use std::cmp::Reverse;

use super::Network;
use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::network::Accumulator;
use super::parameters::Rank;
use super::search::{Parent, Search};
use super::tactics::Situation;
use super::threat::Threat;
use crate::engine::Score;
use crate::engine::search::{PLY, Window};

pub const MAX_DEPTH: u8 = 60;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub score: Score,
}

/// The moves of the position in hand, and what is known of them so far.
pub struct Root<'a> {
    grid: &'a Grid,
    accumulator: Accumulator,
    /// The moves that are not yet known to lose, the best first.
    open: Vec<Candidate>,
    /// The moves far from the stones, which are tried only once all others have lost.
    reserve: Vec<Candidate>,
    /// The slowest loss among the moves that were dropped.
    slowest_loss: Score,
    best: Choice,
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    policy: i32,
    /// A random bonus that is added to the move's score, unless that is proven.
    noise: i32,
}

impl<'a> Root<'a> {
    /// Lists the moves to search, or returns `None` if the board is full. Winning at once and
    /// blocking a five come before `allowed`.
    pub fn new(network: &Network, grid: &'a Grid, allowed: Cells) -> Option<Self> {
        let (sensible, slowest_loss, decided) = match grid.situation() {
            Situation::Won(cell, plies) if plies == 1 || allowed.contains(cell) => {
                (Cells::of(cell), Score::loss_at(2), Some(Score::win_at(plies)))
            }
            Situation::Lost => {
                let blocks = grid.legal(grid.theirs(Threat::Five));
                (blocks, Score::loss_at(2), Some(Score::loss_at(2)))
            }
            Situation::MustBlock(cell) => (Cells::of(cell), Score::loss_at(2), None),
            Situation::Threatened => (grid.defences() & allowed, Score::loss_at(4), None),
            Situation::Won(..) | Situation::Free | Situation::Full => {
                (allowed, Score::loss_at(4), None)
            }
        };
        let likely = [sensible & grid.nearby(), sensible, allowed & grid.nearby(), allowed]
            .into_iter()
            .find(|cells| !cells.is_empty())?;
        let accumulator = network.refresh(grid);
        let evaluation = network.evaluate(&accumulator, grid.mover());
        let [open, reserve] = [likely, sensible - likely].map(|cells| {
            let mut candidates = Vec::new();
            let list = |cell, policy| candidates.push(Candidate { cell, policy, noise: 0 });
            network.policy(&accumulator, &evaluation, grid, cells, list);
            candidates.sort_by_key(|candidate| Reverse(candidate.policy));
            candidates
        });
        let best = Choice { cell: open.first()?.cell, score: decided.unwrap_or(evaluation.score) };
        Some(Self { grid, accumulator, open, reserve, slowest_loss, best })
    }

    /// The move, if there is nothing to think about.
    pub fn forced(&self) -> Option<Cell> {
        (self.open.len() <= 1 || self.best.score.is_decisive()).then_some(self.best.cell)
    }

    /// Shifts the score of each move, which varies the play among moves that are about as good.
    pub fn set_noise(&mut self, mut noise: impl FnMut() -> i32) {
        self.open.iter_mut().for_each(|candidate| candidate.noise = noise());
    }

    /// Searches ever deeper, until the result is proven, the budget is spent or `most_plies` are
    /// reached.
    pub fn search(mut self, search: &mut Search, most_plies: u8) -> Choice {
        let empty_cells = self.grid.empty().into_iter().count() as i32;
        // Even a few empty cells need some depth before the pruning lets every line be seen.
        for plies in 1..=i32::from(most_plies).min(4 * empty_cells) {
            if self.best.score.is_decisive() || search.budget.is_exhausted() {
                break;
            }
            self.deepen(search, plies * PLY);
        }
        self.best
    }

    fn deepen(&mut self, search: &mut Search, depth: i32) {
        let favourite = self.best.cell;
        let mut alpha = -Score::INFINITE;
        let mut index = 0;
        while index < self.open.len() && !alpha.is_win() {
            let score = self.score(search, index, depth, alpha);
            if search.budget.is_exhausted() {
                break;
            }
            if score.is_loss() {
                self.slowest_loss = self.slowest_loss.max(score);
                self.open.remove(index);
                if self.open.is_empty() {
                    self.open = std::mem::take(&mut self.reserve);
                }
                continue;
            }
            if score > alpha {
                alpha = score;
                self.best.score = score;
                self.open[..=index].rotate_right(1);
            }
            index += 1;
        }
        match self.open.first() {
            Some(first) => self.best.cell = first.cell,
            // The move whose loss took longest to see is the one that an opponent may not see.
            None => self.best = Choice { cell: favourite, score: self.slowest_loss },
        }
    }

    /// Searches one root move, and returns its score, which is exact if it is above `alpha`.
    fn score(&self, search: &mut Search, index: usize, depth: i32, alpha: Score) -> Score {
        let Candidate { cell, noise, policy } = self.open[index];
        let root = Parent { grid: self.grid, accumulator: &self.accumulator, ply: 0 };
        let window = Window::above(alpha.shifted(-noise));
        let score = if index == 0 {
            search.score(root, cell, depth - PLY, window)
        } else {
            let shortfall = (self.open[0].policy - policy).max(0) / 2;
            let rank = Rank { number: index as i32 + 1, shortfall };
            let reduction = search.parameters.late_move_reduction(rank, depth, 0);
            search.score_late_move(root, cell, depth - PLY, reduction, window)
        };
        score.shifted(noise)
    }
}

//! Principal variation search.
//!
//! Futility pruning only ever puts an estimate in place of a score, so a win or a loss is always
//! proven. It stops where the depth covers every playable cell: such a search is exact.

use std::cmp::Reverse;

use super::grid::{Grid, Step};
use super::score::{DECIDED, WIN, Window, delayed, static_score};
use super::table::{Bound, Entry, TranspositionTable};
use crate::engine::Budget;

/// A position whose moves are to be searched.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    grid: &'a Grid,
    depth: i32,
    ply: i32,
    /// Whether the depth reaches the end of every line.
    pub exhaustive: bool,
}

impl<'a> Node<'a> {
    pub fn new(grid: &'a Grid, depth: i32, ply: i32) -> Self {
        Self { grid, depth, ply, exhaustive: depth >= grid.playable_cells.into() }
    }
}

/// The futility margin: the most that a search of this depth is assumed to move an estimate.
fn futility_margin(depth: i32) -> i32 {
    3 + 20 * depth
}

/// The state of the search. Each method that returns an `Option` gives `None` when the budget runs
/// out.
pub struct Search<'a> {
    budget: &'a mut Budget,
    table: TranspositionTable,
    /// The moves of each node in the current line, one node after another, with their estimates.
    candidates: Vec<(Step, i32)>,
}

impl<'a> Search<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, table: TranspositionTable::new(), candidates: Vec::new() }
    }

    /// The score of a move for the side that makes it.
    pub fn first_move(&mut self, node: Node, step: Step, window: Window) -> Option<i32> {
        let mut next = *node.grid;
        next.play(step);
        Some(-self.negamax(&next, node.depth - 1, node.ply + 1, window.for_opponent())?)
    }

    /// Scores a move like [`Self::first_move`], but first tries the cheaper proof that it is no
    /// better.
    pub fn later_move(&mut self, node: Node, step: Step, window: Window) -> Option<i32> {
        let score = self.first_move(node, step, Window::just_above(window.alpha))?;
        let inside = score > window.alpha && score < window.beta;
        if inside { self.first_move(node, step, window) } else { Some(score) }
    }

    fn negamax(&mut self, grid: &Grid, depth: i32, ply: i32, window: Window) -> Option<i32> {
        self.budget.spend().then_some(())?;
        let estimate = static_score(grid, ply);
        if depth <= 0 || estimate > DECIDED || grid.is_dead() {
            return Some(estimate);
        }
        // Mate distance pruning: no result from here can come sooner than these.
        let quickest_win = WIN - ply - 3;
        let quickest_loss = ply + 2 - WIN;
        if quickest_win <= window.alpha {
            return Some(quickest_win);
        }
        if quickest_loss >= window.beta {
            return Some(quickest_loss);
        }
        let node = Node::new(grid, depth, ply);
        // Reverse futility pruning: a lead this large is unlikely to be lost within the depth.
        if !node.exhaustive && window.is_null() && estimate - futility_margin(depth) >= window.beta
        {
            return Some(estimate);
        }
        if depth == 1 { self.last_ply(node, window.beta) } else { self.through_table(node, window) }
    }

    fn last_ply(&mut self, node: Node, beta: i32) -> Option<i32> {
        let mut best = -WIN;
        for step in node.grid.steps() {
            best = best.max(self.estimate(node, step)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn through_table(&mut self, node: Node, window: Window) -> Option<i32> {
        let key = node.grid.key();
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= node.depth) {
            let score = delayed(entry.score.into(), node.ply);
            if entry.bound == Bound::Exact || entry.bound == Bound::of(score, window) {
                return Some(score);
            }
        }
        let (score, best) = self.best_move(node, known.map(|entry| entry.best), window)?;
        self.table.store(Entry {
            key,
            score: delayed(score, -node.ply) as i16,
            bound: Bound::of(score, window),
            depth: if node.exhaustive { u8::MAX } else { node.depth as u8 },
            best,
        });
        Some(score)
    }

    fn best_move(
        &mut self,
        node: Node,
        hash_move: Option<Step>,
        mut window: Window,
    ) -> Option<(i32, Step)> {
        let mut best = -WIN;
        let mut best_step = Step::default();
        if let Some(step) = hash_move {
            best = self.first_move(node, step, window)?;
            best_step = step;
            if best >= window.beta {
                return Some((best, best_step));
            }
        }
        let start = self.candidates.len();
        self.list_candidates(node, hash_move)?;
        for index in start..self.candidates.len() {
            let (step, estimate) = self.candidates[index];
            window.alpha = window.alpha.max(best);
            let futile =
                !node.exhaustive && estimate + futility_margin(node.depth - 1) <= window.alpha;
            let score = if index == start && hash_move.is_none() {
                self.first_move(node, step, window)?
            } else if futile || estimate < -DECIDED {
                estimate
            } else {
                self.later_move(node, step, window)?
            };
            if score > best {
                best = score;
                best_step = step;
            }
            if score >= window.beta {
                break;
            }
        }
        self.candidates.truncate(start);
        Some((best, best_step))
    }

    /// Appends the moves of `node`, most promising first.
    fn list_candidates(&mut self, node: Node, except: Option<Step>) -> Option<()> {
        let start = self.candidates.len();
        for step in node.grid.steps().filter(|&step| Some(step) != except) {
            let estimate = self.estimate(node, step)?;
            self.candidates.push((step, estimate));
        }
        self.candidates[start..].sort_by_key(|&(_, estimate)| Reverse(estimate));
        Some(())
    }

    fn estimate(&mut self, node: Node, step: Step) -> Option<i32> {
        let mut next = *node.grid;
        next.play(step);
        self.budget.spend().then(|| -static_score(&next, node.ply + 1))
    }
}

//! Principal variation search below the root.
//!
//! It prunes hard, yet its wins and losses are proofs: a loss is returned only once every move has
//! been shown to lose, and no estimate is ever turned into a win or a loss.

use super::cells::Cell;
use super::fours::win_by_fours;
use super::grid::Grid;
use super::ordering::{History, Queue};
use super::points::{
    DRAW, MAX_PLY, Points, Window, is_loss, is_proven, is_win, nearly_lost, win_at,
};
use super::pruning::{self, DEFENCE_COST, PLY};
use super::tactics::Situation;
use super::transpositions::{Bound, Entry, TranspositionTable};
use crate::engine::Budget;

pub struct Search<'a> {
    pub budget: &'a mut Budget,
    pub table: TranspositionTable,
    history: History,
}

/// A position in the tree where the mover has a choice.
#[derive(Clone, Copy)]
struct Node<'a> {
    grid: &'a Grid,
    depth: i32,
    ply: u8,
    window: Window,
    threatened: bool,
    /// The position's worth as far as is known before any move is tried. It is never a win or a
    /// loss.
    estimate: Points,
}

impl<'a> Search<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, table: TranspositionTable::new(), history: History::new() }
    }

    /// Searches a move, and returns its worth to the side that makes it: exact inside `window`,
    /// else a bound. The result means nothing once the budget is exhausted.
    pub fn score(
        &mut self,
        grid: &Grid,
        cell: Cell,
        depth: i32,
        ply: u8,
        window: Window,
    ) -> Points {
        let mut next = grid.clone();
        next.play(cell);
        -self.visit(&mut next, depth, ply + 1, -window)
    }

    fn visit(&mut self, grid: &mut Grid, depth: i32, ply: u8, window: Window) -> Points {
        if !self.budget.spend() {
            return DRAW;
        }
        let threatened = match grid.situation() {
            Situation::Won(_, plies) => return win_at(ply + plies),
            Situation::Lost(_) => return -win_at(ply + 2),
            Situation::Full => return DRAW,
            _ if ply >= MAX_PLY => return grid.evaluate(),
            Situation::MustBlock(cell) => {
                grid.play(cell);
                return -self.visit(grid, depth, ply + 1, -window);
            }
            Situation::Threatened => true,
            Situation::Free => false,
        };
        let estimate = grid.evaluate();
        if depth > 0 {
            self.decide(Node { grid, depth, ply, window, threatened, estimate })
        } else if estimate >= window.beta {
            estimate
        } else {
            win_by_fours(grid, ply, self.budget).unwrap_or(estimate)
        }
    }

    /// Scores a node. It first tries each way that is cheaper than searching the moves: the table,
    /// reverse futility pruning, continuous fours, razoring and a null move.
    fn decide(&mut self, mut node: Node) -> Points {
        let Node { grid, depth, ply, window, threatened, .. } = node;
        let entry = self.table.get(grid.key(), ply);
        if let Some(entry) = entry {
            if entry.allows_cutoff(window, depth) {
                return entry.points;
            }
            node.estimate = entry.improve(node.estimate);
        }
        let may_prune = window.is_null() && !is_proven(window.beta);
        // Reverse futility pruning: a lead this large is unlikely to be lost within the depth.
        if may_prune
            && node.estimate - pruning::reverse_futility_margin(depth, threatened) >= window.beta
        {
            return node.estimate;
        }
        // A position that is in the table has been tried for fours already.
        if entry.is_none()
            && let Some(points) = win_by_fours(grid, ply, self.budget)
        {
            self.table.store(
                grid.key(),
                ply,
                Entry { points, bound: Bound::AtLeast, depth, best: None },
            );
            return points;
        }
        // Razoring: with no win by fours, a deficit this large is unlikely to be made up.
        if window.is_null() && node.estimate + pruning::razoring_margin(depth) <= window.alpha {
            return node.estimate;
        }
        if may_prune && let Some(points) = self.null_move(node) {
            return points;
        }
        let hash_move = entry.and_then(|entry| entry.best);
        if hash_move.is_none() {
            node.depth = pruning::internal_iterative_reduction(depth);
        }
        self.try_moves(node, hash_move)
    }

    /// Null-move pruning: returns a score if even a pass reaches beta. An extra stone never hurts,
    /// so some move then reaches it too.
    fn null_move(&mut self, node: Node) -> Option<Points> {
        let Node { grid, depth, ply, window, threatened, estimate } = node;
        let just_passed = grid.recent()[0].is_none();
        if threatened || just_passed || depth < 2 * PLY || estimate < window.beta {
            return None;
        }
        let mut next = grid.clone();
        next.pass();
        let points = -self.visit(&mut next, pruning::null_move_depth(depth), ply + 1, -window);
        (points >= window.beta).then_some(if is_win(points) { window.beta } else { points })
    }

    fn try_moves(&mut self, node: Node, hash_move: Option<Cell>) -> Points {
        let Node { grid, depth, ply, window, threatened, estimate } = node;
        let full = depth - if threatened { DEFENCE_COST } else { PLY };
        let mut queue = Queue::new(grid, threatened, hash_move);
        // The moves that the queue leaves out lose this quickly, and none loses more quickly.
        let mut best = -win_at(ply + 4);
        let mut best_cell = hash_move;
        let mut left = window;
        while let Some((cell, rank)) = queue.next(&self.history, ply, is_loss(best)) {
            if !is_loss(best) && rank.allows_late_move_pruning(depth) {
                break;
            }
            if is_loss(best) && rank.is_past_hope(depth) {
                best = nearly_lost(window.alpha);
                break;
            }
            let points = if rank.number == 1 {
                self.score(grid, cell, full, ply, left)
            } else {
                let behind = (left.alpha - estimate).clamp(0, 400) / 50;
                let spared = if window.is_null() { 0 } else { PLY / 2 };
                let reduction = (rank.late_move_reduction(depth) + behind - spared).max(0);
                self.score_late_move(grid, cell, full, reduction, ply, left)
            };
            if self.budget.is_exhausted() {
                return DRAW;
            }
            best = best.max(points);
            if points > left.alpha {
                left.alpha = points;
                best_cell = Some(cell);
                if points >= window.beta || is_win(points) {
                    if !threatened {
                        self.history.reward(grid.mover(), cell, queue.tried(), depth, ply);
                    }
                    break;
                }
            }
        }
        let bound = Bound::of(best, window);
        self.table.store(grid.key(), ply, Entry { points: best, bound, depth, best: best_cell });
        best
    }

    /// Scores a move that is not expected to beat alpha. It must do so in a reduced search, then in
    /// a null window at full depth, before it is searched as [`Self::score`] would.
    pub fn score_late_move(
        &mut self,
        grid: &Grid,
        cell: Cell,
        depth: i32,
        reduction: i32,
        ply: u8,
        window: Window,
    ) -> Points {
        let is_open = |points| points > window.alpha && !is_win(points);
        let reduced = (depth - reduction).max(depth.min(0));
        let mut points = self.score(grid, cell, reduced, ply, window.to_null());
        if is_open(points) && reduced < depth {
            points = self.score(grid, cell, depth, ply, window.to_null());
        }
        if is_open(points) && !window.is_null() {
            points = self.score(grid, cell, depth, ply, window);
        }
        points
    }
}

//! Principal variation search below the root.
//!
//! It prunes hard, yet its wins and losses are proofs: a loss is returned only once every move has
//! been shown to lose, and no guess is ever turned into a win or a loss.

use super::cells::Cell;
use super::fours::win_by_fours;
use super::grid::Grid;
use super::memo::{Bound, Finding, Memo};
use super::ordering::{History, Queue};
use super::points::{
    DRAW, MAX_PLY, Points, Range, is_loss, is_proven, is_win, nearly_lost, win_at,
};
use super::pruning::{self, DEFENCE_COST, PLY};
use super::tactics::Situation;
use crate::engine::Budget;

pub struct Search<'a> {
    pub budget: &'a mut Budget,
    pub memo: Memo,
    history: History,
}

/// A position in the tree where the mover has a choice.
#[derive(Clone, Copy)]
struct Node<'a> {
    grid: &'a Grid,
    depth: i32,
    ply: u8,
    range: Range,
    threatened: bool,
    /// The position's worth as far as is known before any move is tried. It is never a win or a
    /// loss.
    guess: Points,
}

impl<'a> Search<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, memo: Memo::new(), history: History::new() }
    }

    /// Searches a move, and returns its worth to the side that makes it: exact inside `range`, else
    /// a bound. The result means nothing once the budget is exhausted.
    pub fn score(&mut self, grid: &Grid, cell: Cell, depth: i32, ply: u8, range: Range) -> Points {
        let mut next = grid.clone();
        next.play(cell);
        -self.visit(&mut next, depth, ply + 1, -range)
    }

    fn visit(&mut self, grid: &mut Grid, depth: i32, ply: u8, range: Range) -> Points {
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
                return -self.visit(grid, depth, ply + 1, -range);
            }
            Situation::Threatened => true,
            Situation::Free => false,
        };
        let guess = grid.evaluate();
        if depth > 0 {
            self.decide(Node { grid, depth, ply, range, threatened, guess })
        } else if guess >= range.beta {
            guess
        } else {
            win_by_fours(grid, ply, self.budget).unwrap_or(guess)
        }
    }

    /// Scores a node. It first tries each way that is cheaper than searching the moves: the table,
    /// reverse futility pruning, continuous fours, razoring and a null move.
    fn decide(&mut self, mut node: Node) -> Points {
        let Node { grid, depth, ply, range, threatened, .. } = node;
        let known = self.memo.get(grid.key(), ply);
        if let Some(known) = known {
            if known.settles(range, depth) {
                return known.points;
            }
            node.guess = known.improve(node.guess);
        }
        let may_stand = range.is_narrow() && !is_proven(range.beta);
        if may_stand && node.guess - pruning::safe_lead(depth, threatened) >= range.beta {
            return node.guess;
        }
        // A position that is in the table has been tried for fours already.
        if let Some(points) =
            known.is_none().then(|| win_by_fours(grid, ply, self.budget)).flatten()
        {
            self.memo.put(
                grid.key(),
                ply,
                Finding { points, bound: Bound::AtLeast, depth, best: None },
            );
            return points;
        }
        if range.is_narrow() && node.guess + pruning::hopeless_deficit(depth) <= range.alpha {
            return node.guess;
        }
        if let Some(points) = may_stand.then(|| self.holds_after_pass(node)).flatten() {
            return points;
        }
        let hint = known.and_then(|known| known.best);
        if hint.is_none() {
            node.depth = pruning::depth_without_hint(depth);
        }
        self.try_moves(node, hint)
    }

    /// Null-move pruning: returns a score if even a pass reaches beta. An extra stone never hurts,
    /// so some move then reaches it too.
    fn holds_after_pass(&mut self, node: Node) -> Option<Points> {
        let Node { grid, depth, ply, range, threatened, guess } = node;
        let just_passed = grid.recent()[0].is_none();
        if threatened || just_passed || depth < 2 * PLY || guess < range.beta {
            return None;
        }
        let mut next = grid.clone();
        next.pass();
        let points = -self.visit(&mut next, pruning::depth_after_pass(depth), ply + 1, -range);
        (points >= range.beta).then_some(if is_win(points) { range.beta } else { points })
    }

    fn try_moves(&mut self, node: Node, hint: Option<Cell>) -> Points {
        let Node { grid, depth, ply, range, threatened, guess } = node;
        let full = depth - if threatened { DEFENCE_COST } else { PLY };
        let mut queue = Queue::new(grid, threatened, hint);
        // The moves that the queue leaves out lose this quickly, and none loses more quickly.
        let (mut best, mut best_cell, mut left) = (-win_at(ply + 4), hint, range);
        while let Some((cell, rank)) = queue.next(&self.history, ply, is_loss(best)) {
            if !is_loss(best) && rank.is_too_late(depth) {
                break;
            }
            if is_loss(best) && rank.is_past_hope(depth) {
                best = nearly_lost(range.alpha);
                break;
            }
            let points = if rank.number == 1 {
                self.score(grid, cell, full, ply, left)
            } else {
                let behind = (left.alpha - guess).clamp(0, 400) / 50;
                let spared = if range.is_narrow() { 0 } else { PLY / 2 };
                let reduction = (rank.reduction(depth) + behind - spared).max(0);
                self.challenge(grid, cell, (full, reduction), ply, left)
            };
            if self.budget.is_exhausted() {
                return DRAW;
            }
            best = best.max(points);
            if points > left.alpha {
                (left.alpha, best_cell) = (points, Some(cell));
                if points >= range.beta || is_win(points) {
                    if !threatened {
                        self.history.reward(grid.mover(), cell, queue.tried(), depth, ply);
                    }
                    break;
                }
            }
        }
        let bound = Bound::of(best, range);
        self.memo.put(grid.key(), ply, Finding { points: best, bound, depth, best: best_cell });
        best
    }

    /// Scores a move that is not expected to beat alpha. It must do so in a reduced search, then in
    /// a null window at full depth, before it is searched as [`Self::score`] would.
    pub fn challenge(
        &mut self,
        grid: &Grid,
        cell: Cell,
        (depth, reduction): (i32, i32),
        ply: u8,
        range: Range,
    ) -> Points {
        let is_open = |points| points > range.alpha && !is_win(points);
        let reduced = (depth - reduction).max(depth.min(0));
        let mut points = self.score(grid, cell, reduced, ply, range.narrowed());
        if is_open(points) && reduced < depth {
            points = self.score(grid, cell, depth, ply, range.narrowed());
        }
        if is_open(points) && !range.is_narrow() {
            points = self.score(grid, cell, depth, ply, range);
        }
        points
    }
}

//! Principal variation search.
//!
//! Pruning only ever puts an estimate in place of a score, so a win or a loss is always proven. A
//! search to [`END_OF_GAME`] prunes nothing that could matter, and is exact.

use std::cmp::Reverse;

use fearless_simd::Simd;

use super::correction::CorrectionHistory;
use super::network::Accumulator;
use super::set::members;
use super::{Grid, Network, Parameters, Step};
use crate::engine::search::{Entry, PLY, Window};
use crate::engine::{Budget, Score, TranspositionTable};

/// The depth that stands for a search of every line to its end. No move uses any of it up.
pub const END_OF_GAME: i32 = 1 << 14;

/// A position whose moves are to be searched.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub grid: &'a Grid,
    pub accumulator: &'a Accumulator,
    pub ply: u8,
}

/// A move, with its static evaluation for the side that makes it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub step: Step,
    pub estimate: Score,
}

/// The state of the search. It counts as a node each position whose moves it looks at. Each method
/// that returns an `Option` gives `None` when the budget runs out.
pub struct Search<'a, S> {
    /// The vector instructions that the whole search is compiled for.
    pub simd: S,
    pub network: &'a Network,
    pub parameters: Parameters,
    pub table: &'a mut TranspositionTable,
    pub corrections: CorrectionHistory,
    pub budget: &'a mut Budget,
    /// The moves of each node in the current line, one node after another.
    pub candidates: Vec<Candidate>,
}

impl<S: Simd> Search<'_, S> {
    /// Evaluates a move that does not win the game at once.
    #[inline(always)]
    pub fn candidate(&self, node: Node, step: Step) -> Candidate {
        let change = node.grid.change(step);
        let estimate = if change.big.can_win_at_once() {
            Score::loss_at(node.ply + 2)
        } else if change.big.is_dead() {
            Score::DRAW
        } else {
            let weight = self.parameters.correction_weight;
            let correction = self.corrections.correction(change.big, weight);
            -(self.network.evaluate(self.simd, node.accumulator, change) + correction)
        };
        Candidate { step, estimate }
    }

    /// Searches a move with `depth` left after it, and returns its score for the side that makes
    /// it: exact inside `window`, else a bound.
    #[inline(always)]
    pub fn score(
        &mut self,
        node: Node,
        candidate: Candidate,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        let estimate = candidate.estimate;
        if depth <= 0 || estimate.is_loss() {
            return Some(estimate);
        }
        // Mate distance pruning: no result of this move can come sooner than these.
        let quickest_win = Score::win_at(node.ply + 3);
        let quickest_loss = Score::loss_at(node.ply + 4);
        if quickest_win <= window.alpha {
            return Some(quickest_win);
        }
        if quickest_loss >= window.beta {
            return Some(quickest_loss);
        }
        if window.is_null() && self.is_futile(estimate, depth, window.alpha) {
            return Some(estimate);
        }
        self.simd.vectorize(
            #[inline(always)]
            || self.expand(node, candidate, depth, window),
        )
    }

    /// Makes a move, and scores it from the table or by the moves that follow.
    #[inline(always)]
    fn expand(
        &mut self,
        node: Node,
        candidate: Candidate,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        let Candidate { step, estimate } = candidate;
        let grid = &node.grid.after(step);
        if grid.big.is_dead() {
            return Some(Score::DRAW);
        }
        self.budget.spend().then_some(())?;
        let ply = node.ply + 1;
        let key = grid.key();
        let entry = self.table.probe::<Step>(key, ply);
        if let Some(entry) = entry.filter(|entry| is_table_cutoff(entry, -window, depth)) {
            return Some(-entry.score);
        }
        let accumulator = &self.network.update(self.simd, node.accumulator, node.grid.change(step));
        let next = Node { grid, accumulator, ply };
        let hash_move = entry.and_then(|entry| entry.best);
        let (score, best) = self.best_move(next, hash_move, depth, -window)?;
        let bound = (-window).bound(score);
        if depth < END_OF_GAME && !score.is_decisive() {
            let error = score.points() - (-estimate).points();
            self.corrections.update(grid.big, error, bound, depth);
        }
        self.table.store(key, ply, Entry { score, bound, depth, best });
        Some(-score)
    }

    /// Scores a move that is not expected to beat alpha. It must do so in a reduced search, then in
    /// a null window at full depth, before it is searched as [`Self::score`] would.
    #[inline(always)]
    pub fn score_late_move(
        &mut self,
        node: Node,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Option<Score> {
        let reduced = if depth < END_OF_GAME { depth - reduction } else { depth };
        let mut score = self.score(node, candidate, reduced, window.to_null())?;
        if score > window.alpha && reduced < depth {
            score = self.score(node, candidate, depth, window.to_null())?;
        }
        if score > window.alpha && score < window.beta {
            score = self.score(node, candidate, depth, window)?;
        }
        Some(score)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        node: Node,
        hash_move: Option<Step>,
        depth: i32,
        mut window: Window,
    ) -> Option<(Score, Option<Step>)> {
        let left = self.depth_after_move(node.grid, depth);
        let mut best = -Score::INFINITE;
        let mut best_step = hash_move;
        let mut top_estimate = -Score::INFINITE;
        if let Some(step) = hash_move {
            let candidate = self.candidate(node, step);
            top_estimate = candidate.estimate;
            best = self.score(node, candidate, left, window)?;
            if best >= window.beta {
                return Some((best, best_step));
            }
        }
        let start = self.candidates.len();
        for board in members(node.grid.big.in_play) {
            for place in members(node.grid.facts(board).playable()) {
                let step = Step { board, place };
                if Some(step) == hash_move {
                    continue;
                }
                let candidate = self.candidate(node, step);
                // At the horizon an estimate is the score, so the first that is good enough will do.
                if left <= 0 && candidate.estimate >= window.beta {
                    self.candidates.truncate(start);
                    return Some((candidate.estimate, Some(step)));
                }
                self.candidates.push(candidate);
            }
        }
        self.candidates[start..].sort_by_key(|candidate| Reverse(candidate.estimate));
        let first_number = 1 + i32::from(hash_move.is_some());
        for (number, index) in (first_number..).zip(start..self.candidates.len()) {
            let candidate = self.candidates[index];
            top_estimate = top_estimate.max(candidate.estimate);
            window.alpha = window.alpha.max(best);
            let score = if number == 1 {
                self.score(node, candidate, left, window)?
            } else {
                let shortfall = top_estimate.points() - candidate.estimate.points();
                let deficit = window.alpha.points() - candidate.estimate.points();
                let reduction =
                    self.parameters.late_move_reduction(depth, number, shortfall, deficit);
                // The later moves look no better and are reduced no less, so they are futile too.
                if left < END_OF_GAME
                    && self.is_futile(candidate.estimate, left - reduction, window.alpha)
                {
                    best = best.max(candidate.estimate);
                    break;
                }
                self.score_late_move(node, candidate, left, reduction, window)?
            };
            if score > best {
                best = score;
                best_step = Some(candidate.step);
            }
            if score >= window.beta {
                break;
            }
        }
        self.candidates.truncate(start);
        Some((best, best_step))
    }

    /// The depth that is left after a move. The only move of a position costs less than a ply.
    fn depth_after_move(&self, grid: &Grid, depth: i32) -> i32 {
        if depth >= END_OF_GAME {
            depth
        } else if grid.is_forced() {
            depth - self.parameters.forced_move_cost
        } else {
            depth - PLY
        }
    }

    /// Futility pruning: whether an estimate is so far below alpha that a search to `depth` is
    /// unlikely to make up for it.
    fn is_futile(&self, estimate: Score, depth: i32, alpha: Score) -> bool {
        let margin = if depth > 0 { self.parameters.futility_margin(depth) } else { 0 };
        depth < END_OF_GAME && estimate + margin <= alpha
    }
}

/// Whether an entry makes a search needless. A proof holds at any depth, but only a search to the
/// end of the game knows its exact distance.
fn is_table_cutoff(entry: &Entry<Step>, window: Window, depth: i32) -> bool {
    entry.allows_cutoff(window, depth) || depth < END_OF_GAME && entry.is_proof()
}

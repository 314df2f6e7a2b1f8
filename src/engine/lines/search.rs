//! Principal variation search below the root.
//!
//! It prunes hard, yet its wins and losses are proofs: a loss is returned only once every move has
//! been shown to lose, and no estimate is ever turned into a win or a loss.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::network::{Accumulator, Evaluation};
use super::ordering::{Batch, History, MovePicker};
use super::tactics::Situation;
use super::vcf::vcf;
use super::{Network, Parameters};
use crate::engine::search::{Bound, Entry, PLY, Window};
use crate::engine::{Budget, Score, TranspositionTable};

/// The greatest distance from the root, which bounds the stack.
const MAX_PLY: u8 = 80;

pub struct Search<'a> {
    pub network: &'a Network,
    pub parameters: Parameters,
    pub table: &'a mut TranspositionTable,
    pub history: History,
    pub budget: &'a mut Budget,
}

/// A position whose moves are to be searched.
#[derive(Clone, Copy)]
pub struct Parent<'a> {
    pub grid: &'a Grid,
    pub accumulator: &'a Accumulator,
    pub ply: u8,
}

/// A position in the tree where the mover has a choice.
#[derive(Clone, Copy)]
struct Node<'a> {
    parent: Parent<'a>,
    evaluation: &'a Evaluation,
    depth: i32,
    window: Window,
    threatened: bool,
    /// The position's value as far as is known before any move is tried. It is never a win or a
    /// loss.
    estimate: Score,
}

impl Search<'_> {
    /// Searches a move, and returns its value to the side that makes it: exact inside `window`,
    /// else a bound. The result means nothing once the budget is exhausted.
    pub fn score(&mut self, parent: Parent, cell: Cell, depth: i32, window: Window) -> Score {
        // The table is asked before the move is made, which is most of the cost of a node.
        if let Some(entry) = self.table.probe(parent.grid.key_after(cell), parent.ply + 1)
            && is_table_cutoff(&entry, -window, depth)
        {
            self.budget.spend();
            return -entry.score;
        }
        let mut next = parent.grid.clone();
        next.play(cell);
        -self.visit(&mut next, parent.accumulator, depth, parent.ply + 1, -window)
    }

    /// Scores a position for its mover. The accumulator is that of an earlier position.
    fn visit(
        &mut self,
        grid: &mut Grid,
        earlier: &Accumulator,
        depth: i32,
        ply: u8,
        window: Window,
    ) -> Score {
        if !self.budget.spend() {
            return Score::DRAW;
        }
        let threatened = match grid.situation() {
            Situation::Won(_, plies) => return Score::win_at(ply + plies),
            Situation::Lost => return Score::loss_at(ply + 2),
            Situation::Full => return Score::DRAW,
            Situation::MustBlock(cell) if ply < MAX_PLY => {
                grid.play(cell);
                return -self.visit(grid, earlier, depth, ply + 1, -window);
            }
            Situation::MustBlock(_) => return Score::DRAW,
            Situation::Threatened => true,
            Situation::Free => false,
        };
        let entry = self.table.probe::<Cell>(grid.key(), ply);
        if let Some(entry) = entry.filter(|entry| is_table_cutoff(entry, window, depth)) {
            return entry.score;
        }
        let mut accumulator = earlier.clone();
        self.network.update(&mut accumulator, grid);
        let evaluation = &self.network.evaluate(&accumulator, grid.mover());
        let estimate = entry.map_or(evaluation.score, |entry| entry.improve(evaluation.score));
        if depth > 0 && ply < MAX_PLY {
            let parent = Parent { grid, accumulator: &accumulator, ply };
            self.decide(Node { parent, evaluation, depth, window, threatened, estimate }, entry)
        } else if estimate >= window.beta || entry.is_some() {
            estimate
        } else {
            vcf(grid, ply, self.budget).unwrap_or(estimate)
        }
    }

    /// Scores a node. It first tries each way that is cheaper than searching the moves: reverse
    /// futility pruning, continuous fours, razoring and a null move.
    fn decide(&mut self, mut node: Node, entry: Option<Entry<Cell>>) -> Score {
        let Node { parent: Parent { grid, ply, .. }, depth, window, threatened, estimate, .. } =
            node;
        let may_prune = window.is_null() && !window.beta.is_decisive();
        // Reverse futility pruning: a lead this large is unlikely to be lost within the depth.
        let margin = self.parameters.reverse_futility_margin(depth, threatened);
        if may_prune && estimate - margin >= window.beta {
            return estimate;
        }
        // A position that is in the table has been tried for fours already.
        if entry.is_none()
            && let Some(score) = vcf(grid, ply, self.budget)
        {
            let proof = Entry::<Cell> { score, bound: Bound::AtLeast, depth, best: None };
            self.table.store(grid.key(), ply, proof);
            return score;
        }
        // Razoring: with no win by fours, a deficit this large is unlikely to be made up.
        if window.is_null() && estimate + self.parameters.razoring_margin(depth) <= window.alpha {
            return estimate;
        }
        if may_prune && let Some(score) = self.null_move(node) {
            return score;
        }
        let hash_move = entry.and_then(|entry| entry.best);
        if hash_move.is_none() {
            node.depth = self.parameters.depth_without_hash_move(depth);
        }
        self.try_moves(node, hash_move)
    }

    /// Null-move pruning: returns a score if even a pass reaches beta. An extra stone hardly ever
    /// hurts, so some move is then taken to reach it too.
    fn null_move(&mut self, node: Node) -> Option<Score> {
        let Node { parent, depth, window, threatened, estimate, .. } = node;
        let just_passed = parent.grid.recent()[0].is_none();
        if threatened || just_passed || depth < 2 * PLY || estimate < window.beta {
            return None;
        }
        let mut next = parent.grid.clone();
        next.pass();
        let reduced = self.parameters.null_move_depth(depth);
        let score = -self.visit(&mut next, parent.accumulator, reduced, parent.ply + 1, -window);
        (score >= window.beta).then_some(if score.is_win() { window.beta } else { score })
    }

    fn try_moves(&mut self, node: Node, hash_move: Option<Cell>) -> Score {
        let Node { parent, depth, window, threatened, estimate, .. } = node;
        let Parent { grid, ply, .. } = parent;
        let full = depth - if threatened { self.parameters.defence_cost } else { PLY };
        let likely = grid.likely_moves();
        let all = if threatened { likely } else { grid.legal(grid.empty()) };
        let mut picker = MovePicker::new(likely, all, hash_move);
        // The moves that the picker leaves out lose this quickly, and none loses more quickly.
        let mut best = Score::loss_at(ply + 4);
        let mut best_cell = hash_move;
        let mut left = window;
        while let Some((cell, rank)) =
            picker.next(best.is_loss(), |cells, batch| self.score_batch(node, cells, batch))
        {
            if !best.is_loss() && self.parameters.allows_late_move_pruning(rank, depth) {
                break;
            }
            if best.is_loss() && self.parameters.is_past_hope(rank, depth) {
                best = nearly_lost(window.alpha);
                break;
            }
            let score = if rank.number == 1 {
                self.score(parent, cell, full, left)
            } else {
                let deficit = left.alpha.points() - estimate.points();
                let relief = self.parameters.principal_variation_relief;
                let reduction = self.parameters.late_move_reduction(rank, depth, deficit)
                    - if window.is_null() { 0 } else { relief };
                self.score_late_move(parent, cell, full, reduction.max(0), left)
            };
            if self.budget.is_exhausted() {
                return Score::DRAW;
            }
            best = best.max(score);
            if score > left.alpha {
                left.alpha = score;
                best_cell = Some(cell);
                if score >= window.beta || score.is_win() {
                    if !threatened {
                        self.history.reward(grid.mover(), cell, picker.tried(), depth, ply);
                    }
                    break;
                }
            }
        }
        let entry = Entry { score: best, bound: window.bound(best), depth, best: best_cell };
        self.table.store(grid.key(), ply, entry);
        best
    }

    /// Puts `cells` into a batch, each with its policy and its history.
    fn score_batch(&self, node: Node, cells: Cells, batch: &mut Batch) {
        let Parent { grid, accumulator, ply } = node.parent;
        self.network.policy(accumulator, node.evaluation, grid, cells, |cell, policy| {
            let bonus = self.history.bonus(grid.mover(), cell, ply, &self.parameters);
            batch.push(cell, policy + bonus);
        });
    }

    /// Scores a move that is not expected to beat alpha. It must do so in a reduced search, then in
    /// a null window at full depth, before it is searched as [`Self::score`] would.
    pub fn score_late_move(
        &mut self,
        parent: Parent,
        cell: Cell,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Score {
        let is_open = |score: Score| score > window.alpha && !score.is_win();
        let reduced = (depth - reduction).max(depth.min(0));
        let mut score = self.score(parent, cell, reduced, window.to_null());
        if is_open(score) && reduced < depth {
            score = self.score(parent, cell, depth, window.to_null());
        }
        if is_open(score) && !window.is_null() {
            score = self.score(parent, cell, depth, window);
        }
        score
    }
}

/// Whether an entry makes a search needless. A proof holds at any depth.
fn is_table_cutoff(entry: &Entry<Cell>, window: Window, depth: i32) -> bool {
    entry.is_proof() || window.is_null() && entry.allows_cutoff(window, depth)
}

/// A very bad score that claims no proof, and is below `alpha` unless that is worse still.
fn nearly_lost(alpha: Score) -> Score {
    Score::estimate((alpha.points() - 1).min(-2_000))
}

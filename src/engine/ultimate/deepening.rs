//! Iterative deepening over the moves at the root.

use super::grid::{Grid, Step};
use super::score::{DECIDED, WIN, Window, static_score};
use super::search::{Node, Search};
use crate::engine::Budget;

#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub step: Step,
    pub score: i32,
    /// Whether the score is that of perfect play, with the exact distance of a win or a loss.
    pub exact: bool,
}

/// Finds the best of `steps`, and the earliest of equals, by looking up to `horizon` plies ahead.
pub fn best_step(grid: &Grid, steps: &[Step], horizon: i32, budget: &mut Budget) -> Option<Found> {
    if let Some(&step) = steps.iter().find(|&&step| grid.wins_game(step)) {
        return Some(Found { step, score: WIN - 1, exact: true });
    }
    let mut order: Vec<(usize, Step)> = steps.iter().copied().enumerate().collect();
    order.sort_by_cached_key(|&(_, step)| static_score(&grid.after(step), 1));
    let &(_, step) = order.first()?;
    let mut found = Found { step, score: -static_score(&grid.after(step), 1), exact: false };
    let mut search = Search::new(budget);
    for depth in 2..=horizon {
        // Once the result is known only its distance is left to find, and that bounds the search.
        let depth = if found.score.abs() > DECIDED { grid.playable_cells.into() } else { depth };
        let root = Node::new(grid, depth, 0);
        if iterate(&mut search, root, &mut order, &mut found).is_none() {
            break;
        }
        if root.exhaustive {
            return Some(Found { exact: true, ..found });
        }
    }
    Some(found)
}

/// Runs one iteration. It keeps the best move first in `order`, where each has its rank among
/// equals. It updates `found` on the way, so that an iteration counts even if the budget cuts it
/// short.
fn iterate(
    search: &mut Search,
    root: Node,
    order: &mut [(usize, Step)],
    found: &mut Found,
) -> Option<()> {
    let alpha = if found.score > DECIDED { found.score - 1 } else { -WIN };
    let beta = if found.score < -DECIDED { found.score + 1 } else { WIN };
    let mut best = search.first_move(root, order[0].1, Window { alpha, beta })?;
    for tried in 1..order.len() {
        if best > DECIDED {
            found.score = best;
        }
        let (rank, step) = order[tried];
        // Alpha is one point lower for a move that ranks earlier, so that a tie is enough.
        let alpha = best - i32::from(rank < order[0].0);
        let score = search.later_move(root, step, Window { alpha, beta })?;
        if score > alpha {
            best = score;
            found.step = step;
            order[..=tried].rotate_right(1);
        }
    }
    found.score = best;
    Some(())
}

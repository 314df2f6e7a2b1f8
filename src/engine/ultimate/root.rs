//! Iterative deepening over the moves at the root.

use std::cmp::Reverse;

use fearless_simd::Simd;

use super::search::{Candidate, END_OF_GAME, Node, Search};
use super::{Grid, Step};
use crate::engine::Score;
use crate::engine::search::{PLY, Window};

#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub step: Step,
    pub score: Score,
    /// Whether the score is that of perfect play, with the exact distance of a win or a loss.
    pub exact: bool,
}

#[derive(Clone, Copy)]
struct RootMove {
    candidate: Candidate,
    /// The move's place in the list that was given. Of equal moves the earliest is chosen.
    rank: usize,
    /// A bonus that is added to the move's estimates, to vary the play.
    noise: i32,
}

/// Finds the best of `steps`, and the earliest of equals, by looking up to `horizon` plies ahead.
/// Each step comes with its noise.
pub fn best_step(
    search: &mut Search<impl Simd>,
    grid: &Grid,
    steps: &[(Step, i32)],
    horizon: u8,
) -> Option<Found> {
    if let Some(&(step, _)) = steps.iter().find(|&&(step, _)| grid.wins_game(step)) {
        return Some(Found { step, score: Score::win_at(1), exact: true });
    }
    let root = Node { grid, accumulator: &search.network.refresh(grid), ply: 0 };
    let evaluate = |(rank, &(step, noise)): (usize, &(Step, i32))| RootMove {
        candidate: search.candidate(root, step),
        rank,
        noise,
    };
    let mut order: Vec<RootMove> = steps.iter().enumerate().map(evaluate).collect();
    order.sort_by_key(|it| Reverse(it.candidate.estimate.shifted(it.noise)));
    let Candidate { step, estimate } = order.first()?.candidate;
    let mut found = Found { step, score: estimate, exact: false };
    for plies in 2..=horizon {
        // Once the result is known only its distance is left to find, and that bounds the search.
        let exact = found.score.is_decisive() || plies >= grid.playable_cells();
        let depth = if exact { END_OF_GAME } else { (i32::from(plies) - 1) * PLY };
        if iterate(search, root, depth, &mut order, &mut found).is_none() {
            break;
        }
        if exact {
            return Some(Found { exact, ..found });
        }
    }
    Some(found)
}

/// Runs one iteration, with `depth` left after each move. It keeps the best move first in `order`,
/// and updates `found` on the way, so that an iteration counts even if the budget cuts it short.
fn iterate(
    search: &mut Search<impl Simd>,
    root: Node,
    depth: i32,
    order: &mut [RootMove],
    found: &mut Found,
) -> Option<()> {
    let is_exact = depth == END_OF_GAME;
    let alpha = if found.score.is_win() { found.score - 1 } else { -Score::INFINITE };
    let beta = if found.score.is_loss() { found.score + 1 } else { Score::INFINITE };
    let mut best = search.score(root, order[0].candidate, depth, Window { alpha, beta })?;
    for tried in 1..order.len() {
        if best.is_win() {
            found.score = best;
        }
        let RootMove { candidate, rank, noise } = order[tried];
        let noise_gap = if is_exact { 0 } else { order[0].noise - noise };
        // Alpha is one point lower for a move that ranks earlier, so that a tie is enough.
        let alpha = best.shifted(noise_gap) - i32::from(rank < order[0].rank);
        let reduction = search.parameters.late_move_reduction(depth, tried as i32 + 1, 0, 0);
        let window = Window { alpha, beta };
        let score = search.score_late_move(root, candidate, depth, reduction, window)?;
        if score > alpha {
            best = score;
            found.step = candidate.step;
            order[..=tried].rotate_right(1);
        }
    }
    found.score = best;
    Some(())
}

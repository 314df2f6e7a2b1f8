//! The classic game, which is searched to its end in well under a millisecond.

mod traps;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::alpha_beta::{Horizon, best_moves};
use super::textbook::{GameTree, Style, Transpositions};
use super::{Analysis, Budget, Level, Variety};
use crate::rules::{AnyPosition, Classic, Move};

/// Solves a position by alpha-beta with depth scoring, move ordering and a transposition table.
pub fn analyze(position: &Classic) -> Analysis {
    let mut budget = Budget::of_nodes(u64::MAX);
    let (mut tree, root) =
        GameTree::new(&AnyPosition::Classic(*position), Style::FULL, &mut budget);
    let Ok((points, mut best)) = Transpositions::new(&mut tree, &mut ()).best_branches(&root)
    else {
        return Analysis::default();
    };
    best.sort_unstable();
    let (value, plies) = tree.verdict(points, false);
    Analysis { value, plies, estimate: None, best, nodes: budget.nodes() }
}

pub fn choose(
    position: &Classic,
    level: Level,
    variety: Variety,
    rng: &mut impl Rng,
) -> Option<Move> {
    let horizon = level.handicap().attention(rng)?;
    candidates(position, level, variety, horizon).choose(rng).copied()
}

fn candidates(position: &Classic, level: Level, variety: Variety, horizon: Horizon) -> Vec<Move> {
    match (level, variety) {
        (Level::EXPERT, Variety::On) => traps::best(position),
        (Level::EXPERT, Variety::Off) => analyze(position).best.into_iter().take(1).collect(),
        _ => best_moves(position, horizon).moves,
    }
}

#[cfg(test)]
mod tests;

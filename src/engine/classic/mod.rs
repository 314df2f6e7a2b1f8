//! The classic game, which is searched to its end in well under a millisecond.

mod traps;

use rand::RngCore;
use rand::seq::IndexedRandom;

use super::alpha_beta::{Horizon, best_moves};
use super::textbook::{GameTree, Style, Transpositions};
use super::{Analysis, Budget, Engine, Level, Method, Tables, Variety, mate};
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

impl Engine for Classic {
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        _: &mut Budget,
        mut rng: &mut dyn RngCore,
    ) -> Option<Move> {
        let horizon = level.handicap().attention(&mut rng)?;
        candidates(self, level, variety, horizon).choose(rng).copied()
    }

    fn analyze(&self, _: &mut Tables, _: &mut Budget) -> Analysis {
        analyze(self)
    }

    fn can_win(&self, moves: u8) -> bool {
        mate::attack(self, moves)
    }

    fn must_lose(&self, moves: u8) -> bool {
        mate::defence_fails(self, moves)
    }

    fn method(&self, level: Level) -> Method {
        if level == Level::EXPERT { Method::Classic } else { Method::DepthLimited }
    }

    fn has_solver(&self) -> bool {
        true
    }

    fn is_instant(&self) -> bool {
        true
    }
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

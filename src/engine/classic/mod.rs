//! The classic game, which is searched to its end in well under a millisecond.

mod traps;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::alpha_beta::{Horizon, best_moves};
use super::{Analysis, Level, Variety};
use crate::rules::{Classic, Move};

pub fn analyze(position: &Classic) -> Analysis {
    let found = best_moves(position, Horizon::END_OF_GAME);
    Analysis {
        value: Some(found.score.value()),
        plies: found.score.plies(),
        best: found.moves,
        nodes: found.nodes,
    }
}

pub fn choose(
    position: &Classic,
    level: Level,
    variety: Variety,
    dice: &mut impl Rng,
) -> Option<Move> {
    let &(horizon, _) = level.attention().choose_weighted(dice, |&(_, share)| share).ok()?;
    candidates(position, level, variety, horizon).choose(dice).copied()
}

fn candidates(position: &Classic, level: Level, variety: Variety, horizon: Horizon) -> Vec<Move> {
    match (level, variety) {
        (Level::Expert, Variety::On) => traps::best(position),
        (Level::Expert, Variety::Off) => {
            best_moves(position, horizon).moves.into_iter().take(1).collect()
        }
        _ => best_moves(position, horizon).moves,
    }
}

#[cfg(test)]
mod tests;

//! The bot's choice of a move.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::alpha_beta::{Horizon, best_moves};
use super::{Level, traps};
use crate::rules::{Board, Move};

/// Whether `expert` varies its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variety {
    On,
    /// Among equal moves it takes the first in reading order, so games repeat.
    Off,
}

/// The move that `level` plays; `None` once the game is over.
pub fn choose(board: &Board, level: Level, variety: Variety, dice: &mut impl Rng) -> Option<Move> {
    let &(horizon, _) = level.attention().choose_weighted(dice, |&(_, share)| share).ok()?;
    candidates(board, level, variety, horizon).choose(dice).copied()
}

fn candidates(board: &Board, level: Level, variety: Variety, horizon: Horizon) -> Vec<Move> {
    let Board::Classic(position) = board;
    let mut moves = best_moves(position, horizon).moves;
    match (level, variety) {
        (Level::Expert, Variety::On) => traps::keep_best(position, &mut moves),
        (Level::Expert, Variety::Off) => moves.truncate(1),
        _ => {}
    }
    moves
}

#[cfg(test)]
mod tests;

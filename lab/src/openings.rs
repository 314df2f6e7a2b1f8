//! The positions that games start from.

use anyhow::{Result, anyhow};
use bot::engine::Budget;
use bot::rules::{AnyPosition, Move, Position, Variant};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::setup::Setup;

/// The most random openings that are tried for one that is balanced. Some games have none.
const MAX_TRIES: usize = 200;

/// What an opening must pass to count as balanced: a search of so many nodes may find no greater lead
/// than so many points.
pub type Check = (u64, i32);

pub fn replay(variant: Variant, moves: &[Move]) -> Result<AnyPosition> {
    let replayed = variant.initial_position().replay(moves.iter().copied());
    let (_, position) = replayed.map_err(|it| anyhow!("move {} is not legal", it.number))?;
    Ok(position)
}

/// Plays up to `plies` random moves that do not end the game. In K in a row they stay close to one
/// random cell, so that the stones bear on each other.
pub fn random(variant: Variant, plies: usize, rng: &mut impl Rng) -> (Vec<Move>, AnyPosition) {
    let mut position = variant.initial_position();
    let size = position.size();
    let centre = Move { row: rng.random_range(0..size.rows), col: rng.random_range(0..size.cols) };
    let radius = match position {
        AnyPosition::KInARow(_) => rng.random_range(2..=5),
        AnyPosition::Classic(_)
        | AnyPosition::Vanishing(_)
        | AnyPosition::Ultimate(_)
        | AnyPosition::ConnectFour(_) => u8::MAX,
    };
    let is_close = |cell: &Move| cell.distance(centre) <= radius;
    let mut moves = Vec::new();
    while moves.len() < plies
        && let Some(cell) = position.legal_moves().filter(is_close).choose(rng)
        && position.after(cell).outcome().is_none()
    {
        position = position.after(cell);
        moves.push(cell);
    }
    (moves, position)
}

/// A random opening that passes each of `checks`, by the judgement of `judge`.
pub fn balanced(
    variant: Variant,
    plies: usize,
    judge: &Setup,
    checks: &[Check],
    rng: &mut impl Rng,
) -> (Vec<Move>, AnyPosition) {
    let passes = |position: &AnyPosition, &(nodes, most_points): &Check| {
        let analysis = judge.engine().analyze(position, None, &mut Budget::of_nodes(nodes));
        analysis.estimate.is_some_and(|points| points.abs() <= most_points)
    };
    let mut tries = (0..MAX_TRIES).map(|_| random(variant, plies, rng));
    let found = tries.find(|(_, position)| checks.iter().all(|check| passes(position, check)));
    found.unwrap_or_else(|| random(variant, plies, rng))
}

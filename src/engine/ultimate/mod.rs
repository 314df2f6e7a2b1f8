//! Ultimate: alpha-beta over a fitted evaluation.

mod claim;
mod deepening;
mod evaluation;
mod grid;
mod handicap;
mod score;
mod search;
mod set;
mod small_board;
mod table;

use rand::Rng;
use rand::seq::SliceRandom;

use self::deepening::{Found, best_step};
use self::grid::{Grid, Step};
use self::handicap::Handicap;
use self::score::{DECIDED, WIN};
use super::{Analysis, Budget, Level, Value, Variety};
use crate::rules::{Move, Outcome, Position, Ultimate};

/// A horizon that reaches the end of any game, since none has more moves.
const END_OF_GAME: i32 = 81;

pub fn analyze(position: &Ultimate, budget: &mut Budget) -> Analysis {
    analyze_among(position, &position.legal_moves().collect::<Vec<_>>(), None, budget)
}

/// Analyses a position as if `moves` were the only legal ones, and up to `depth` plies ahead if
/// that is given.
pub fn analyze_among(
    position: &Ultimate,
    moves: &[Move],
    depth: Option<u8>,
    budget: &mut Budget,
) -> Analysis {
    let before = budget.nodes();
    let steps: Vec<Step> = moves.iter().copied().map(Step::from).collect();
    let horizon = depth.map_or(END_OF_GAME, i32::from);
    let found = best_step(&Grid::new(position), &steps, horizon, budget);
    let Some(Found { step, score, exact }) = found else {
        let drawn = position.outcome() == Some(Outcome::Draw);
        let (value, plies) = if drawn { (Value::Draw, None) } else { (Value::Loss, Some(0)) };
        return Analysis { value: Some(value), plies, nodes: 1, ..Analysis::default() };
    };
    let value = match score {
        _ if score > DECIDED => Some(Value::Win),
        _ if score < -DECIDED => Some(Value::Loss),
        _ => exact.then_some(Value::Draw),
    };
    let plies = (exact && score != 0).then(|| (WIN - score.abs()) as u16);
    let estimate = value.is_none().then_some(score);
    Analysis { value, plies, estimate, best: vec![step.into()], nodes: 1 + budget.nodes() - before }
}

/// The move that `level` plays, or `None` once the game is over.
pub fn choose(
    position: &Ultimate,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut impl Rng,
) -> Option<Move> {
    let mut steps: Vec<Step> = position.legal_moves().map(Step::from).collect();
    if let [forced] = steps[..] {
        return Some(forced.into());
    }
    if (level, variety) != (Level::Expert, Variety::Off) {
        steps.shuffle(rng);
    }
    let grid = Grid::new(position);
    let step = match Handicap::of(level) {
        Some(handicap) => handicap.pick(&grid, &steps, budget, rng)?,
        None => best_step(&grid, &steps, END_OF_GAME, budget)?.step,
    };
    Some(step.into())
}

#[cfg(test)]
mod tests;

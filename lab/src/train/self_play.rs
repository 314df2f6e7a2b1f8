//! One game of the engine against itself, with a label for each position.

use bot::engine::{Analysis, Budget, Score, Value};
use bot::rules::{Move, Position, Variant};
use rand::Rng;

use super::sigmoid;
use crate::openings::{self, Check};
use crate::setup::Setup;

const MAX_OPENING_PLIES: usize = 8;
const FAIRLY_BALANCED: Check = (100, 300);
/// The share of moves that are the best of only some moves. A search meets many positions that good
/// play avoids, so the network must know those too.
const EXPLORATION: f64 = 0.12;
/// The share of moves that an exploring move is chosen among.
const EXPLORED_MOVES: f64 = 0.35;
/// The λ of TD(λ): the weight in a label of how the game went on, beside the position's own search.
const LAMBDA: f32 = 0.6;

pub struct Game {
    pub variant: Variant,
    pub moves: Vec<Move>,
    /// The label of the position before each move. The moves of the opening have none.
    pub labels: Vec<Option<Label>>,
}

#[derive(Clone, Copy)]
pub struct Label {
    /// The mover's expected score, from 0 for a loss to 1 for a win.
    pub value: f32,
    pub best: Move,
    pub is_proven: bool,
}

pub fn play(variant: Variant, setup: &Setup, nodes: u64, rng: &mut impl Rng) -> Game {
    let plies = rng.random_range(0..=MAX_OPENING_PLIES);
    let (mut moves, mut position) =
        openings::balanced(variant, plies, setup, &[FAIRLY_BALANCED], rng);
    let mut labels = vec![None; moves.len()];
    let mut engine = setup.engine();
    while let Some(label) = label(&engine.analyze(&position, None, &mut Budget::of_nodes(nodes))) {
        let mut cell = label.best;
        if rng.random_bool(EXPLORATION) {
            let some: Vec<Move> =
                position.legal_moves().filter(|_| rng.random_bool(EXPLORED_MOVES)).collect();
            let explored = engine.analyze(&position, Some(&some), &mut Budget::of_nodes(nodes / 8));
            cell = explored.best.first().copied().unwrap_or(cell);
        }
        labels.push(Some(label));
        moves.push(cell);
        position = position.after(cell);
    }
    blend_with_the_future(&moves, &mut labels);
    Game { variant, moves, labels }
}

/// What a search says of its position, or `None` once the game is over.
fn label(analysis: &Analysis) -> Option<Label> {
    let &best = analysis.best.first()?;
    let value = match analysis.value {
        Some(Value::Win) => 1.0,
        Some(Value::Draw) => 0.5,
        Some(Value::Loss) => 0.0,
        None => sigmoid(analysis.estimate? as f32 / Score::POINTS_PER_LOGIT as f32),
    };
    Some(Label { value, best, is_proven: analysis.value.is_some() })
}

/// Applies TD(λ). What follows an exploring move says nothing of the position before it.
fn blend_with_the_future(moves: &[Move], labels: &mut [Option<Label>]) {
    let mut next_value: Option<f32> = None;
    for (&played, label) in moves.iter().zip(labels).rev() {
        if let (Some(label), Some(next_value)) = (label.as_mut(), next_value)
            && played == label.best
            && !label.is_proven
        {
            label.value += LAMBDA * (1.0 - next_value - label.value);
        }
        next_value = label.map(|label| label.value);
    }
}

//! Finds a puzzle in one game between two levels.

use std::ops::RangeInclusive;

use bot::engine::puzzle::judge;
use bot::engine::puzzle::problem::Puzzle;
use bot::engine::{self, Budget, Level, Searcher, Value, Variety, mate};
use bot::rules::{AnyPosition, Move, Position, Variant};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::openings;

/// The levels that play. Like people, they mostly make sense, and now and then overlook something.
const LEVELS: RangeInclusive<u8> = 3..=7;
/// The most random moves that a game begins with.
const OPENING_PLIES: usize = 3;
/// The most marks of a puzzle, since a longer game is too crowded to read on a phone.
const MAX_MOVES: usize = 56;
/// The search that picks out the positions which are worth an exact proof.
const NODES_FOR_A_LOOK: u64 = 2_000;
/// The search for each winning move.
const NODES_FOR_A_WIN: u64 = 10_000;
/// The longest win that the exact search settles in no time on a large board.
const CHEAP_LENGTH: u8 = 3;
const MAX_SOLUTIONS: usize = 2;
/// A puzzle needs this many decoys for each solution, or as many as a tiny board has room for.
const DECOYS: usize = 2;

/// Plays a game, and returns its first position that makes a good win in `length`.
pub fn find(variant: Variant, length: u8, rng: &mut impl Rng) -> Option<Puzzle> {
    let mut level = || Level::all().filter(|it| LEVELS.contains(&it.number())).choose(rng);
    let levels = [level()?, level()?];
    let (mut moves, mut position) = opening(variant, rng);
    while moves.len() <= MAX_MOVES {
        if let Some(solutions) = solutions_worth_finding(&position, length) {
            return Some(Puzzle { variant, rating: 0, length, moves, solutions });
        }
        let level = levels[position.to_move().index()];
        let budget = &mut Budget::of_nodes(NODES_FOR_A_LOOK);
        let cell = engine::of(&position).choose(level, Variety::On, budget, rng)?;
        position = position.after(cell);
        moves.push(cell);
    }
    None
}

/// A few random moves. People begin gomoku near the centre, so there the levels open by themselves.
fn opening(variant: Variant, rng: &mut impl Rng) -> (Vec<Move>, AnyPosition) {
    let start = variant.initial_position();
    let plies = if is_gomoku(&start) { 0 } else { rng.random_range(1..=OPENING_PLIES) };
    openings::random(variant, plies, rng)
}

fn is_gomoku(position: &AnyPosition) -> bool {
    matches!(position, AnyPosition::KInARow(_)) && !position.size().is_small()
}

/// The winning moves of a position, if it is a win in exactly `length` that makes a good puzzle.
fn solutions_worth_finding(position: &AnyPosition, length: u8) -> Option<Vec<Move>> {
    if has_hidden_history(position) || !may_win(position, length) {
        return None;
    }
    let solutions = wins_of_any_length(position);
    let decoys = choices(position).saturating_sub(solutions.len());
    let least_decoys = if let AnyPosition::Vanishing(_) = position { 1 } else { DECOYS };
    // The costly checks come last. A move that wins too, though not in time, would make a solver who
    // saw it feel cheated, so the engine's wins must all be solutions.
    let is_good = (1..=MAX_SOLUTIONS).contains(&solutions.len())
        && decoys >= least_decoys * solutions.len()
        && solutions.iter().all(|&cell| mate::is_winning(position, cell, length))
        && !mate::can_win(position, length - 1)
        && !is_padded(position, length)
        && mate::winning_moves(position, length).eq(solutions.iter().copied());
    is_good.then_some(solutions)
}

/// The moves that win, in reading order. Where moves are few, those are all that are not proven to draw or lose. On a
/// large board they are those that the engine proves to win, and it stops once they are too many.
fn wins_of_any_length(position: &AnyPosition) -> Vec<Move> {
    if position.variant().has_few_moves() {
        let budget = || Budget::of_nodes(engine::of(position).nodes_per_tenth() / 4);
        let mut searcher = Searcher::default();
        let is_unrefuted = |&cell: &Move| {
            matches!(
                searcher.analyze(&position.after(cell), &mut budget()).value,
                Some(Value::Loss) | None
            )
        };
        return position.legal_moves().filter(is_unrefuted).take(MAX_SOLUTIONS + 1).collect();
    }
    let budget = || Budget::of_nodes(NODES_FOR_A_WIN);
    let mut searcher = Searcher::default();
    let mut wins = Vec::new();
    while wins.len() <= MAX_SOLUTIONS
        && let Some(analysis) = searcher.analyze_without(position, &wins, &mut budget())
        && analysis.value == Some(Value::Win)
    {
        wins.extend(analysis.best.first());
    }
    wins.sort_unstable();
    wins
}

/// Whether a repetition that the board does not show could bear on the play.
fn has_hidden_history(position: &AnyPosition) -> bool {
    matches!(position, AnyPosition::Vanishing(it) if it.repeated_layouts().next().is_some())
}

/// Whether a cheap search leaves room for a win in exactly `length`.
fn may_win(position: &AnyPosition, length: u8) -> bool {
    if mate::can_win(position, (length - 1).min(CHEAP_LENGTH)) {
        return false;
    }
    if position.variant().has_few_moves() || length <= CHEAP_LENGTH {
        return mate::can_win(position, length);
    }
    engine::analyze(position, &mut Budget::of_nodes(NODES_FOR_A_LOOK)).value == Some(Value::Win)
}

/// The number of moves that do not lose at once. It is one where a block is forced.
fn choices(position: &AnyPosition) -> usize {
    position.legal_moves().filter(|&cell| !mate::can_win(&position.after(cell), 1)).count()
}

/// Whether a gomoku win is only as long as it is because the defender has spare fours to play.
fn is_padded(position: &AnyPosition, length: u8) -> bool {
    if !is_gomoku(position) {
        return false;
    }
    let line = judge::solution(position, length);
    let mut turns = (2..line.len()).step_by(2);
    turns.any(|played| choices(&position.clone().after_all(&line[..played])) == 1)
}

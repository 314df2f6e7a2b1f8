//! Rates a puzzle, from its length and from which levels solve it.
//!
//! Each attempt by a level is a game under Elo's formula. The rating is the likeliest one, given
//! those games and a normal prior that is centred by the puzzle's length.

use std::collections::HashMap;

use bot::engine::puzzle::judge::{Verdict, judge};
use bot::engine::puzzle::problem::Puzzle;
use bot::engine::{self, Budget, Level, Variety, mate};
use bot::rules::{Move, Position};
use rand::Rng;

const ATTEMPTS_PER_LEVEL: usize = 3;
/// The node limit for a move, which only the highest levels reach.
const MAX_NODES: u64 = 5_000;
/// The rating of level 1, and the step to each next level, which is about what the ladder measures.
const FIRST_LEVEL: f64 = 600.0;
const PER_LEVEL: f64 = 200.0;
/// The centre of the prior for a win in 2, its step for each further move, and its deviation.
const WIN_IN_TWO: f64 = 800.0;
const PER_MOVE: f64 = 450.0;
const DEVIATION: f64 = 120.0;

pub fn fit(puzzle: &Puzzle, rng: &mut impl Rng) -> u16 {
    let mut verdicts = HashMap::new();
    let attempts = Level::all().flat_map(|level| [level; ATTEMPTS_PER_LEVEL]);
    let results: Vec<(Level, bool)> =
        attempts.map(|level| (level, solves(puzzle, level, &mut verdicts, rng))).collect();
    let candidates = (400..=3_000).step_by(10).map(|it| (it, log_posterior(it, puzzle, &results)));
    candidates.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(rating, _)| rating)
}

/// Whether `level` solves the puzzle at its first try. `verdicts` keeps the verdict on the last move
/// of each line that has been played.
fn solves(
    puzzle: &Puzzle,
    level: Level,
    verdicts: &mut HashMap<Vec<Move>, Verdict>,
    rng: &mut impl Rng,
) -> bool {
    let mut position = puzzle.position();
    let mut line = Vec::new();
    for left in (1..=puzzle.length).rev() {
        let budget = &mut Budget::of_nodes(MAX_NODES);
        let Some(cell) = engine::of(&position).choose(level, Variety::On, budget, rng) else {
            break;
        };
        line.push(cell);
        let verdict = || {
            if mate::is_winning(&position, cell, left) {
                judge(&position, cell, left)
            } else {
                Verdict::Wrong(None)
            }
        };
        match *verdicts.entry(line.clone()).or_insert_with(verdict) {
            Verdict::Won => return true,
            Verdict::Right(reply) => position = position.after(cell).after(reply),
            Verdict::Wrong(_) => break,
        }
    }
    false
}

fn log_posterior(rating: u16, puzzle: &Puzzle, results: &[(Level, bool)]) -> f64 {
    let rating = f64::from(rating);
    let centre = WIN_IN_TWO + PER_MOVE * f64::from(puzzle.length - 2);
    let log_prior = -((rating - centre) / DEVIATION).powi(2) / 2.0;
    let log_likelihood = |&(level, is_solved): &(Level, bool)| {
        let strength = FIRST_LEVEL + PER_LEVEL * f64::from(level.number() - 1);
        let chance = 1.0 / (1.0 + 10_f64.powf((rating - strength) / 400.0));
        if is_solved { chance.ln() } else { (1.0 - chance).ln() }
    };
    log_prior + results.iter().map(log_likelihood).sum::<f64>()
}

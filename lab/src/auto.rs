//! Measures how soon `auto` finds an even opponent, with levels standing in for people.

use anyhow::Result;
use bot::engine::skill::{GameResult, Progress};
use bot::engine::{self, Budget, Level, Variety};
use bot::rules::{Mark, Outcome, Position, Variant};
use rand::Rng;
use rayon::prelude::*;

use crate::rng_for;

const GAMES: usize = 10;
/// The node limit for a move, which only `expert` reaches.
const MAX_NODES: u64 = 50_000;

/// Let simulated newcomers play ten games against `auto`, and give their wins in each
#[derive(clap::Args)]
pub struct Options {
    /// The levels that stand in for people
    #[arg(default_values = ["2", "4", "6", "8"], value_parser = crate::level)]
    strengths: Vec<Level>,
    #[arg(long, default_value = "gomoku", value_parser = crate::variant)]
    variant: Variant,
    /// Newcomers of each strength
    #[arg(long, default_value_t = 200)]
    people: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    println!("{}: the percentage of people who win each of their first games", options.variant);
    for &strength in &options.strengths {
        let play = |number| career(options.variant, strength, &mut rng_for(options.seed, number));
        let careers: Vec<_> = (0..options.people).into_par_iter().map(play).collect();
        let percent = |game: usize| {
            let winners = careers.iter().filter(|wins| wins[game]).count();
            format!("{:4}", 100 * winners / careers.len().max(1))
        };
        println!("level {:>2}:{}", strength.number(), (0..GAMES).map(percent).collect::<String>());
    }
    Ok(())
}

/// Whether one person wins each game. They move first, as in a game that `start` begins.
fn career(variant: Variant, strength: Level, rng: &mut impl Rng) -> [bool; GAMES] {
    let mut progress = Progress::default();
    [(); GAMES].map(|()| {
        let level = progress.even_level();
        let mut position = variant.initial_position();
        loop {
            let mover = [strength, level][position.to_move().index()];
            let budget = &mut Budget::of_nodes(MAX_NODES);
            let Some(cell) = engine::of(&position).choose(mover, Variety::On, budget, rng) else {
                break;
            };
            position = position.after(cell);
        }
        let is_win = position.outcome() == Some(Outcome::Win(Mark::X));
        progress.record(GameResult { level, is_win });
        is_win
    })
}

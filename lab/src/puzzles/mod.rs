//! Makes the collection of puzzles.

mod calendar;
mod mining;
mod rating;

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use bot::engine::puzzle::fingerprint::Fingerprint;
use bot::engine::puzzle::problem::Puzzle;
use bot::rules::Variant;
use rayon::prelude::*;

use crate::rng_for;

/// The number of puzzles that is wanted of each variant, for wins in 2, 3, 4 and 5.
const QUOTAS: [(Variant, [usize; 4]); 7] = [
    (Variant::CLASSIC, [20, 10, 0, 0]),
    (Variant::VANISHING, [100, 150, 150, 120]),
    (Variant::FIVE_BY_FIVE, [150, 250, 200, 60]),
    (Variant::ULTIMATE, [250, 350, 350, 200]),
    (Variant::GOMOKU, [50, 450, 450, 150]),
    (Variant::CONNECT_FOUR, [80, 140, 130, 100]),
    (Variant::RENJU, [40, 170, 170, 0]),
];
/// Games are played in batches of this many, so that a run does not depend on the number of threads.
const BATCH: usize = 32;
/// A kind of puzzle counts as used up after this many games for each one that is wanted.
const GAMES_PER_PUZZLE: usize = 200;

/// Mine self-play for forced wins, rate them, and write the collection of puzzles
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "src/model/puzzle/puzzles.txt")]
    output: PathBuf,
    /// Add the puzzles of this variant to the end of the collection, and keep those that it has
    #[arg(long, value_name = "VARIANT", value_parser = crate::variant)]
    add: Option<Variant>,
    /// The size of the collection, as a percentage of the shipped one
    #[arg(long, default_value_t = 100)]
    percent: usize,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let mut puzzles = Vec::new();
    let mut games = 0;
    for (variant, quotas) in
        QUOTAS.into_iter().filter(|it| options.add.is_none_or(|added| added == it.0))
    {
        for (length, quota) in (2..).zip(quotas) {
            let began = Instant::now();
            let wanted = quota * options.percent / 100;
            let found = mine(variant, length, wanted, options.seed, &mut games);
            let time = began.elapsed();
            println!("{variant}, win in {length}: {} of {wanted}, in {time:.0?}", found.len());
            puzzles.extend(found);
        }
    }
    puzzles.par_iter_mut().enumerate().for_each(|(number, puzzle)| {
        puzzle.rating = rating::fit(puzzle, &mut rng_for(options.seed, games + number));
    });
    let path = options.output.display();
    let (mut text, ordered) = match options.add {
        Some(_) => (
            fs::read_to_string(&options.output).with_context(|| format!("cannot read {path}"))?,
            puzzles,
        ),
        None => (String::new(), calendar::dailies_first(puzzles, &mut rng_for(options.seed, 0))),
    };
    text.extend(ordered.iter().map(|puzzle| puzzle.encode() + "\n"));
    fs::write(&options.output, &text).with_context(|| format!("cannot write {path}"))?;
    println!("{} puzzles from {games} games, in {} KiB", ordered.len(), text.len() / 1024);
    Ok(())
}

/// Finds up to `wanted` different puzzles of one kind. `games` counts all games that were played.
fn mine(variant: Variant, length: u8, wanted: usize, seed: u32, games: &mut usize) -> Vec<Puzzle> {
    let last_game = *games + wanted * GAMES_PER_PUZZLE;
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    while found.len() < wanted && *games < last_game {
        let from_game = |number| mining::find(variant, length, &mut rng_for(seed, number));
        let batch: Vec<_> =
            (*games..*games + BATCH).into_par_iter().filter_map(from_game).collect();
        found.extend(batch.into_iter().filter(|it| seen.insert(Fingerprint::of(&it.position()))));
        *games += BATCH;
    }
    found.truncate(wanted);
    found
}

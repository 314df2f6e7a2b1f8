//! Fits the scale that turns an estimate into a winning chance.

use anyhow::{Context, Result, ensure};
use bot::engine::{self, Budget, Level, Variety, logistic};
use bot::rules::{Outcome, Position, Variant};
use rand::Rng;
use rayon::prelude::*;

use crate::{openings, rng_for};

/// The levels that play. They stand in for people, who let a lead slip now and then.
const LEVELS: std::ops::RangeInclusive<u8> = 5..=9;
/// One position in this many is estimated, since those of one game say much the same.
const SAMPLE_EVERY: u32 = 6;
const OPENING_PLIES: usize = 4;

/// Fit the points that multiply the odds of winning by e, from games between equal levels
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "gomoku", value_parser = crate::variant)]
    variant: Variant,
    #[arg(long, default_value_t = 2_000)]
    games: usize,
    /// Nodes for each estimate
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// An estimate for the side to move, and what that side went on to score.
struct Sample {
    points: f64,
    score: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let games = (0..options.games).into_par_iter().map(|number| play(options, number));
    let samples: Vec<Sample> = games.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    ensure!(!samples.is_empty(), "{} has no estimates", options.variant);
    let in_use = engine::of(&options.variant.initial_position()).points_per_logit();
    println!("{} estimates. With the {in_use} points in use:", samples.len());
    for tenth in 0..10 {
        let is_here = |it: &&Sample| (logistic(it.points / in_use) * 10.0).min(9.0) as u8 == tenth;
        let here: Vec<&Sample> = samples.iter().filter(is_here).collect();
        if here.is_empty() {
            continue;
        }
        let mean = |term: &dyn Fn(&Sample) -> f64| {
            100.0 * here.iter().map(|it| term(it)).sum::<f64>() / here.len() as f64
        };
        let said = mean(&|it| logistic(it.points / in_use));
        println!("  said {said:4.1}%, scored {:4.1}%, {} times", mean(&|it| it.score), here.len());
    }
    let scales = (50..=2_000).step_by(10).map(|scale| (scale, log_loss(&samples, scale.into())));
    let (best, _) = scales.min_by(|a, b| a.1.total_cmp(&b.1)).context("there is no scale")?;
    println!("The best fit is {best} points.");
    Ok(())
}

fn play(options: &Options, number: usize) -> Result<Vec<Sample>> {
    let rng = &mut rng_for(options.seed, number);
    let level = Level::numbered(rng.random_range(LEVELS)).context("there is no such level")?;
    let (_, mut position) = openings::random(options.variant, OPENING_PLIES, rng);
    let mut estimates = Vec::new();
    let unlimited = || Budget::of_nodes(u64::MAX);
    while let Some(cell) = engine::of(&position).choose(level, Variety::On, &mut unlimited(), rng) {
        if rng.random_ratio(1, SAMPLE_EVERY) {
            let analysis = engine::analyze(&position, &mut Budget::of_nodes(options.nodes));
            estimates.extend(analysis.estimate.map(|points| (position.to_move(), points)));
        }
        position = position.after(cell);
    }
    let score = |side| match position.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == side),
        Some(Outcome::Draw) | None => 0.5,
    };
    let sample = |(side, points): (_, i32)| Sample { points: points.into(), score: score(side) };
    Ok(estimates.into_iter().map(sample).collect())
}

/// The cross-entropy between the results and the chances that `scale` gives.
fn log_loss(samples: &[Sample], scale: f64) -> f64 {
    let loss = |it: &Sample| {
        let chance = logistic(it.points / scale).clamp(0.01, 0.99);
        -it.score * chance.ln() - (1.0 - it.score) * (1.0 - chance).ln()
    };
    samples.iter().map(loss).sum()
}

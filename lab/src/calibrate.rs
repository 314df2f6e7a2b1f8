//! Fits the curve that turns an estimate into a winning chance, and checks it on other games.

use anyhow::{Context, Result, ensure};
use bot::engine::{self, Budget, Calibration, Level, Variety};
use bot::rules::{Outcome, Position, Variant};
use rand::Rng;
use rayon::prelude::*;

use crate::{openings, rng_for};

/// The levels that play. They stand in for people, who let a lead slip now and then.
const LEVELS: std::ops::RangeInclusive<u8> = 5..=9;
/// The most nodes for one of their moves.
const NODES_FOR_A_MOVE: u64 = 100_000;
const OPENING_PLIES: usize = 4;

/// Fit the winning chances to one half of some games between equal levels, and check them on the other half
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "gomoku", value_parser = crate::variant)]
    variant: Variant,
    #[arg(long, default_value_t = 2_000)]
    games: usize,
    /// Estimate one position in this many, since those of one game say much the same
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// Nodes for each estimate [default: what the coach spends, from a review's share to a hint's]
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// An estimate for the side to move, and what that side went on to score.
struct Sample {
    points: i32,
    score: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let half = |first: usize| -> Result<Vec<Sample>> {
        let games = (first..options.games).into_par_iter().step_by(2).map(|it| play(options, it));
        Ok(games.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    };
    let (for_fit, for_check) = (half(0)?, half(1)?);
    ensure!(!for_fit.is_empty(), "{} has no estimates", options.variant);
    let fitted = fit(&for_fit).context("there is no curve")?;
    println!("The best fit to {} estimates is {fitted:?}. On the other games:", for_fit.len());
    print_bands(&for_check, fitted);
    let in_use = engine::of(&options.variant.initial_position()).calibration();
    println!("The bot uses {in_use:?}. On those games:");
    print_bands(&for_check, in_use);
    Ok(())
}

fn play(options: &Options, number: usize) -> Result<Vec<Sample>> {
    let rng = &mut rng_for(options.seed, number);
    let level = Level::numbered(rng.random_range(LEVELS)).context("there is no such level")?;
    let (_, mut position) = openings::random(options.variant, OPENING_PLIES, rng);
    let mut estimates = Vec::new();
    let budget = || Budget::of_nodes(NODES_FOR_A_MOVE);
    while let Some(cell) = engine::of(&position).choose(level, Variety::On, &mut budget(), rng) {
        if rng.random_ratio(1, options.every) {
            let tenth = engine::of(&position).nodes_per_tenth();
            let nodes = options.nodes.unwrap_or_else(|| rng.random_range(tenth / 2..=4 * tenth));
            let analysis = engine::analyze(&position, &mut Budget::of_nodes(nodes));
            estimates.extend(analysis.estimate.map(|points| (position.to_move(), points)));
        }
        position = position.after(cell);
    }
    let score = |side| match position.outcome() {
        Some(Outcome::Win(winner)) => f64::from(winner == side),
        Some(Outcome::Draw) | None => 0.5,
    };
    Ok(estimates.into_iter().map(|(side, points)| Sample { points, score: score(side) }).collect())
}

/// The curve with the least cross-entropy between its chances and the results.
fn fit(samples: &[Sample]) -> Option<Calibration> {
    let log_loss = |curve: Calibration| -> f64 {
        let loss = |it: &Sample| {
            let chance = curve.share(it.points);
            -it.score * chance.ln() - (1.0 - it.score) * (1.0 - chance).ln()
        };
        samples.iter().map(loss).sum()
    };
    let curves = (50..=1_500).step_by(10).flat_map(|points_per_logit| {
        (1..=30).map(move |least_percent| Calibration { points_per_logit, least_percent })
    });
    curves.map(|it| (it, log_loss(it))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(curve, _)| curve)
}

fn print_bands(samples: &[Sample], curve: Calibration) {
    for band in 0..10 {
        let is_here = |it: &&Sample| (curve.share(it.points) * 10.0) as u8 == band;
        let here: Vec<&Sample> = samples.iter().filter(is_here).collect();
        let percent = |sum: f64| 100.0 * sum / here.len() as f64;
        let said = percent(here.iter().map(|it| curve.share(it.points)).sum());
        let scored = percent(here.iter().map(|it| it.score).sum());
        if !here.is_empty() {
            println!("  said {said:4.1}%, scored {scored:4.1}%, {} times", here.len());
        }
    }
}

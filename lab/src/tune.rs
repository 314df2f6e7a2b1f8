//! Tunes a search's parameters by simultaneous perturbation stochastic approximation (SPSA).
//!
//! Each step moves every parameter up or down at random, plays those values against the opposite
//! ones, and moves a little towards the winner.

use anyhow::Result;
use bot::rules::Variant;
use rand::Rng;
use rayon::prelude::*;

use crate::arena::{self, Entrant, Limit, Player};
use crate::rng_for;
use crate::setup::{Named, Setup};

/// The pairs of games between two updates. It is fixed, so a run does not depend on the threads.
const PAIRS_PER_STEP: usize = 8;
/// How far a parameter is perturbed, as a share of its first value.
const PERTURBATION: f64 = 0.35;
const MIN_PERTURBATION: f64 = 3.0;
const OPENING_PLIES: usize = 4;

/// Tune the parameters of a search, and print them as a player for the arena
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "gomoku", value_parser = crate::variant)]
    variant: Variant,
    /// Changes to start from, as in `weights=FILE,defence_cost=12`
    #[arg(long, default_value = "")]
    from: String,
    #[arg(long, default_value_t = 200)]
    steps: usize,
    /// The nodes for each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// The share of its perturbation by which one more win moves a parameter, at the start
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

struct Parameter {
    name: String,
    value: f64,
    perturbation: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let setup = Setup::changed(options.variant, &options.from)?;
    let parameter = |(name, value): (String, i32)| {
        let perturbation = (PERTURBATION * f64::from(value)).max(MIN_PERTURBATION);
        Parameter { name, value: value.into(), perturbation }
    };
    let mut parameters: Vec<_> = setup.parameters()?.into_iter().map(parameter).collect();
    for step in 0..options.steps {
        let pairs = step * PAIRS_PER_STEP..(step + 1) * PAIRS_PER_STEP;
        let play = |pair: usize| gradient(options, &setup, &parameters, pair);
        let gradients: Vec<_> = pairs.into_par_iter().map(play).collect::<Result<_>>()?;
        let rate = options.rate * (1.0 - 0.8 * step as f64 / options.steps as f64);
        for gradient in gradients {
            for (parameter, slope) in parameters.iter_mut().zip(gradient) {
                parameter.value =
                    (parameter.value + rate * slope * parameter.perturbation).max(1.0);
            }
        }
        let changes = parameters.iter().map(|it| format!(",{}={:.0}", it.name, it.value));
        println!("step {}: analyze{}", step + 1, changes.collect::<String>());
    }
    Ok(())
}

/// Plays one pair of games. For each parameter it returns the wins less the losses of the player
/// that had the higher value.
fn gradient(
    options: &Options,
    setup: &Setup,
    parameters: &[Parameter],
    pair: usize,
) -> Result<Vec<f64>> {
    let rng = &mut rng_for(options.seed, pair);
    let signs: Vec<f64> =
        parameters.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
    let entrant = |side: f64| -> Result<Entrant> {
        let perturbed = |(it, sign): (&Parameter, &f64)| {
            (it.name.clone(), (it.value + side * sign * it.perturbation).round().max(1.0) as i32)
        };
        let named: Named = parameters.iter().zip(&signs).map(perturbed).collect();
        let player = Player::Changed(setup.with_parameters(named)?);
        Ok(Entrant { player, limit: Limit::Nodes(options.nodes) })
    };
    let entrants = [entrant(1.0)?, entrant(-1.0)?];
    let opening = arena::generate_opening(options.variant, OPENING_PLIES, Some(setup), rng);
    let games = arena::play_pair(options.variant, &opening, &entrants, rng)?;
    let lead: f64 = games.iter().map(|game| game.half_points().unwrap_or(1) as f64 - 1.0).sum();
    Ok(signs.into_iter().map(|sign| sign * lead).collect())
}

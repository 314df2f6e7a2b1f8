//! Reinforcement learning from self-play.
//!
//! A run starts from random weights or from a file. In each generation the engine plays itself with the latest
//! quantised weights, and the model then learns from the later half of all games so far, and from any archived ones.

mod archive;
mod lines;
mod self_play;
mod tensor;
mod ultimate;

use std::collections::VecDeque;
use std::f32::consts::PI;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use bot::rules::{Shape, Variant};
use clap::ValueEnum;
use rand::Rng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use self::self_play::Game;
use crate::rng_for;
use crate::setup::Setup;

const BATCH_SIZE: usize = 256;
const MISFIT: &str = "these weights are not for this network";

/// Make a weights file from self-play alone
#[derive(clap::Args)]
pub struct Options {
    network: Network,
    /// Where to write the weights after each generation [default: the bot's own file]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start from these weights, and keep learning from all games [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Learn also from the games in this folder, and add the new ones to it
    #[arg(long, value_name = "FOLDER")]
    archive: Option<PathBuf>,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[arg(long, default_value_t = 100)]
    generations: usize,
    /// The games of each generation
    #[arg(long, default_value_t = 500)]
    games: usize,
    /// The nodes for each move in the last generation; from random weights, the first has a quarter of that
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// How often each position is learned from, on average
    #[arg(long, default_value_t = 16)]
    reuse: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Network {
    Gomoku,
    Renju,
    FourInARow,
    Ultimate,
}

/// A network in floating point, with what it takes to train it.
trait Model {
    type Sample: Send + Sync;

    /// Turns the labelled positions of a game into samples.
    fn samples(&self, game: &Game) -> Vec<Self::Sample>;

    /// Adds the gradient of a batch to the tensors, and returns its mean losses.
    fn backpropagate(&mut self, batch: &[&Self::Sample], rng: &mut StdRng) -> Losses;

    /// Takes one step against the gradient, and clears it.
    fn step(&mut self, rate: f32);

    /// The numbers of the weights file.
    fn quantise(&self) -> Vec<i16>;

    /// Takes the numbers of a weights file as its own.
    fn load(&mut self, _: &[i16]) -> Result<()> {
        bail!("this network can only start from random weights")
    }
}

/// How far a model's answers are from the labels.
#[derive(Clone, Copy, Default)]
struct Losses {
    /// The squared error of the expected score.
    value: f32,
    /// The cross-entropy of the best move.
    policy: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let rng = &mut rng_for(options.seed, 0);
    match options.network {
        Network::Gomoku | Network::Renju | Network::FourInARow => {
            train(lines::Lines::new(options.network.usual_variant().shape, rng), options, rng)
        }
        Network::Ultimate => train(ultimate::Ultimate::new(rng), options, rng),
    }
}

fn train<M: Model + Sync>(mut model: M, options: &Options, rng: &mut StdRng) -> Result<()> {
    let out = options.out.clone().unwrap_or_else(|| options.network.built_in_file());
    if let Some(from) = &options.from {
        let file = fs::read(from).with_context(|| format!("cannot read {}", from.display()))?;
        model.load(&Vec::from_iter(file.as_chunks().0.iter().copied().map(i16::from_le_bytes)))?;
    }
    let start = Instant::now();
    let archived = match &options.archive {
        Some(folder) => samples_of(&model, &archive::read(folder)?),
        None => Vec::new(),
    };
    let mut replay_buffer: VecDeque<Vec<M::Sample>> = VecDeque::new();
    let mut positions = archived.len();
    for generation in 0..options.generations {
        let progress = (generation + 1) as f32 / options.generations as f32;
        let fresh = play_generation(&model, options, generation, progress)?;
        let held_out = model.backpropagate(&fresh.iter().collect::<Vec<_>>(), rng);
        model.step(0.0);
        let due = fresh.len() + archived.len() / options.generations;
        let batches = (due * options.reuse).div_ceil(BATCH_SIZE);
        positions += fresh.len();
        replay_buffer.push_back(fresh);
        if generation % 2 == 1 && options.from.is_none() {
            replay_buffer.pop_front();
        }
        let samples: Vec<&M::Sample> = replay_buffer.iter().flatten().chain(&archived).collect();
        // The rate falls along a cosine, to a fiftieth of where it began.
        let rate = options.rate * (0.51 + 0.49 * (PI * progress).cos());
        let mut trained = Losses::default();
        for _ in 0..batches {
            let batch = [(); BATCH_SIZE].map(|()| samples[rng.random_range(0..samples.len())]);
            let losses = model.backpropagate(&batch, rng);
            trained.value += losses.value / batches as f32;
            trained.policy += losses.policy / batches as f32;
            model.step(rate);
        }
        fs::write(&out, file_of(&model))
            .with_context(|| format!("cannot write {}", out.display()))?;
        println!(
            "generation {}: {positions} positions, {} s, value loss {:.4} (on new games {:.4}), \
             policy loss {:.3} ({:.3})",
            generation + 1,
            start.elapsed().as_secs(),
            trained.value,
            held_out.value,
            trained.policy,
            held_out.policy,
        );
    }
    Ok(())
}

fn play_generation<M: Model + Sync>(
    model: &M,
    options: &Options,
    generation: usize,
    progress: f32,
) -> Result<Vec<M::Sample>> {
    let setup = Setup::new(options.network.usual_variant(), Some(&file_of(model)))?;
    let share = if options.from.is_some() { 1.0 } else { 0.25 + 0.75 * progress };
    let nodes = (options.nodes as f32 * share) as u64;
    let play = |number: usize| {
        let rng = &mut rng_for(options.seed, 1 + generation * options.games + number);
        self_play::play(options.network.random_variant(rng), &setup, nodes, rng)
    };
    let games: Vec<Game> = (0..options.games).into_par_iter().map(play).collect();
    if let Some(folder) = &options.archive {
        archive::write(&folder.join(format!("{}-{}.json", options.seed, generation + 1)), &games)?;
    }
    Ok(samples_of(model, &games))
}

fn samples_of<M: Model + Sync>(model: &M, games: &[Game]) -> Vec<M::Sample> {
    games.par_iter().flat_map_iter(|game| model.samples(game)).collect()
}

fn file_of(model: &impl Model) -> Vec<u8> {
    model.quantise().into_iter().flat_map(i16::to_le_bytes).collect()
}

impl Network {
    fn built_in_file(self) -> PathBuf {
        let name = match self {
            Self::Gomoku => "gomoku.bin",
            Self::Renju => "renju.bin",
            Self::FourInARow => "four-in-a-row.bin",
            Self::Ultimate => "ultimate.bin",
        };
        [env!("CARGO_MANIFEST_DIR"), "../src/engine/weights", name].iter().collect()
    }

    fn usual_variant(self) -> Variant {
        match self {
            Self::Gomoku => Variant::GOMOKU,
            Self::Renju => Variant::RENJU,
            Self::FourInARow => Variant::FIVE_BY_FIVE,
            Self::Ultimate => Variant::ULTIMATE,
        }
    }

    /// The variant of one game. A network for K in a row must play on boards of every size.
    fn random_variant(self, rng: &mut StdRng) -> Variant {
        let (sides, k) = match self {
            Self::Gomoku if rng.random_ratio(1, 25) => (6..=20, 5),
            Self::FourInARow if rng.random() => (4..=7, 4),
            Self::FourInARow => (4..=15, 4),
            Self::Gomoku | Self::Renju | Self::Ultimate => return self.usual_variant(),
        };
        let shape = Shape::new(rng.random_range(sides.clone()), rng.random_range(sides), k);
        shape.map_or(self.usual_variant(), Variant::k_in_a_row)
    }
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

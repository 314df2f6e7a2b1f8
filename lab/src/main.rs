//! The lab, where the engines are trained, tuned and measured. Run it with `cargo lab`.

mod arena;
mod auto;
mod book;
mod buttons;
mod calibrate;
mod openings;
mod puzzles;
mod setup;
mod solver_speed;
mod train;
mod tune;

use anyhow::{Context, Result};
use bot::engine::Level;
use bot::rules::Variant;
use clap::{Parser, Subcommand};
use rand::SeedableRng;
use rand::rngs::StdRng;

/// Trains, tunes and measures the engines of ttt-bot.
#[derive(Parser)]
#[command(name = "cargo lab")]
struct Cli {
    /// The number of games to play at once
    #[arg(long, global = true, default_value_t = 1)]
    threads: usize,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    Train(train::Options),
    Tune(tune::Options),
    Arena(arena::Options),
    Auto(auto::Options),
    Calibrate(calibrate::Options),
    Puzzles(puzzles::Options),
    Buttons(buttons::Options),
    Book(book::Options),
    SolverSpeed(solver_speed::Options),
    /// Play for the arena of another build, which names this one as lab:PATH
    #[command(hide = true)]
    Serve,
}

fn main() -> Result<()> {
    let Cli { threads, task } = Cli::parse();
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    match task {
        Task::Train(options) => train::run(&options),
        Task::Tune(options) => tune::run(&options),
        Task::Arena(options) => arena::run(&options),
        Task::Auto(options) => auto::run(&options),
        Task::Calibrate(options) => calibrate::run(&options),
        Task::Puzzles(options) => puzzles::run(&options),
        Task::Buttons(options) => buttons::run(&options),
        Task::Book(options) => book::run(&options),
        Task::SolverSpeed(options) => solver_speed::run(&options),
        Task::Serve => arena::serve(),
    }
}

fn variant(name: &str) -> Result<Variant> {
    Variant::named(name).context("there is no such variant")
}

fn level(name: &str) -> Result<Level> {
    Level::named(name).context("there is no such level")
}

/// The random numbers of one numbered piece of work, such as a game. Each has its own, so that a
/// run does not depend on the number of threads.
fn rng_for(seed: u32, number: usize) -> StdRng {
    StdRng::seed_from_u64(u64::from(seed) << 32 | number as u64)
}

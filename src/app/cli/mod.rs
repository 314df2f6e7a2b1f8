//! The command line.

mod analyze;
mod connect;
mod doctor;
mod gomocup;
mod own_database;
mod play;
mod puzzles;
mod restore;
mod serve;
mod signals;
mod stdout;
mod web;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::stdout::{remark, say};
use crate::app::config::Config;
use crate::app::{logging, monitor};
use crate::frontend::discord::TrialChannel;
use crate::frontend::terminal::Greeting;
use crate::store;

/// A tic-tac-toe bot for Discord, Matrix, the web and the terminal.
///
/// With no command it serves if DISCORD_TOKEN or a Matrix account is set, in the environment or in
/// .env, and otherwise plays in the terminal.
#[derive(Parser)]
#[command(name = "ttt", version)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the bot on Discord, Matrix or both
    Serve,
    /// Play in the terminal, from a keyboard or a pipe
    Play,
    /// Serve the web board, on which guests play with no account
    Web,
    /// Ask the engine about a position
    Analyze(analyze::Options),
    /// List the puzzles
    Puzzles {
        /// Write a line of JSON for each, with its solutions
        #[arg(long)]
        json: bool,
    },
    /// Play gomoku for a manager or a board that speaks the Gomocup protocol
    Gomocup,
    /// Let a Gomocup program play on a web board, as the engine whose token is in TTT_ENGINE_TOKEN
    Connect(connect::Options),
    /// Check the settings, the chat accounts and the database
    Doctor {
        /// Instead, post, edit and remove a board and a picture in this Discord channel
        #[arg(long, value_name = "ID")]
        channel: Option<TrialChannel>,
    },
    /// Ask a running bot whether it is healthy; the exit status says
    Health,
    /// Copy the SQLite store, even while the bot runs
    Backup {
        /// Where to write the copy; it must not exist yet
        file: PathBuf,
    },
    /// Load a backup into an empty store, SQLite or PostgreSQL
    Restore {
        /// A file that `ttt backup` made, or - for standard input
        file: PathBuf,
    },
    /// Print a shell's completions for this program
    Completions { shell: Shell },
}

pub fn main() -> ExitCode {
    let task = if gomocup::is_named_as_a_brain() { Some(Task::Gomocup) } else { Cli::parse().task };
    let Err(error) = in_runtime(task) else { return ExitCode::SUCCESS };
    // Whoever was reading, such as `head`, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    remark(&format!("ttt: {error:#}"));
    ExitCode::FAILURE
}

fn in_runtime(task: Option<Task>) -> Result<()> {
    // One thread answers thousands of presses a second, and costs least. The engine and SQLite have
    // their own, and more shards take more processes.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        // Every request queues for SQLite's one connection, so the task that its thread wakes goes first.
        .global_queue_interval(1)
        // Idle threads take the store's regular polls in turn. If they waited longer, none would ever end and give
        // its memory back.
        .thread_keep_alive(Duration::from_millis(200))
        .build_local(Default::default())?;
    let result = runtime.block_on(run(task));
    logging::log_repeats();
    // A name look-up that hangs must not keep the program from ending.
    runtime.shutdown_background();
    result
}

async fn run(task: Option<Task>) -> Result<()> {
    match task {
        Some(Task::Analyze(options)) => analyze::run(&options),
        Some(Task::Puzzles { json }) => puzzles::run(json),
        Some(Task::Gomocup) => gomocup::run(),
        Some(Task::Connect(options)) => connect::run(&options).await,
        Some(Task::Doctor { channel }) => doctor::run(channel).await,
        Some(Task::Serve) => serve::run(start_logging(Config::load()?)).await,
        Some(Task::Play) => play::run(Config::inspect()?, Greeting::Plain).await,
        Some(Task::Web) => web::run(Config::inspect()?).await,
        Some(Task::Health) => say(&monitor::ask_health(Config::load()?.http_address).await?),
        Some(Task::Backup { file }) => {
            let location = Config::load()?.store();
            let stop = signals::stop_token()?;
            let copied = stop.run_until_cancelled(store::back_up(&location, &file)).await;
            copied.context("Stopped before the end. No backup was made.")??;
            say(&format!("Copied {location} to {}.", file.display()))
        }
        Some(Task::Restore { file }) => restore::run(&file).await,
        Some(Task::Completions { shell }) => {
            // The script goes into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ttt", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        None => match Config::inspect()? {
            config if config.has_account() => serve::run(start_logging(config.checked()?)).await,
            config => play::run(config, Greeting::NoAccount).await,
        },
    }
}

fn start_logging(config: Config) -> Config {
    logging::start(config.log_filter.as_deref());
    config.warnings().for_each(|warning| tracing::warn!("{warning}"));
    config
}

//! The command line.

mod analyze;
mod backup;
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
mod values;
mod web;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::stdout::{remark, say};
use crate::app::config::Config;
use crate::app::{logging, monitor};
use crate::frontend::discord::TrialChannel;
use crate::frontend::terminal::Greeting;

/// A tic-tac-toe bot for Discord, Matrix, the web and the terminal.
///
/// With no command it serves if DISCORD_TOKEN or a Matrix account is set, in the environment or in
/// .env, and otherwise plays in the terminal.
#[derive(Parser)]
#[command(name = "ttt", version)]
#[command(after_help = "Examples:\n  ttt\n  ttt web\n  ttt help analyze")]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the bot on Discord, Matrix or both
    ///
    /// Its settings come from the environment or from .env. It needs DISCORD_TOKEN, or else MATRIX_HOMESERVER, MATRIX_USER
    /// and MATRIX_PASSWORD. TTT_DATA_DIR or DATABASE_URL says where games are kept, and TTT_WEB_URL adds the web board.
    /// docs/configuration.md has them all.
    #[command(after_help = "Example:\n  DISCORD_TOKEN=... ttt serve")]
    Serve,
    /// Play in the terminal, from a keyboard or a pipe
    #[command(
        after_help = "Examples:\n  ttt play gomoku --level 3\n  printf '1 1\\nhint\\n' | ttt play"
    )]
    Play(play::Options),
    /// Serve the web board, on which guests play with no account
    #[command(after_help = "Examples:\n  ttt web\n  TTT_WEB_ADDR=0.0.0.0:8777 ttt web")]
    Web,
    /// Ask the engine about a position
    #[command(
        after_help = "Examples:\n  ttt analyze h8 i9 j10\n  ttt analyze --game - < game.sgf\n  ttt analyze --tree \"((3 2 1) (0 -1 -2))\" --trace"
    )]
    Analyze(analyze::Options),
    /// List the puzzles
    #[command(after_help = "Example:\n  ttt puzzles --variant gomoku --max-rating 1200")]
    Puzzles(puzzles::Options),
    /// Play gomoku for a manager or a board that speaks the Gomocup protocol
    #[command(after_help = "Example:\n  printf 'START 15\\nBEGIN\\nEND\\n' | ttt gomocup")]
    Gomocup,
    /// Let a Gomocup program play on a web board, as the engine whose token is in TTT_ENGINE_TOKEN
    #[command(
        after_help = "Example:\n  TTT_ENGINE_TOKEN=... ttt connect http://127.0.0.1:8777 -- ./pbrain-rapfi"
    )]
    Connect(connect::Options),
    /// Check the settings, the chat accounts and the database
    #[command(after_help = "Example:\n  ttt doctor --json")]
    Doctor {
        /// Instead, post, edit and remove a board and a picture in this Discord channel
        #[arg(long, value_name = "ID")]
        channel: Option<TrialChannel>,
        /// Write a line of JSON for each check
        #[arg(long, conflicts_with = "channel")]
        json: bool,
    },
    /// Ask a running bot whether it is healthy; the exit status says
    #[command(after_help = "Example:\n  TTT_HTTP_ADDR=127.0.0.1:8080 ttt health")]
    Health,
    /// Copy the SQLite store, even while the bot runs
    #[command(
        after_help = "Examples:\n  ttt backup monday.db\n  ttt backup - | gzip > monday.db.gz"
    )]
    Backup {
        /// Where to write the copy, which must not exist yet, or - for standard output
        file: PathBuf,
    },
    /// Load a backup into an empty store, SQLite or PostgreSQL
    #[command(
        after_help = "Examples:\n  ttt restore monday.db\n  gunzip < monday.db.gz | ttt restore --replace -"
    )]
    Restore {
        /// A file that `ttt backup` made, or - for standard input
        file: PathBuf,
        /// Delete all that the store holds, once the backup has been found whole
        #[arg(long)]
        replace: bool,
    },
    /// Print a shell's completions for this program
    #[command(
        after_help = "Example:\n  ttt completions bash > ~/.local/share/bash-completion/completions/ttt"
    )]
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
        Some(Task::Puzzles(options)) => puzzles::run(&options),
        Some(Task::Gomocup) => gomocup::run(),
        Some(Task::Connect(options)) => connect::run(&options).await,
        Some(Task::Doctor { channel, json }) => doctor::run(channel, json).await,
        Some(Task::Serve) => serve::run(start_logging(Config::load()?)).await,
        Some(Task::Play(options)) => play::run(Config::inspect()?, Greeting::Plain, &options).await,
        Some(Task::Web) => web::run(Config::inspect()?).await,
        Some(Task::Health) => say(&monitor::ask_health(Config::load()?.http_address).await?),
        Some(Task::Backup { file }) => backup::run(&file).await,
        Some(Task::Restore { file, replace }) => restore::run(&file, replace).await,
        Some(Task::Completions { shell }) => {
            // The script goes into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ttt", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        None => match Config::inspect()? {
            config if config.has_account() => serve::run(start_logging(config.checked()?)).await,
            config => play::run(config, Greeting::NoAccount, &play::Options::default()).await,
        },
    }
}

fn start_logging(config: Config) -> Config {
    logging::start(config.log_filter.as_deref());
    config.warnings().for_each(|warning| tracing::warn!("{warning}"));
    config
}

//! `ttt analyze`.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use super::say;
use crate::command::{Misread, parse_moves};
use crate::config;
use crate::engine::{self, Analysis, Budget, Level, Value, Variety};
use crate::rules::{Board, Illegal, Mark, Move, Outcome, Position, Variant};
use crate::terminal::Plain;
use crate::view::{self, Phrase, Words};

/// In bytes.
const MAX_MOVE_LIST: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// classic, vanishing, 5x5, ultimate, gomoku, or ROWSxCOLS:K
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = variant)]
    variant: Variant,
    /// The moves so far, X first, each as row,col from 0: "1,1 0,1"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// The longest to think
    #[arg(long, default_value = "300ms", value_parser = config::think_time)]
    time: Duration,
    /// Give as the best move the one that the bot plays at this level, and prove nothing
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// With --level, makes the bot's random choices repeat
    #[arg(long, requires = "level")]
    seed: Option<u64>,
    /// Print one line of JSON instead of the board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    to_move: &'static str,
    outcome: Option<&'static str>,
    legal: usize,
    best: Option<[u8; 2]>,
    value: &'static str,
    plies: Option<u16>,
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (board, last) = replay(options.variant, &options.moves)?;
    let mut budget = Budget::until(Instant::now() + options.time);
    let analysis = match options.level {
        None => engine::analyze(&board, &mut budget),
        Some(level) => {
            let mut dice = StdRng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
            let best = engine::choose(&board, level, Variety::On, &mut budget, &mut dice);
            Analysis {
                value: None,
                plies: None,
                best: best.into_iter().collect(),
                nodes: budget.nodes(),
            }
        }
    };
    if options.json {
        return say(&serde_json::to_string(&Report::new(&board, &analysis))?);
    }
    let words = Words::english()?;
    say(&view::analysis(&board, last, &analysis, options.level).text(&words, &Plain(&words)))
}

fn variant(name: &str) -> Result<Variant> {
    Variant::named(name).ok_or_else(|| in_words(&view::misread(&Misread::NotAVariant(name.into()))))
}

fn level(name: &str) -> Result<Level> {
    let known = || anyhow!("the levels are: {}", Level::ALL.map(Level::name).join(", "));
    Level::named(&name.trim().to_lowercase()).ok_or_else(known)
}

fn in_words(phrase: &Phrase) -> anyhow::Error {
    Words::english().map_or_else(|error| error, |words| anyhow!(words.say(phrase, &Plain(&words))))
}

fn replay(variant: Variant, moves: &str) -> Result<(Board, Option<Move>)> {
    ensure!(
        moves.len() <= MAX_MOVE_LIST,
        "--moves is too long: the limit is {MAX_MOVE_LIST} bytes."
    );
    let moves = parse_moves(moves).map_err(|word| {
        anyhow!("--moves: {word:.32?} is not part of a move. Write each as row,col, such as \"1,1 0,1\".")
    })?;
    let (mut board, mut last) = (variant.empty_board(), None);
    for (number, at) in (1..).zip(moves) {
        let cell = board.check(at).map_err(|illegal| {
            let why = match illegal {
                Illegal::GameOver => anyhow!("It comes after the game is over."),
                other => in_words(&view::refusal(&other.into())),
            };
            why.context(format!("--moves, move {number} ({},{})", at.row, at.col))
        })?;
        (board, last) = (board.after(cell), Some(cell));
    }
    Ok((board, last))
}

impl Report {
    fn new(board: &Board, analysis: &Analysis) -> Self {
        Self {
            to_move: board.to_move().name(),
            outcome: board.outcome().map(|outcome| match outcome {
                Outcome::Win(winner) => Mark::name(winner),
                Outcome::Draw => "draw",
            }),
            legal: board.legal_moves().count(),
            best: analysis.best.first().map(|cell| [cell.row, cell.col]),
            value: match analysis.value {
                Some(Value::Win) => "win",
                Some(Value::Draw) => "draw",
                Some(Value::Loss) => "loss",
                None => "unknown",
            },
            plies: analysis.plies,
            nodes: analysis.nodes,
        }
    }
}

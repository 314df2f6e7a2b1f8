//! `ttt analyze`.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;

use super::say;
use crate::command::parse_moves;
use crate::config;
use crate::engine::{self, Analysis, Value};
use crate::rules::{Board, Illegal, Mark, Move, Outcome, Position, Variant};
use crate::terminal::Plain;
use crate::view::{self, Words};

/// In bytes.
const MAX_MOVE_LIST: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// The kind of game
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = variant)]
    variant: Variant,
    /// The moves so far, X first, each as row,col from 0: "1,1 0,1"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// The longest to think; a classic position is solved in under 1ms
    #[arg(long, default_value = "300ms", value_parser = config::think_time)]
    time: Duration,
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
    let analysis = engine::analyze(&board);
    if options.json {
        return say(&serde_json::to_string(&Report::new(&board, &analysis))?);
    }
    let words = Words::english()?;
    say(&view::analysis(&board, last, &analysis).text(&words, &Plain(&words)))
}

fn variant(name: &str) -> Result<Variant, String> {
    let known = || format!("the variants are: {}", Variant::ALL.map(Variant::name).join(", "));
    Variant::named(&name.trim().to_lowercase()).ok_or_else(known)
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
                Illegal::GameOver => "comes after the game is over".into(),
                Illegal::Taken(_) => "is on a cell that is already taken".into(),
                Illegal::OffBoard(size) => format!(
                    "is off the board: rows run from 0 to {} and columns from 0 to {}",
                    size.rows - 1,
                    size.cols - 1
                ),
            };
            anyhow!("--moves: move {number} ({},{}) {why}.", at.row, at.col)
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
                Value::Win => "win",
                Value::Draw => "draw",
                Value::Loss => "loss",
            },
            plies: analysis.plies,
            nodes: analysis.nodes,
        }
    }
}

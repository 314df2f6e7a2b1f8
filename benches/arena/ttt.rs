//! Questions to `ttt analyze`, each in a new process.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::process::Process;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_ttt");
/// How long past its time an engine may take before it counts as hung.
pub const GRACE: Duration = Duration::from_secs(10);

/// A row and a column.
pub type Cell = [u8; 2];

pub struct Question<'a> {
    pub variant: &'a str,
    pub moves: &'a [Cell],
    pub time: Duration,
    pub seed: u64,
}

#[derive(Deserialize)]
pub struct Answer {
    pub outcome: Option<Outcome>,
    pub best: Option<Cell>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Outcome {
    X,
    O,
    #[serde(rename = "draw")]
    Draw,
}

pub fn ask(program: &Path, level: Option<&str>, question: &Question) -> Result<Answer> {
    let mut command = Command::new(program);
    command.args(["analyze", "--json", "--variant", question.variant]);
    command.args(["--moves", &move_list(question.moves)]);
    command.args(["--time", &humantime::format_duration(question.time).to_string()]);
    if let Some(level) = level {
        command.args(["--level", level, "--seed", &question.seed.to_string()]);
    }
    let line = Process::start(&mut command)?.read_line(Instant::now() + question.time + GRACE)?;
    serde_json::from_str(&line).with_context(|| format!("it answered {line:?}"))
}

/// Asks this build for the outcome after `moves`. It fails if they are not legal.
pub fn referee(variant: &str, moves: &[Cell]) -> Result<Option<Outcome>> {
    let question = Question { variant, moves, time: Duration::from_millis(1), seed: 0 };
    Ok(ask(Path::new(THIS_BUILD), None, &question)?.outcome)
}

pub fn move_list(moves: &[Cell]) -> String {
    let moves: Vec<_> = moves.iter().map(|[row, col]| format!("{row},{col}")).collect();
    moves.join(" ")
}

/// Reads a pair of numbers such as `7,8`.
pub fn parse_pair(text: &str) -> Option<[u8; 2]> {
    let (first, second) = text.split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

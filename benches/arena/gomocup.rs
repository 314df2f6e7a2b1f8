//! An outside engine that speaks the Gomocup protocol, in which `x,y` is column, row.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::process::Process;
use crate::ttt::{Cell, GRACE, Question, parse_pair};

/// The protocol's numbers for the engine's own stones and its opponent's.
const OWNERS: [u8; 2] = [1, 2];
/// The time for a whole game. It stands for no limit, since engines disagree on what 0 means.
const MATCH_MILLIS: u32 = 1_000_000_000;

/// A running Gomocup engine. Each game gets a new process, as in a tournament.
pub struct Brain {
    process: Process,
    knows_the_board: bool,
}

impl Brain {
    pub fn start(program: &Path, variant: &str, time: Duration) -> Result<Self> {
        let (rows, cols) = board_size(variant).context("the size of this variant is unknown")?;
        let process = Process::start(&mut Command::new(program))?;
        let mut brain = Self { process, knows_the_board: false };
        let start =
            if rows == cols { format!("START {rows}") } else { format!("RECTSTART {cols},{rows}") };
        brain.exchange(&start, Duration::ZERO, |line| (line == "OK").then_some(()))?;
        brain.process.send(&format!("INFO timeout_turn {}", time.as_millis()))?;
        brain.process.send(&format!("INFO timeout_match {MATCH_MILLIS}"))?;
        brain.process.send(&format!("INFO time_left {MATCH_MILLIS}"))?;
        // Five or more in a row wins.
        brain.process.send("INFO rule 0")?;
        Ok(brain)
    }

    pub fn play(&mut self, question: &Question) -> Result<Cell> {
        let request = match question.moves.last() {
            None => "BEGIN".to_owned(),
            Some([row, col]) if self.knows_the_board => format!("TURN {col},{row}"),
            Some(_) => whole_board(question.moves),
        };
        self.knows_the_board = true;
        let [col, row] = self.exchange(&request, question.time, parse_pair)?;
        Ok([row, col])
    }

    /// Sends `request`, and skips banners and messages until `parse` accepts a line.
    fn exchange<T>(
        &mut self,
        request: &str,
        time: Duration,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.process.send(request)?;
        let deadline = Instant::now() + time + GRACE;
        loop {
            let line = self.process.read_line(deadline)?;
            if line.starts_with("ERROR") {
                bail!("it answered {line:?}");
            }
            if let Some(answer) = parse(&line) {
                return Ok(answer);
            }
        }
    }
}

/// The `BOARD` command for a position. It lists the stones in the order of play, since some engines
/// ignore the owner and alternate.
fn whole_board(moves: &[Cell]) -> String {
    let stones = moves
        .iter()
        .enumerate()
        .map(|(index, [row, col])| format!("{col},{row},{}\n", OWNERS[(moves.len() - index) % 2]));
    format!("BOARD\n{}DONE", stones.collect::<String>())
}

fn board_size(variant: &str) -> Option<(u8, u8)> {
    match variant {
        "classic" | "vanishing" => Some((3, 3)),
        "ultimate" => Some((9, 9)),
        "gomoku" => Some((15, 15)),
        _ => {
            let (rows, cols) = variant.split(':').next()?.split_once('x')?;
            Some((rows.parse().ok()?, cols.parse().ok()?))
        }
    }
}

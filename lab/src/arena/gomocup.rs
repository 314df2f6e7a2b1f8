//! An outside engine that speaks the Gomocup protocol, in which `x,y` is column, row.

use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use bot::rules::{AnyPosition, Move, Position, Size};

use super::parse_pair;
use super::player::{Limit, Question, Session};
use super::process::Process;

/// The protocol's numbers for the engine's own stones and its opponent's.
const OWNERS: [u8; 2] = [1, 2];
/// The time for a whole game. It stands for no limit, since engines disagree on what 0 means.
const MATCH_MILLIS: u32 = 1_000_000_000;
/// The wait before a command. Some engines drop one that comes just after their own move.
const PAUSE: Duration = Duration::from_millis(20);

pub struct Brain {
    process: Process,
    knows_the_board: bool,
}

impl Brain {
    pub fn start(program: &Path, position: &AnyPosition, time: Duration) -> Result<Self> {
        let Size { rows, cols } = position.size();
        let process = Process::start(&mut Command::new(program))?;
        let mut brain = Self { process, knows_the_board: false };
        let start =
            if rows == cols { format!("START {rows}") } else { format!("RECTSTART {cols},{rows}") };
        brain.exchange(&start, Limit::Time(time), |line| (line == "OK").then_some(()))?;
        brain.process.send(&format!("INFO timeout_turn {}", time.as_millis()))?;
        brain.process.send(&format!("INFO timeout_match {MATCH_MILLIS}"))?;
        brain.process.send(&format!("INFO time_left {MATCH_MILLIS}"))?;
        brain.process.send(&format!("INFO rule {}", position.variant().shape.rule().number()))?;
        Ok(brain)
    }

    /// Sends `request`, and skips banners and messages until `parse` accepts a line.
    fn exchange<T>(
        &mut self,
        request: &str,
        limit: Limit,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.process.send(request)?;
        let deadline = limit.deadline();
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

impl Session for Brain {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let request = match question.moves.last() {
            None => "BEGIN".to_owned(),
            Some(Move { row, col }) if self.knows_the_board => format!("TURN {col},{row}"),
            Some(_) => whole_board(question.moves),
        };
        self.knows_the_board = true;
        thread::sleep(PAUSE);
        let [col, row] = self.exchange(&request, question.limit, |line| parse_pair(line, ','))?;
        Ok(Move { row, col })
    }
}

/// The `BOARD` command for a position. It lists the stones in the order of play, since some engines
/// ignore the owner and alternate.
fn whole_board(moves: &[Move]) -> String {
    let stone = |(index, Move { row, col }): (usize, &Move)| {
        format!("{col},{row},{}\n", OWNERS[(moves.len() - index) % 2])
    };
    format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
}

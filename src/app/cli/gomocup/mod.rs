//! The `ttt gomocup` command, which plays for any manager or board that speaks the Gomocup protocol.
//!
//! A cell is `x,y`: its column and its row, from 0 at the top left.

mod brain;
mod limits;

use std::io::{self, Write};
use std::path::Path;
use std::{env, iter};

use anyhow::{Context, Result, bail};

use self::brain::Brain;
use crate::rules::{Coordinates, Move};
use crate::util::text::read_line;

/// The most stones that a `BOARD` command may list.
const MAX_STONES: usize = 1_000;
/// The length at which a line is cut. The longest that a manager sends names a folder.
const MAX_LINE_BYTES: u64 = 8_192;

/// Whether this program runs under a name by which managers know an engine. They pass no arguments.
pub fn is_named_as_a_brain() -> bool {
    let mut arguments = env::args_os();
    let program = arguments.next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-") && arguments.next().is_none()
}

pub fn run() -> Result<()> {
    let mut stdin = io::stdin().lock();
    let lines = iter::from_fn(|| read_line(&mut stdin, MAX_LINE_BYTES).ok().flatten());
    let mut lines = lines.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty());
    let mut brain = Brain::default();
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let command = command.to_uppercase();
        if command == "END" {
            break;
        }
        let answer = execute(&mut brain, &command, rest.trim(), &mut lines);
        if let Some(answer) = answer.unwrap_or_else(|error| Some(format!("ERROR {error:#}"))) {
            write!(io::stdout(), "{answer}\r\n")?;
        }
    }
    Ok(())
}

/// Carries out one command, and returns its answer if it has one.
fn execute(
    brain: &mut Brain,
    command: &str,
    rest: &str,
    lines: &mut impl Iterator<Item = String>,
) -> Result<Option<String>> {
    let ok = |()| "OK".to_owned();
    Ok(Some(match command {
        "INFO" => {
            let (key, value) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            brain.inform(&key.to_lowercase(), value.trim());
            return Ok(None);
        }
        "ABOUT" => format!("name=\"ttt-bot\", version=\"{}\"", env!("CARGO_PKG_VERSION")),
        "START" => brain.start(cell(&format!("{rest},{rest}"))?).map(ok)?,
        "RECTSTART" => brain.start(cell(rest)?).map(ok)?,
        "RESTART" => brain.restart().map(ok)?,
        "TAKEBACK" => brain.take_back(cell(rest)?).map(ok)?,
        "BEGIN" => written(&[brain.think()?]),
        "TURN" => {
            brain.play(cell(rest)?)?;
            written(&[brain.think()?])
        }
        "BOARD" => {
            brain.set_board(&in_order_of_play(&stones(lines)?)?)?;
            written(&[brain.think()?])
        }
        "SWAP2BOARD" => {
            let cells: Result<Vec<_>> = stones(lines)?.iter().map(|line| cell(line)).collect();
            brain.set_board(&cells?)?;
            brain.open_swap2()?.map_or_else(|| "SWAP".to_owned(), |stones| written(&stones))
        }
        _ => format!("UNKNOWN {command:.32?} is not a command"),
    }))
}

/// Reads the lines of a board, up to `DONE`.
fn stones(lines: &mut impl Iterator<Item = String>) -> Result<Vec<String>> {
    let mut board = lines.take_while(|line| !line.eq_ignore_ascii_case("DONE"));
    let stones = board.by_ref().take(MAX_STONES).collect::<Vec<_>>();
    if stones.len() == MAX_STONES {
        board.for_each(drop);
        bail!("the board has too many stones");
    }
    Ok(stones)
}

/// Puts stones of the form `x,y,owner` in an order in which they could have been played, with the
/// engine to move. The owner is 1 for the engine and 2 for its opponent.
fn in_order_of_play(lines: &[String]) -> Result<Vec<Coordinates>> {
    let mut owned = [Vec::new(), Vec::new()];
    for line in lines {
        match line.rsplit_once(',').map(|(at, owner)| (at, owner.trim())) {
            Some((at, "1")) => owned[0].push(cell(at)?),
            Some((at, "2")) => owned[1].push(cell(at)?),
            _ => bail!("{line:.32?} is not x,y,1 or x,y,2"),
        }
    }
    let latest_first = (0..lines.len()).map(|age| owned[1 - age % 2].pop());
    let mut stones: Vec<_> =
        latest_first.collect::<Option<_>>().context("by these stones it is not my turn")?;
    stones.reverse();
    Ok(stones)
}

fn cell(text: &str) -> Result<Coordinates> {
    let parse = |(x, y): (&str, &str)| {
        Some(Coordinates { row: y.trim().parse().ok()?, col: x.trim().parse().ok()? })
    };
    text.split_once(',').and_then(parse).with_context(|| format!("{text:.32?} is not x,y"))
}

fn written(cells: &[Move]) -> String {
    cells.iter().map(|Move { row, col }| format!("{col},{row}")).collect::<Vec<_>>().join(" ")
}

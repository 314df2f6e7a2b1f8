//! The positions that games start from.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::Options;
use crate::ttt::{self, Cell, Question, THIS_BUILD};

const GOMOKU: &str = include_str!("../../tests/data/gomoku-openings.txt");

/// The openings of a match, one for each pair of games. A list that is too short is used again from
/// its start.
pub fn of_match(options: &Options) -> Result<Vec<Vec<Cell>>> {
    let list = match &options.openings {
        Some(path) => {
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?
        }
        None if options.variant == "gomoku" => GOMOKU.to_owned(),
        None => return (0..options.pairs as u64).map(|pair| random(options, pair)).collect(),
    };
    let lines = list.lines().filter(|line| !line.trim().is_empty());
    let openings: Vec<_> = lines.map(parse).collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "the list of openings is empty");
    Ok(openings.into_iter().cycle().take(options.pairs).collect())
}

fn parse(line: &str) -> Result<Vec<Cell>> {
    let cells: Option<_> = line.split_whitespace().map(ttt::parse_pair).collect();
    cells.with_context(|| format!("{line:?} is not a list of row,col moves"))
}

/// A random opening, made of the first moves of `easy` against itself.
fn random(options: &Options, pair: u64) -> Result<Vec<Cell>> {
    let variant = options.variant.as_str();
    let time = Duration::from_secs(1);
    let mut moves = Vec::new();
    for ply in 0..options.opening_plies as u64 {
        // The top bit keeps these seeds apart from those of the games.
        let seed = 1 << 63 | u64::from(options.seed) << 32 | pair << 16 | ply;
        let question = Question { variant, moves: &moves, time, seed };
        let answer = ttt::ask(Path::new(THIS_BUILD), Some("easy"), &question)
            .with_context(|| format!("cannot make an opening for {variant}"))?;
        moves.push(answer.best.context("the game ended in its opening: lower --opening-plies")?);
    }
    Ok(moves)
}

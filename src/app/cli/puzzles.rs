//! `ttt puzzles`, which lists the collection.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::values;
use crate::model::puzzle::{self, Puzzle, PuzzleId};
use crate::rules::{Move, Variant};

#[derive(clap::Args)]
pub struct Options {
    /// List only those of this game
    #[arg(long, value_name = "NAME", value_parser = values::variant)]
    variant: Option<Variant>,
    /// List only those that are rated at least this
    #[arg(long, value_name = "N")]
    min_rating: Option<u16>,
    /// List only those that are rated at most this
    #[arg(long, value_name = "N")]
    max_rating: Option<u16>,
    /// Write a line of JSON for each, with its solutions
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    id: u16,
    variant: String,
    moves: String,
    plies: u8,
    solutions: Vec<[u8; 2]>,
    rating: u16,
}

pub fn run(options: &Options) -> Result<()> {
    if let Some(variant) = options.variant {
        let known = puzzle::VARIANTS.map(|it| it.to_string()).join(", ");
        ensure!(
            puzzle::VARIANTS.contains(&variant),
            "{variant} has no puzzles. These have: {known}."
        );
    }
    let ratings = options.min_rating.unwrap_or(0)..=options.max_rating.unwrap_or(u16::MAX);
    let mut out = BufWriter::new(io::stdout().lock());
    if !options.json {
        writeln!(out, "  id  variant       rating  win in  moves")?;
    }
    for (PuzzleId(id), puzzle) in puzzle::all() {
        let Puzzle { rating, length, .. } = puzzle;
        if !ratings.contains(&rating) || options.variant.is_some_and(|it| it != puzzle.variant) {
            continue;
        }
        let variant = puzzle.variant.to_string();
        let cell = |Move { row, col }: &Move| format!("{row},{col}");
        let moves = puzzle.moves.iter().map(cell).collect::<Vec<_>>().join(" ");
        let line = if options.json {
            let solutions = puzzle.solutions.iter().map(|cell| [cell.row, cell.col]).collect();
            serde_json::to_string(&Listed {
                id,
                variant,
                moves,
                plies: puzzle.plies(),
                solutions,
                rating,
            })?
        } else {
            format!("{id:>4}  {variant:<12}  {rating:>6}  {length:>6}  {moves}")
        };
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

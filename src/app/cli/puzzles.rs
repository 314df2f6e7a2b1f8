//! `ttt puzzles`, which lists the collection.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use crate::model::puzzle::{self, Puzzle, PuzzleId};
use crate::rules::Move;

#[derive(Serialize)]
struct Listed {
    id: u16,
    variant: String,
    moves: String,
    plies: u8,
    solutions: Vec<[u8; 2]>,
    rating: u16,
}

pub fn run(as_json: bool) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if !as_json {
        writeln!(out, "  id  variant    rating  win in  moves")?;
    }
    for (PuzzleId(id), puzzle) in puzzle::all() {
        let Puzzle { rating, length, .. } = puzzle;
        let variant = puzzle.variant.to_string();
        let cell = |Move { row, col }: &Move| format!("{row},{col}");
        let moves = puzzle.moves.iter().map(cell).collect::<Vec<_>>().join(" ");
        let line = if as_json {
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
            format!("{id:>4}  {variant:<9}  {rating:>6}  {length:>6}  {moves}")
        };
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

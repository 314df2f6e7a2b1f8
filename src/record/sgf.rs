//! The Smart Game Format. A cell is two letters, for its column and its row from the top left, and
//! X is Black.
//!
//! Most files of gomoku break the standard in some way, so they are read here and not by a strict parser.

use anyhow::{Context, Result, ensure};

use super::{Record, Setup, USUAL_SIZE, variant_of_rule};
use crate::rules::{Coordinates, Mark, Size};

/// SGF's number for gomoku, which is the nearest that it has to each game here.
pub const GOMOKU: &str = "4";
const GO: &str = "1";
/// The most moves of a file, and the most cells that it may set up or erase. A range such as `[aa:oo]` counts as all of its cells.
const MAX_CELLS: usize = 2_000;

/// SGF's name for a side.
pub const fn colour(side: Mark) -> &'static str {
    match side {
        Mark::X => "B",
        Mark::O => "W",
    }
}

/// Where a record begins in a text: at `(;`, or at a bracket before a property.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        let after_name = rest.trim_start_matches(|c: char| c.is_ascii_uppercase());
        rest.starts_with(';') || after_name.len() < rest.len() && after_name.starts_with('[')
    })
}

/// Reads the main line of the record with which `text` begins.
pub(super) fn read(text: &str) -> Result<Record> {
    let properties = main_line(text)?;
    let first =
        |wanted: &str| properties.iter().find(|(name, _)| name == wanted).map(|&(_, value)| value);
    let size = match first("SZ") {
        Some(text) => size(text).with_context(|| format!("SZ[{text:.16}] is not a size."))?,
        None => USUAL_SIZE,
    };
    // Editors that were made for Go save gomoku as Go on its board.
    if let Some(game) =
        first("GM").filter(|&game| game != GO || first("SZ").is_none() || size != USUAL_SIZE)
    {
        ensure!(game == GOMOKU, "It is not a game of gomoku: it has GM[{game:.8}], not GM[4].");
    }
    let variant = first("RU").map_or(Ok(None), variant_of_rule)?;
    let mut stones = Stones {
        size,
        set_up: Vec::new(),
        moves: Vec::new(),
        changed: 0,
        has_passed: false,
        turn: None,
    };
    properties.iter().try_for_each(|(name, value)| stones.apply(name, value))?;
    let to_move = stones.moves.first().map_or_else(|| stones.to_move(), |&(_, side)| side);
    let moves = stones.moves.into_iter().map(|(at, _)| at).collect();
    Ok(Record { size, variant, setup: Setup { stones: stones.set_up, to_move }, moves })
}

/// Each value of the main line with the name of its property, in order. That line takes the first
/// variation everywhere, and so ends at the first closing bracket.
fn main_line(text: &str) -> Result<Vec<(String, &str)>> {
    let not_whole = "It is not whole SGF: a bracket is never closed.";
    let mut properties = Vec::new();
    let mut name = String::new();
    let mut rest = text;
    loop {
        let (before, after) = rest.split_at(rest.find(['[', ')']).context(not_whole)?);
        let Some(after) = after.strip_prefix('[') else { return Ok(properties) };
        let word = before.rsplit([';', '(']).next().unwrap_or_default().trim();
        if !word.is_empty() {
            // In old files `AddBlack` stands for `AB`.
            name = if word.contains(char::is_uppercase) {
                word.chars().filter(char::is_ascii_uppercase).take(3).collect()
            } else {
                word.chars().take(3).collect::<String>().to_uppercase()
            };
        }
        let mut is_escaped = false;
        let end = after.find(|c| {
            let is_end = c == ']' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        let (value, after) = after.split_at(end.context(not_whole)?);
        properties.push((name.clone(), value.trim()));
        rest = &after[1..];
    }
}

/// The stones of a main line so far.
struct Stones {
    size: Size,
    /// The stones that were on the board after the last change to it that was not a move.
    set_up: Vec<(Coordinates, Mark)>,
    /// The moves since then.
    moves: Vec<(Coordinates, Mark)>,
    /// The number of cells that have been set up or erased.
    changed: usize,
    has_passed: bool,
    /// The side that a `PL` has given the turn to, before the first of `moves`.
    turn: Option<Mark>,
}

impl Stones {
    fn apply(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "B" => self.play(Mark::X, value)?,
            "W" => self.play(Mark::O, value)?,
            "AB" | "AW" | "AE" if !value.is_empty() => {
                let cells = self.range(name, value)?;
                self.end_moves();
                self.set_up.retain(|(at, _)| !cells.contains(at));
                if let Some(side) = ["AB", "AW"].iter().position(|&it| it == name) {
                    self.set_up.extend(cells.into_iter().map(|at| (at, Mark::BOTH[side])));
                }
            }
            "PL" => {
                let side = if ["W", "w", "2"].contains(&value) { Mark::O } else { Mark::X };
                if self.moves.is_empty() || side != self.to_move() {
                    self.end_moves();
                    self.turn = Some(side);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, side: Mark, text: &str) -> Result<()> {
        if text.is_empty() || text == "tt" && self.size.cols < 20 {
            // Passes at the end only say that the game is over.
            self.has_passed = true;
            return Ok(());
        }
        ensure!(
            self.set_up.len() + self.moves.len() < MAX_CELLS,
            "It has more than {MAX_CELLS} moves."
        );
        let number = self.moves.len() + 1;
        let written = format!("{}[{text:.8}]", colour(side));
        ensure!(!self.has_passed, "Move {number} is a pass, which these games do not have.");
        // After stones have been set up, the first move shows whose turn it is.
        let is_free = self.moves.is_empty() && !self.set_up.is_empty();
        ensure!(is_free || side == self.to_move(), "Move {number}, {written}, is out of turn.");
        let at = cell(text).with_context(|| format!("Move {number}, {written}, is not a cell."))?;
        self.moves.push((at, side));
        Ok(())
    }

    /// The cells of a value that is one cell, or a rectangle such as `aa:cc`.
    fn range(&mut self, name: &str, text: &str) -> Result<Vec<Coordinates>> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        let corner = |text| cell(text).filter(|&at| self.size.cell(at).is_some());
        let (one, other) = corner(one)
            .zip(corner(other))
            .with_context(|| format!("{name}[{text:.8}] is off the board."))?;
        let cols = one.col.min(other.col)..=one.col.max(other.col);
        let rows = one.row.min(other.row)..=one.row.max(other.row);
        let cells: Vec<_> =
            rows.flat_map(|row| cols.clone().map(move |col| Coordinates { row, col })).collect();
        self.changed += cells.len();
        ensure!(self.changed <= MAX_CELLS, "It sets up or erases more than {MAX_CELLS} cells.");
        Ok(cells)
    }

    /// Counts the moves so far as stones that are set up.
    fn end_moves(&mut self) {
        if !self.moves.is_empty() {
            self.turn = None;
            self.set_up.append(&mut self.moves);
        }
    }

    /// Without a move or a `PL` to go by, it is O's turn if X has more stones.
    fn to_move(&self) -> Mark {
        let x_stones = self.set_up.iter().filter(|&&(_, side)| side == Mark::X).count();
        let by_count = if 2 * x_stones > self.set_up.len() { Mark::O } else { Mark::X };
        self.moves.last().map(|(_, side)| side.other()).or(self.turn).unwrap_or(by_count)
    }
}

fn size(text: &str) -> Option<Size> {
    let (cols, rows) = text.split_once(':').unwrap_or((text, text));
    Some(Size { rows: rows.trim().parse().ok()?, cols: cols.trim().parse().ok()? })
}

fn cell(text: &str) -> Option<Coordinates> {
    let &[col @ b'a'..=b'z', row @ b'a'..=b'z'] = text.to_lowercase().as_bytes() else {
        return None;
    };
    Some(Coordinates { row: (row - b'a').into(), col: (col - b'a').into() })
}

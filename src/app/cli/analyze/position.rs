//! The position that the options describe.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Options;
use super::wording::in_words;
use crate::chat::command::MoveList;
use crate::chat::view;
use crate::model::Refusal;
use crate::record::Record;
use crate::rules::{
    AnyPosition, Illegal, IllegalMove, Move, Notation, Position, Shape, Size, Target, Variant,
};
use crate::util::text::read_bytes;

/// The greatest length of `--moves`, in bytes.
const MAX_MOVE_LIST: usize = 4096;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The position after the game of `--game` and then `--moves`, with its last move.
pub fn of(options: &Options) -> Result<(AnyPosition, Option<Move>)> {
    let start = match &options.game {
        Some(file) => read_game(file, options.variant)
            .with_context(|| format!("--game {}", file.display()))?,
        None => (options.variant.unwrap_or_default().initial_position(), None),
    };
    ensure!(
        options.moves.len() <= MAX_MOVE_LIST,
        "--moves is too long: the limit is {MAX_MOVE_LIST} bytes."
    );
    let variant = start.0.variant();
    let is_default = options.variant.is_none() && options.game.is_none();
    let moves = MoveList::of(&options.moves).on(variant).map_err(|word| {
        let form = if variant.has_gravity() {
            "a column, such as \"4453\""
        } else {
            "row,col, such as \"1,1 0,1\""
        };
        let columns = if is_default { " Columns need --variant connect-four." } else { "" };
        anyhow!("--moves: {word:.32?} is not part of a move. Write each as {form}.{columns}")
    })?;
    replay(start, &moves, "--moves, move").map_err(|error| {
        if is_default {
            anyhow!("{error:#} The game is classic unless --variant names another.")
        } else {
            error
        }
    })
}

/// Plays the game in a file, as `variant` if that is given.
fn read_game(file: &Path, variant: Option<Variant>) -> Result<(AnyPosition, Option<Move>)> {
    let record = Record::read_bytes(&read_bytes(file, MAX_FILE_BYTES)?)?;
    let Size { rows, cols } = record.size;
    let variant = variant.or(record.variant_or_five_in_a_row()).with_context(|| {
        let most = Shape::SIDES.end();
        format!(
            "Its board is {rows}x{cols}. Five in a row is played here on sides from 5 to {most}."
        )
    })?;
    ensure!(variant.size() == record.size, "Its board is {rows}x{cols}, which {variant} is not.");
    replay((record.setup.position(variant)?, None), &record.moves, "move")
}

/// Plays `moves`, and returns the position and the last move. An error calls a move by `noun`.
fn replay(
    (start, last): (AnyPosition, Option<Move>),
    moves: &[impl Copy + Into<Target>],
    noun: &str,
) -> Result<(AnyPosition, Option<Move>)> {
    let variant = start.variant();
    let in_context = |IllegalMove { number, at, why }| {
        let why = match why {
            Illegal::GameOver => anyhow!("It comes after the game is over."),
            other => in_words(&view::refusal(&Refusal::Illegal(other, variant), Notation::Numbers)),
        };
        why.context(match at {
            Target::Cell(at) => format!("{noun} {number} ({},{})", at.row, at.col),
            Target::Column(column) => format!("{noun} {number} ({})", column + 1),
        })
    };
    let (played, position) = start.replay(moves.iter().copied()).map_err(in_context)?;
    Ok((position, played.last().copied().or(last)))
}

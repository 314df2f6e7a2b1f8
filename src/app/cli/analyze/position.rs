//! The position that the options describe.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::Options;
use crate::app::cli::stdout::remark;
use crate::app::cli::values::{in_words, is_stdio};
use crate::chat::command::MoveList;
use crate::chat::view;
use crate::model::Refusal;
use crate::record::Record;
use crate::rules::{
    AnyPosition, Illegal, IllegalMove, Move, Notation, Position, Shape, Size, Target, Variant,
};
use crate::util::text::{decode, read_all, read_bytes};

/// The greatest length of `--moves`, in bytes.
const MAX_MOVE_LIST: usize = 4096;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The position after the game of `--game` and then `--moves`, with its last move.
pub fn of(options: &Options) -> Result<(AnyPosition, Option<Move>)> {
    let list = MoveList::of(&typed_moves(options)?);
    let is_named = options.variant.is_some() || options.game.is_some();
    let guess = if is_named { None } else { list.guess(Variant::default()) };
    if let Some(guess) = guess {
        remark(&format!("These moves are taken for {guess}. For another game, add --variant."));
    }
    let start = match &options.game {
        Some(file) => read_game(file, options.variant)
            .with_context(|| format!("--game {}", file.display()))?,
        None => (options.variant.or(guess).unwrap_or_default().initial_position(), None),
    };
    // A pipe is not read unasked, since one that a script has left open would never end.
    if !is_named && list.is_empty() && !options.json && !io::stdin().is_terminal() {
        remark(
            "No position was given, so this is the empty board. To read standard input, add --game - or --moves -.",
        );
    }
    let variant = start.0.variant();
    let is_default = !is_named && guess.is_none();
    let moves = list.on(variant).map_err(|word| {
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

fn typed_moves(options: &Options) -> Result<String> {
    let mut moves = options.moves();
    if moves == "-" {
        ensure!(
            !options.game.as_deref().is_some_and(is_stdio),
            "Only one of --game and --moves can read standard input."
        );
        moves = decode(&read_all(io::stdin(), MAX_FILE_BYTES)?);
    }
    ensure!(
        moves.len() <= MAX_MOVE_LIST,
        "--moves is too long: the limit is {MAX_MOVE_LIST} bytes."
    );
    Ok(moves)
}

/// Plays the game in a file, as `variant` if that is given.
fn read_game(file: &Path, variant: Option<Variant>) -> Result<(AnyPosition, Option<Move>)> {
    let bytes = if is_stdio(file) {
        read_all(io::stdin(), MAX_FILE_BYTES)
    } else {
        read_bytes(file, MAX_FILE_BYTES)
    };
    let record = Record::read_bytes(&bytes?)?;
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

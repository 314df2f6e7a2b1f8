//! The position that the options describe.

use anyhow::{Result, anyhow, ensure};

use crate::command::{Misread, parse_moves};
use crate::language::Language;
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::rules::{AnyPosition, Illegal, Move, Position, Variant};
use crate::view::{self, Phrase, Plain, Words};

/// The greatest length of `--moves`, in bytes.
const MAX_MOVE_LIST: usize = 4096;

pub fn variant(name: &str) -> Result<Variant> {
    let unknown = || view::misread(&Misread::NotAVariant(name.into()), Notation::Numbers);
    Variant::named(name).ok_or_else(|| in_words(&unknown()))
}

/// Plays `moves` from the start, and returns the position and the last move.
pub fn replay(variant: Variant, moves: &str) -> Result<(AnyPosition, Option<Move>)> {
    ensure!(
        moves.len() <= MAX_MOVE_LIST,
        "--moves is too long: the limit is {MAX_MOVE_LIST} bytes."
    );
    let moves = parse_moves(moves, variant.initial_position().size()).map_err(|word| {
        anyhow!("--moves: {word:.32?} is not part of a move. Write each as row,col, such as \"1,1 0,1\".")
    })?;
    let mut position = variant.initial_position();
    let mut last = None;
    for (number, at) in (1..).zip(moves) {
        let cell = position.check(at).map_err(|illegal| {
            let why = match illegal {
                Illegal::GameOver => anyhow!("It comes after the game is over."),
                other => {
                    let refusal = Refusal::Illegal(other, position.size());
                    in_words(&view::refusal(&refusal, Notation::Numbers))
                }
            };
            why.context(format!("--moves, move {number} ({},{})", at.row, at.col))
        })?;
        position = position.after(cell);
        last = Some(cell);
    }
    Ok((position, last))
}

fn in_words(phrase: &Phrase) -> anyhow::Error {
    let words = Words::built_in(Language::default());
    anyhow!(words.say(phrase, &Plain(&words)))
}

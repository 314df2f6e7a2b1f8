//! PlayOK's export: tags as in PGN, and then numbered moves in letter notation. Its gomoku is exactly five.

use anyhow::{Context, Result};

use super::{Record, Setup, USUAL_SIZE};
use crate::rules::notation::from_letters;
use crate::rules::{Size, Variant};

pub const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

pub(super) fn is_export(text: &str) -> bool {
    text.contains("[Event ") || text.contains("[Site ")
}

/// Whether a word of a move list is the choice of a side in the opening, or the turn that it skips.
pub fn is_swap(word: &str) -> bool {
    ["white", "black", "swap", "--"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Reads the first game of an export.
pub(super) fn read(text: &str) -> Result<Record> {
    let mut parts = text.split('[').skip(1).map(|part| part.rsplit_once(']').unwrap_or((part, "")));
    let mut size = USUAL_SIZE;
    let movetext = parts.find_map(|(tag, after)| {
        let side =
            tag.strip_prefix("GameType").and_then(|it| it.split([',', '"']).nth(2)?.parse().ok());
        size = side.map_or(size, |side| Size { rows: side, cols: side });
        (!after.trim().is_empty()).then(|| after.to_lowercase())
    });
    let movetext = movetext.unwrap_or_default();
    let words = movetext.split_whitespace().take_while(|word| !RESULTS.contains(word));
    let words = words.map(|word| word.rsplit('.').next().unwrap_or(word));
    let cells = words.filter(|word| !word.is_empty() && !is_swap(word));
    let read = |(number, word): (usize, &str)| {
        from_letters(word, size)
            .with_context(|| format!("Move {number}, {word:.8?}, is not a cell."))
    };
    let moves = (1..).zip(cells).map(read).collect::<Result<_>>()?;
    Ok(Record {
        size,
        variant: (size == USUAL_SIZE).then_some(Variant::EXACT_FIVE),
        setup: Setup::default(),
        moves,
    })
}

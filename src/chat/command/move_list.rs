//! A list of moves as people type and paste it.

use super::words::{whole_number, without_final_stop};
use super::{MAX_LINE, ParseError, TypedCell, normalize};
use crate::record::{Record, playok, sgf};
use crate::rules::{Coordinates, Size, Variant};

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '«', '»'];

/// Reads a list of moves on a board of `size`, such as `1,1 0,1` or `h8 i9`. The error is the word
/// at which it stops being one.
pub fn parse_moves(text: &str, size: Size) -> Result<Vec<Coordinates>, String> {
    Ok(cells(text)?.into_iter().map(|cell| cell.on(size)).collect())
}

/// Reads a list of moves, or an SGF record, which also gives its variant.
pub(super) fn read(text: &str) -> Result<(Option<Variant>, Vec<TypedCell>), ParseError> {
    if text.chars().count() > MAX_LINE {
        return Err(ParseError::TooLong);
    }
    let Some(start) = sgf::start(text) else {
        return Ok((None, cells(text).map_err(ParseError::NotACell)?));
    };
    let record = text[start..].trim_end_matches(|c| c != ')');
    let record = Record::read(record).map_err(|_| ParseError::NotARecord)?;
    let variant = record.variant_or_five_in_a_row().ok_or(ParseError::NotARecord)?;
    Ok((Some(variant), record.moves.into_iter().map(TypedCell::Numbers).collect()))
}

fn cells(text: &str) -> Result<Vec<TypedCell>, String> {
    let mut words = without_final_stop(normalize(text.trim().trim_matches(QUOTES)));
    words.retain(|word| !playok::is_swap(word));
    let words = without_result(without_move_numbers(without_sides(words)));
    let mut rest = words.as_slice();
    let mut cells = Vec::new();
    while let [word, ..] = rest {
        let alone = TypedCell::letters(word).or_else(|| Some(vec![TypedCell::parse(&rest[..1])?]));
        let length = if alone.is_some() { 1 } else { rest.len().min(2) };
        let read = alone.or_else(|| Some(vec![TypedCell::parse(&rest[..length])?]));
        let no_number = rest[..length].iter().find(|word| whole_number(word).is_none());
        cells.extend(read.ok_or_else(|| no_number.unwrap_or(word).clone())?);
        rest = &rest[length..];
    }
    Ok(cells)
}

fn is_letter(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// Drops the marks and arrows of a line such as `X 7 7 → O 8 8` or `X b2 O a1`. Otherwise an `O`
/// before a number is the last column of gomoku.
fn without_sides(words: Vec<String>) -> Vec<String> {
    let has_arrows = words.iter().any(|word| word == "→");
    let is_kept = |&(index, word): &(usize, &String)| {
        let is_side = matches!(word.as_str(), "X" | "O" | "x" | "o");
        let is_label =
            is_side && (has_arrows || words.get(index + 1).is_some_and(|it| is_letter(it)));
        !is_label && word != "→"
    };
    words.iter().enumerate().filter(is_kept).map(|(_, word)| word.clone()).collect()
}

/// Drops a result such as `1-0` from the end of a list in letter notation, where it is no move.
fn without_result(mut words: Vec<String>) -> Vec<String> {
    if let [moves @ .., last] = &words[..]
        && playok::RESULTS.contains(&last.as_str())
        && !moves.is_empty()
        && moves.iter().all(|word| is_letter(word))
    {
        words.pop();
    }
    words
}

/// Drops the numbers of a list such as `1. h8 2.i9`. Between rows and columns they would be ambiguous,
/// so each must stand before a letter.
fn without_move_numbers(words: Vec<String>) -> Vec<String> {
    let kept = words.iter().enumerate().filter_map(|(index, word)| {
        match word.split_once('.').filter(|(number, _)| whole_number(number).is_some()) {
            Some((_, ""))
                if words.get(index + 1).is_some_and(|next| {
                    is_letter(next) || playok::RESULTS.contains(&next.as_str())
                }) =>
            {
                None
            }
            Some((_, cell)) if is_letter(cell) => Some(cell.to_owned()),
            _ => Some(word.clone()),
        }
    });
    kept.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::command::{Command, parse};

    const SIZE: Size = Size { rows: 15, cols: 15 };

    fn expected() -> Vec<Coordinates> {
        [(7, 7), (6, 8), (5, 9)].map(|(row, col)| Coordinates { row, col }).into()
    }

    #[test]
    fn a_list_of_moves_may_mix_notations() {
        for text in [
            "7,7 6,8 5,9",
            "h8i9j10",
            "H8 6-8, 5 9.",
            "1. h8 i9 2.j10 1-0",
            "“h8 i9 j10”",
            "X h8 O i9 X j10",
            "1. h8 i9 2. j10 white 3. -- 0-1",
            "X 7 7 → O 6 8 → X 5 9 → …",
        ] {
            assert_eq!(parse_moves(text, SIZE), Ok(expected()), "{text}");
        }
        for (text, word) in [("h8 7", "7"), ("7 x", "x"), ("h8i", "h8i"), ("1. 7 7", "1.")] {
            assert_eq!(parse_moves(text, SIZE), Err(word.into()));
        }
    }

    #[test]
    fn a_typed_analysis_takes_its_variant_anywhere_and_its_moves_in_any_notation() {
        for line in [
            "analyze gomoku h8i9j10",
            "!ttt Analyse 7,7 6,8 5,9 15x15",
            "analyze moves: h8 i9 j10 variant: gomoku",
            "analyze variant:gomoku moves=7 7, 6 8, 5 9.",
            "analyze `(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])`",
        ] {
            let Ok(Command::Analyze { variant, moves }) = parse(line) else { panic!("{line}") };
            let moves: Vec<_> = moves.into_iter().map(|cell| cell.on(SIZE)).collect();
            assert_eq!((variant, moves), (Variant::named("gomoku"), expected()), "{line}");
        }
        assert!(matches!(parse("analyze"), Err(ParseError::Missing { option: "moves", .. })));
        assert_eq!(parse("analyze gomuko h8"), Err(ParseError::NotACell("gomuko".into())));
        assert_eq!(parse("analyze (;B[hh];B[ii])"), Err(ParseError::NotARecord));
    }
}

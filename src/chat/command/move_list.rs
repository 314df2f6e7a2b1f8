//! A list of moves as people type and paste it.

use super::words::{whole_number, with_ascii_digits, without_final_stop};
use super::{MAX_LINE, ParseError, TypedCell, normalize};
use crate::record::{Record, Setup, playok, sgf};
use crate::rules::{Target, Variant};

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '«', '»'];
/// Fewer digits than this, or digits with gaps, are likelier to be mistyped cells than a game of Connect Four.
const LEAST_COLUMNS_TO_GUESS: usize = 3;

/// Moves that have been read, in a variant that is not yet known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    /// The stones that a record sets up before its moves.
    pub setup: Setup,
    /// The reading as cells, or the word at which that fails.
    cells: Result<Vec<TypedCell>, String>,
    /// The reading with a column for each digit, if there is nothing but digits.
    columns: Option<Vec<TypedCell>>,
}

impl MoveList {
    /// Reads a list such as `1,1 0,1`, `h8 i9` or `4453`.
    pub fn of(text: &str) -> Self {
        Self { setup: Setup::default(), cells: cells(text), columns: columns(text) }
    }

    /// Reads a list of moves, or an SGF record, which also gives its variant.
    pub fn read(text: &str) -> Result<(Option<Variant>, Self), ParseError> {
        if text.chars().count() > MAX_LINE {
            return Err(ParseError::TooLong);
        }
        let Some(start) = sgf::start(text) else {
            return match Self::of(text) {
                Self { cells: Err(word), columns: None, .. } => Err(ParseError::NotACell(word)),
                list => Ok((None, list)),
            };
        };
        let record = text[start..].trim_end_matches(|c| c != ')');
        Self::of_record(Record::read(record).map_err(|_| ParseError::NotARecord)?)
    }

    /// The moves of a record, with its variant.
    pub fn of_record(record: Record) -> Result<(Option<Variant>, Self), ParseError> {
        let variant = record.variant_or_five_in_a_row().ok_or(ParseError::NotARecord)?;
        let cells = Ok(record.moves.into_iter().map(TypedCell::Numbers).collect());
        Ok((Some(variant), Self { setup: record.setup, cells, columns: None }))
    }

    pub fn is_empty(&self) -> bool {
        self.cells.as_ref().is_ok_and(Vec::is_empty)
    }

    /// What the moves mean in `variant`. The error is the word that is not part of a move.
    pub fn on(&self, variant: Variant) -> Result<Vec<Target>, String> {
        let typed = match &self.columns {
            Some(columns) if variant.has_gravity() => columns,
            _ => self.cells.as_ref()?,
        };
        Ok(typed.iter().map(|cell| cell.on(variant.size())).collect())
    }

    /// The variant that the moves are likelier to be of, if they do not fit the `usual` one.
    pub fn guess(&self, usual: Variant) -> Option<Variant> {
        let is_off = |variant: Variant, at: &Target| matches!(*at, Target::Cell(at) if variant.size().cell(at).is_none());
        match self.on(usual) {
            Ok(targets) => {
                let first_off = targets.iter().position(|at| is_off(usual, at))?;
                let is_off_gomoku =
                    is_off(Variant::GOMOKU, self.on(Variant::GOMOKU).ok()?.get(first_off)?);
                (!is_off_gomoku).then_some(Variant::GOMOKU)
            }
            Err(word) => {
                let count = self.columns.as_ref()?.len();
                let is_one_word = word.chars().count() == count;
                (is_one_word && count >= LEAST_COLUMNS_TO_GUESS).then_some(Variant::CONNECT_FOUR)
            }
        }
    }
}

fn words(text: &str) -> Vec<String> {
    without_final_stop(normalize(text.trim().trim_matches(QUOTES)))
}

/// Reads `4453`, `4 4 5 3` or `4, 4, 5, 3`. Pairs such as `5,3 4,3` are rows and columns.
fn columns(text: &str) -> Option<Vec<TypedCell>> {
    let is_pair = |word: &str| word.trim_matches(',').matches(',').count() == 1;
    if text.split_whitespace().all(is_pair) {
        return None;
    }
    let digits = with_ascii_digits(&without_sides(words(text)).concat().replace(['-', '…'], ""));
    digits.chars().map(|digit| Some(TypedCell::Column(digit.to_digit(10)?.into()))).collect()
}

fn cells(text: &str) -> Result<Vec<TypedCell>, String> {
    let mut words = words(text);
    words.retain(|word| !playok::is_swap(word));
    let words = without_result(without_move_numbers(without_sides(words)));
    let mut rest = words.as_slice();
    let mut cells = Vec::new();
    while let [word, ..] = rest {
        let alone =
            TypedCell::letters(word).or_else(|| Some(vec![TypedCell::parse_cell(&rest[..1])?]));
        let length = if alone.is_some() { 1 } else { rest.len().min(2) };
        let read = alone.or_else(|| Some(vec![TypedCell::parse_cell(&rest[..length])?]));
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
    use crate::rules::Move;

    fn expected() -> Vec<Target> {
        [(7, 7), (6, 8), (5, 9)].map(|(row, col)| Move { row, col }.into()).into()
    }

    #[test]
    fn connect_four_reads_digits_as_columns_and_pairs_as_cells() {
        let read = |text| MoveList::of(text).on(Variant::CONNECT_FOUR);
        for text in [
            "4453",
            "4 4 5 3",
            "4,4,5,3",
            "4, 4, 5, 3.",
            "44 53",
            "4-4-5-3",
            "４４５３",
            "X ↓4 → O ↓4 → X ↓5 → O ↓3 → …",
        ] {
            assert_eq!(read(text), Ok([3, 3, 4, 2].map(Target::Column).into()), "{text}");
        }
        for text in ["5,3 4,3", "d1 d2"] {
            assert_eq!(
                read(text),
                Ok([5, 4].map(|row| Move { row, col: 3 }.into()).into()),
                "{text}"
            );
        }
        let guess = |text| MoveList::of(text).guess(Variant::CLASSIC);
        assert_eq!(
            ["4453", "11", "1 1", "1 1 2", "h8"].map(guess),
            [Some(Variant::CONNECT_FOUR), None, None, None, Some(Variant::GOMOKU)]
        );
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
            assert_eq!(MoveList::of(text).on(Variant::GOMOKU), Ok(expected()), "{text}");
        }
        for (text, word) in [("h8 7", "7"), ("7 x", "x"), ("h8i", "h8i"), ("1. 7 7", "1.")] {
            assert_eq!(MoveList::of(text).on(Variant::GOMOKU), Err(word.into()));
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
            let moves = moves.on(Variant::GOMOKU).unwrap();
            assert_eq!((variant, moves), (Variant::named("gomoku"), expected()), "{line}");
        }
        assert!(matches!(parse("analyze"), Err(ParseError::Missing { option: "moves", .. })));
        assert_eq!(parse("analyze gomuko h8"), Err(ParseError::NotACell("gomuko".into())));
        assert_eq!(parse("analyze (;B[hh];B[ii])"), Err(ParseError::NotARecord));
    }
}

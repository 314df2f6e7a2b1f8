//! Game records as other programs read and write them: position strings, SGF, psq and PlayOK's.

pub mod playok;
mod psq;
mod setup;
pub mod sgf;
pub mod tree;

use anyhow::{Result, anyhow, bail};
use encoding_rs::Encoding;

pub use self::setup::Setup;
use crate::rules::{Coordinates, Move, Notation, Shape, Size, Variant};
use crate::util::text;

const USUAL_SIZE: Size = Size { rows: 15, cols: 15 };

/// A game as a file gives it. Its moves have not been checked against the rules.
#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    pub size: Size,
    /// The variant, if the file names its rules.
    pub variant: Option<Variant>,
    pub setup: Setup,
    pub moves: Vec<Coordinates>,
}

impl Record {
    /// Reads a file in the encoding that SGF's `CA` names. In Shift JIS or GBK, half a character may look
    /// like a bracket or a backslash.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self> {
        let text = text::decode(bytes);
        let label = text.split_once("CA[").and_then(|(_, rest)| rest.split(']').next());
        match label.and_then(|label| Encoding::for_label(label.as_bytes())) {
            Some(encoding) if text.contains(char::REPLACEMENT_CHARACTER) => {
                Self::read(&encoding.decode(bytes).0)
            }
            _ => Self::read(&text),
        }
    }

    /// Reads the first game of a text. An error names the move or the line at fault.
    pub fn read(text: &str) -> Result<Self> {
        if text.trim_start().to_lowercase().starts_with("piskvorky") {
            psq::read(text)
        } else if let Some(start) = sgf::start(text) {
            sgf::read(&text[start..])
        } else if playok::is_export(text) {
            playok::read(text)
        } else {
            bail!(
                "It is neither SGF, which begins with \"(;\", nor psq, which begins with \"Piskvorky\", \
                 nor an export of PlayOK, which begins with \"[Event\"."
            )
        }
    }

    /// The variant that the file names, or else five in a row if that can be played on its board.
    pub fn variant_or_five_in_a_row(&self) -> Option<Variant> {
        self.variant.or(Shape::new(self.size.rows, self.size.cols, 5).map(Variant::k_in_a_row))
    }
}

/// The moves run together, in letter notation as in `h8i9j10`, or as columns as in `4453`.
pub fn position_string(moves: &[Move], variant: Variant) -> String {
    let labels = Notation::Letters.on(variant);
    let name = |&at: &Move| if labels.is_by_column { labels.col(at.col) } else { labels.cell(at) };
    moves.iter().map(name).collect()
}

/// The variant for the name that a file gives its rules, which may be one of this program's, or one of
/// Gomocup's rules or leagues. Freestyle is the default for every size, so it names none.
fn variant_of_rule(rule: &str) -> Result<Option<Variant>> {
    let name = rule.trim().to_lowercase();
    let word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    match (name.as_str(), word) {
        _ if let Some(variant) = Variant::named(&name) => Ok(Some(variant)),
        ("1", _) | (_, "standard" | "exact") => Ok(Some(Variant::EXACT_FIVE)),
        // These opening rules of renju say nothing of the game after the opening.
        ("4", _) | (_, "renju" | "rif" | "soosyrv" | "taraguchi" | "tarannikov" | "yamaguchi") => {
            Ok(Some(Variant::RENJU))
        }
        ("" | "0", _) | (_, "free" | "freestyle" | "fastgame") => Ok(None),
        // An editor that was made for Go writes its rules into every file.
        (_, "japanese" | "chinese" | "korean" | "aga") => Ok(None),
        _ => Err(anyhow!(
            "Its rule is {rule:.32?}. Only freestyle, exactly five and renju are played here."
        )),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::play;
    use crate::rules::{AnyPosition, Mark, Outcome, Position};

    fn moves_of(text: &str) -> Vec<(i64, i64)> {
        Record::read(text).unwrap().moves.iter().map(|at| (at.row, at.col)).collect()
    }

    fn position_of(text: &str) -> Result<AnyPosition> {
        let record = Record::read(text)?;
        let start = record.setup.position(record.variant_or_five_in_a_row().unwrap())?;
        Ok(start.replay(record.moves).unwrap().1)
    }

    #[test]
    fn files_are_read_as_programs_save_them() {
        for text in [
            "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[aa])",
            "\n( ;GM[4] FF[4] SZ[15]\r\nC[a ;B[cc\\] (comment)]\r\n;B[hh]C[x];W[ig](;B[aa])(;B[bb]))\r\n",
            "(;SZ[15];B[hh];W[ig];B[aa])(;SZ[15];B[oo])",
            "(;GM[4]AB[hh]AW[ig];B[aa])",
            "(;GM[4]C[one node]B[hh]W[ig]B[aa])",
            "(;AB[hh]AB[aa];AW[ig]PL[W])",
            "Round 2 (board 1)\n\n(GM[1]SZ[15]RU[Japanese];Black[hh];W[ig];B[aa];W[tt];B[]) (sic)",
            "(;B[hh];W[ig];B[cc];W[dd];AE[cc:dd];B[aa])",
            "[Event \"?\"]\r\n[GameType \"61,15\"]\r\n\r\n1. h8 i9 2. a15 black 3. -- 1-0\r\n\r\n[Event \"?\"]\n1. b2",
            "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1200\r\n1,1,15\r\nwine.zip\r\nrapfi.zip\r\n-1\r\n0,Freestyle\r\n",
            "Piskvorky 15x15, 0:0, 1\r8,8,0\r9,7,3\r1,1,0\r",
            "piskvorky 15x15, 0:0, 1\n8,8\n\n9, 7, 3\n1,1,0",
        ] {
            let variant = Record::read(text).unwrap().variant.unwrap_or(Variant::GOMOKU);
            assert_eq!(
                position_of(text).unwrap(),
                play(variant.initial_position(), "77 68 00"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_file_may_name_its_rule() {
        for text in [
            "(;GM[4]RU[1];B[hh])",
            "Piskvorky 15x15, 1:1, 0\n8,8,0\n-1\n1,Standard1",
            "[Event \"?\"] 1. h8",
            "Piskvorky 15x15, 1:1, 0\n8,8,0\n-1\n1,Standard",
        ] {
            assert_eq!(Record::read(text).unwrap().variant, Variant::named("exact-five"));
        }
    }

    #[test]
    fn renju_is_known_by_its_opening_rules_too() {
        for rule in ["Renju", "4", "Soosyrv-8", "Taraguchi-10", "RIF"] {
            let record = Record::read(&format!("(;GM[4]RU[{rule}];B[hh])")).unwrap();
            assert_eq!(record.variant, Some(Variant::RENJU), "{rule}");
        }
    }

    #[test]
    fn a_problem_has_stones_in_any_numbers_and_a_side_to_move() {
        for (text, stones, to_move) in [
            ("(;AB[hh][ih][jh]AW[hg];B[kh])", 5, Mark::O),
            ("(;AB[hh][ih][jh]AW[hg]PL[B])", 4, Mark::X),
            ("(;AB[hh][ih][jh]AW[hg])", 4, Mark::O),
            ("(;AB[hh]AW[ii]PL[W])", 2, Mark::O),
            ("(;AW[ii][jj])", 2, Mark::X),
            ("(;PL[W];W[hh])", 1, Mark::X),
            // No order of play could have given X this double three.
            ("(;RU[Renju]AB[gh:ih][hg][hi]PL[W])", 5, Mark::O),
        ] {
            let position = position_of(text).unwrap();
            assert_eq!((position.marks().count(), position.to_move()), (stones, to_move), "{text}");
        }
        assert_eq!(
            position_of("(;AW[aa:ea]PL[W])").unwrap().outcome(),
            Some(Outcome::Win(Mark::O))
        );
    }

    #[test]
    fn an_error_names_the_move_or_the_line() {
        for (text, expected) in [
            ("(;GM[4];B[hh];W[h])", "Move 2, W[h], is not a cell"),
            ("(;GM[4];B[hh];W[];B[aa])", "Move 2 is a pass"),
            ("(;RU[Caro];B[hh])", "Its rule is \"Caro\""),
            ("(;AB[aa:ea]AW[ab:eb])", "It sets up a winning line for both"),
            ("(;SZ[3]RU[classic]AB[aa][bb])", "Its stones are no game of classic"),
            ("[Event \"?\"] 1. e4 Nf6", "Move 2, \"nf6\", is not a cell"),
            ("(;GM[4];B[hh];B[ii])", "Move 2, B[ii], is out of turn"),
            ("(;GM[4];B[hh];W[ig", "It is not whole SGF"),
            ("(;GM[1]SZ[9];B[aa])", "It is not a game of gomoku"),
            ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9;7;0\n1,1,0", "Line 3, \"9;7;0\", is not a move"),
            ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,x,0\n-1", "Line 3, \"9,x,0\", is not a move"),
            ("Piskvorky\n8,8,0", "Line 1 gives no size"),
            ("h8i9", "It is neither SGF"),
        ] {
            let error = position_of(text).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{text}: {error}");
        }
    }

    #[test]
    fn a_range_is_its_cells_and_cannot_exceed_the_board() {
        let expected = play(Variant::GOMOKU.initial_position(), "76 66 77 67");
        assert_eq!(position_of("(;AB[gh:hh]AW[gg:hg])").unwrap(), expected);
        for (range, cause) in [("[aa:ZZ]", "off the board"), ("[aa:oo]", "more than")] {
            let error = Record::read(&format!("(;AB{})", range.repeat(100_000))).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn a_book_of_any_size_gives_its_main_line() {
        assert_eq!(moves_of(&format!("(;B[hh]{})", "(;W[aa](;B[ab]))".repeat(20_000))).len(), 3);
    }

    #[test]
    fn half_a_character_is_no_backslash() {
        let record = Record::read_bytes(b"(;CA[Shift_JIS];B[hh]C[\x95\x5c];W[ig])").unwrap();
        assert_eq!(record.moves.len(), 2);
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn a_damaged_file_gives_no_more_moves_than_it_names(
            text in "(\\(;|Piskvorky 15x15\n)([();\n,é]|[0-9]{1,3}|(A?[BWE]|SZ|GM|RU|PL)\\[[a-z0-9:é]{0,3}\\]){0,12}\\)?",
        ) {
            let moves = Record::read(&text).map_or(0, |record| record.moves.len());
            prop_assert!(moves <= text.matches(['[', ',']).count());
        }
    }
}

//! A game as a record in the Smart Game Format.

use std::time::UNIX_EPOCH;

use super::{Ending, Game, Seat};
use crate::model::Timestamp;
use crate::record::sgf::{self, GOMOKU};
use crate::rules::{Mark, Move, Position, Size};

/// Writes a game. It names no person, so a file that is passed on gives nobody away.
pub fn to_sgf(game: &Game) -> String {
    let size = match game.position.size() {
        Size { rows, cols } if rows == cols => rows.to_string(),
        Size { rows, cols } => format!("{cols}:{rows}"),
    };
    let began = humantime::format_rfc3339(UNIX_EPOCH + game.created_at.since(Timestamp(0)));
    let date: String = began.to_string().chars().take_while(|&c| c != 'T').collect();
    let mut sgf = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{size}]RU[{}]DT[{date}]", game.variant());
    for side in Mark::BOTH {
        if let Seat::Bot(level) = game.seats.of(side) {
            sgf.push_str(&format!("P{}[ttt-bot {}]", sgf::colour(side), level.key()));
        }
    }
    if let Some(ending) = game.ending() {
        sgf.push_str(&format!("RE[{}]", result(ending)));
    }
    for (side, Move { row, col }) in Mark::BOTH.into_iter().cycle().zip(&game.moves) {
        sgf.push_str(&format!(
            ";{}[{}{}]",
            sgf::colour(side),
            char::from(b'a' + col),
            char::from(b'a' + row)
        ));
    }
    sgf + ")"
}

fn result(ending: Ending) -> String {
    match ending {
        Ending::Line { winner } => format!("{}+", sgf::colour(winner)),
        Ending::Resigned { winner } => format!("{}+R", sgf::colour(winner)),
        Ending::TimedOut { winner } => format!("{}+T", sgf::colour(winner)),
        Ending::Draw | Ending::Agreed => "0".into(),
        Ending::Aborted => "Void".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::testing::duel;
    use crate::record::Record;
    use crate::rules::testing::{every_variant, moves};

    #[test]
    fn a_game_of_any_variant_comes_back() {
        for variant in every_variant() {
            let new = duel("");
            let new = Game::new(new.id, variant, new.seats, new.created_at);
            let game = Game { moves: moves("01 20 12"), ..new };
            let moves = game.moves.iter().map(|&cell| cell.into()).collect();
            let expected = Record {
                size: game.position.size(),
                variant: Some(variant),
                setup: Default::default(),
                moves,
            };
            assert_eq!(Record::read(&to_sgf(&game)).unwrap(), expected);
        }
    }
}

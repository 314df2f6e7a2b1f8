//! The Smart Game Format. A cell is two letters, for its column and its row from the top left, and
//! X is Black.

use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::{Record, variant_of_rule};
use crate::game::{Ending, Game, Seat};
use crate::rules::{Coordinates, Mark, Move, Position, Size};
use crate::time::Timestamp;

/// SGF's number for gomoku, which is the nearest that it has to each game here.
const GOMOKU: &str = "4";
const USUAL_SIZE: Size = Size { rows: 15, cols: 15 };
/// The most nodes in a file. The tree is as deep as a game is long, and is dropped by recursion.
const MAX_NODES: usize = 10_000;
/// The most ranges such as `[aa:zz]` in a file. The parser expands each to all its cells.
const MAX_RANGES: usize = 2_000;

/// Writes a game. It names no person, so a file that is passed on gives nobody away.
pub fn write(game: &Game) -> String {
    let size = match game.position.size() {
        Size { rows, cols } if rows == cols => rows.to_string(),
        Size { rows, cols } => format!("{cols}:{rows}"),
    };
    let began = humantime::format_rfc3339(UNIX_EPOCH + game.created_at.since(Timestamp(0)));
    let date: String = began.to_string().chars().take_while(|&c| c != 'T').collect();
    let mut sgf = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{size}]RU[{}]DT[{date}]", game.variant());
    for side in Mark::BOTH {
        if let Seat::Bot(level) = game.seats.of(side) {
            sgf.push_str(&format!("P{}[ttt-bot {}]", colour(side), level.key()));
        }
    }
    if let Some(ending) = game.ending() {
        sgf.push_str(&format!("RE[{}]", result(ending)));
    }
    for (side, Move { row, col }) in Mark::BOTH.into_iter().cycle().zip(&game.moves) {
        sgf.push_str(&format!(
            ";{}[{}{}]",
            colour(side),
            char::from(b'a' + col),
            char::from(b'a' + row)
        ));
    }
    sgf + ")"
}

const fn colour(side: Mark) -> &'static str {
    match side {
        Mark::X => "B",
        Mark::O => "W",
    }
}

fn result(ending: Ending) -> String {
    match ending {
        Ending::Line { winner } => format!("{}+", colour(winner)),
        Ending::Resigned { winner } => format!("{}+R", colour(winner)),
        Ending::TimedOut { winner } => format!("{}+T", colour(winner)),
        Ending::Draw | Ending::Agreed => "0".into(),
        Ending::Aborted => "Void".into(),
    }
}

/// Reads the main line of the first game in a file.
pub(super) fn read(text: &str) -> Result<Record> {
    ensure!(text.matches(';').count() <= MAX_NODES, "It has more than {MAX_NODES} nodes.");
    let ranges = text.split('[').filter(|value| value.as_bytes().get(2) == Some(&b':'));
    ensure!(ranges.count() <= MAX_RANGES, "It has more than {MAX_RANGES} ranges of cells.");
    let games = sgf_parse::parse(text).map_err(|error| anyhow!("It is not whole SGF: {error}."))?;
    match games.first().context("It holds no game.")? {
        // A file that names no game counts as Go.
        GameTree::GoGame(root) => read_game(root),
        GameTree::Unknown(root) => read_game(root),
    }
}

fn read_game(root: &SgfNode<impl SgfProp>) -> Result<Record> {
    if let Some(game) = values(root, "GM").first() {
        ensure!(game == GOMOKU, "It is not a game of gomoku: it has GM[{game:.8}], not GM[4].");
    }
    let size = match values(root, "SZ").first() {
        Some(text) => size(text).with_context(|| format!("SZ[{text:.16}] is not a size."))?,
        None => USUAL_SIZE,
    };
    let variant = values(root, "RU").first().map_or(Ok(None), |rule| variant_of_rule(rule))?;
    let mut moves = Vec::new();
    for (side, text) in stones(root)? {
        let number = moves.len() + 1;
        let written = format!("{}[{text:.8}]", colour(side));
        ensure!(!text.is_empty(), "Move {number} is a pass, which these games do not have.");
        ensure!(side.index() == moves.len() % 2, "Move {number}, {written}, is out of turn.");
        moves.push(
            cell(&text).with_context(|| format!("Move {number}, {written}, is not a cell."))?,
        );
    }
    Ok(Record { size, variant, moves })
}

/// The stones of the main line. Those that a node sets up are taken as moves of each side in turn.
fn stones(root: &SgfNode<impl SgfProp>) -> Result<Vec<(Mark, String)>> {
    let mut stones = Vec::new();
    for node in root.main_variation() {
        let [mut black, mut white] = ["AB", "AW"].map(|name| values(node, name));
        let counts = [black.len(), white.len()];
        while !black.is_empty() || !white.is_empty() {
            let side = Mark::BOTH[stones.len() % 2];
            let Some(text) = [&mut black, &mut white][side.index()].pop() else {
                let [black, white] = counts;
                bail!("It sets up {black} black stones and {white} white, which no game leads to.");
            };
            stones.push((side, text));
        }
        for side in Mark::BOTH {
            stones.extend(values(node, colour(side)).into_iter().map(|text| (side, text)));
        }
    }
    Ok(stones)
}

/// The values of one property of a node, as text. They are sorted, since the parser
/// keeps a list in no order.
fn values(node: &SgfNode<impl SgfProp>, name: &str) -> Vec<String> {
    let Some(written) = node.get_property(name).map(ToString::to_string) else { return Vec::new() };
    let bracketed = written.split('[').skip(1);
    let mut values: Vec<_> =
        bracketed.map(|it| it.trim_end_matches(']').trim().replace('\\', "")).collect();
    values.sort_unstable();
    values
}

fn size(text: &str) -> Option<Size> {
    let (cols, rows) = text.split_once(':').unwrap_or((text, text));
    Some(Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? })
}

fn cell(text: &str) -> Option<Coordinates> {
    let &[col @ b'a'..=b'z', row @ b'a'..=b'z'] = text.to_lowercase().as_bytes() else {
        return None;
    };
    Some(Coordinates { row: (row - b'a').into(), col: (col - b'a').into() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::duel;
    use crate::rules::testing::{every_variant, moves};

    #[test]
    fn a_game_of_any_variant_comes_back() {
        for variant in every_variant() {
            let new = duel("");
            let new = Game::new(new.id, variant, new.seats, new.created_at);
            let game = Game { moves: moves("01 20 12"), ..new };
            let moves = game.moves.iter().map(|&cell| cell.into()).collect();
            let expected = Record { size: game.position.size(), variant: Some(variant), moves };
            assert_eq!(read(&write(&game)).unwrap(), expected);
        }
    }
}

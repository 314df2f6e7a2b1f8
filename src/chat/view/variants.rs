//! The words for each kind of game.

use crate::i18n::Phrase;
use crate::picture::small_board;
use crate::rules::{AnyPosition, Labels, LineRule, Move, Position, Rules, Shape, Size, Variant};

/// The most suggestions that Discord shows.
pub const MAX_SUGGESTIONS: usize = 25;

pub fn rules(variant: Variant) -> Phrase {
    describe("rules", variant)
}

pub(super) fn title(variant: Variant) -> Phrase {
    Phrase::new("variant").text("name", variant).phrase("summary", summary(variant))
}

pub fn summary(variant: Variant) -> Phrase {
    describe("summary", variant)
}

/// The message of this `kind` about a variant. One message serves all sizes of plain K in a row.
fn describe(kind: &str, variant: Variant) -> Phrase {
    if variant.rules != Rules::KInARow || variant.shape.rule() != LineRule::Freestyle {
        return Phrase::new(format!("{kind}-{variant}"));
    }
    let Size { rows, cols } = variant.size();
    let phrase = Phrase::new(format!("{kind}-k-in-a-row"));
    phrase.number("rows", rows).number("cols", cols).number("k", variant.shape.k())
}

pub fn allowed_sizes() -> Phrase {
    Phrase::new("allowed-sizes")
        .number("least", *Shape::SIDES.start())
        .number("most", *Shape::SIDES.end())
        .number("shortest", *Shape::LENGTHS.start())
        .number("longest", *Shape::LENGTHS.end())
}

/// Where the side to move must or must not play, if the rules leave it less than every empty cell.
pub fn where_to_play(position: &AnyPosition, labels: Labels) -> Option<Phrase> {
    if let AnyPosition::Ultimate(position) = position {
        return Some(match position.board_in_play() {
            Some(board) => Phrase::new("play-in").phrase("board", small_board(board, labels)),
            None => Phrase::new("play-anywhere"),
        });
    }
    let cells: Vec<String> =
        position.forbidden_moves().iter().map(|it| labels.cell(it.0)).collect();
    (!cells.is_empty()).then(|| Phrase::new("forbidden-cells").text("cells", cells.join(", ")))
}

/// The mark that vanishes with the next move, if one does.
pub fn fading(position: &AnyPosition) -> Option<Move> {
    let AnyPosition::Vanishing(position) = position else { return None };
    position.next_to_vanish(position.to_move())
}

/// The variants that somebody who has typed this much may mean, each with its title.
pub fn suggestions(typed: &str) -> Vec<(Variant, Phrase)> {
    let start = Variant::normalize(typed);
    let named = Variant::NAMED.into_iter().map(|(name, _)| name.to_owned());
    let squares = Shape::SIDES.map(|side| (side, side));
    let oblongs = Shape::SIDES.flat_map(|rows| Shape::SIDES.map(move |cols| (rows, cols)));
    let sizes = squares.chain(oblongs);
    let sized = sizes
        .flat_map(|(rows, cols)| Shape::LENGTHS.rev().map(move |k| format!("{rows}x{cols}:{k}")));
    let mut found: Vec<Variant> = Vec::new();
    for variant in named
        .chain((!start.is_empty()).then_some(sized).into_iter().flatten())
        .filter(|name| name.starts_with(&start))
        .filter_map(|name| Variant::named(&name))
    {
        if found.len() < MAX_SUGGESTIONS && !found.contains(&variant) {
            found.push(variant);
        }
    }
    found.into_iter().map(|variant| (variant, title(variant))).collect()
}

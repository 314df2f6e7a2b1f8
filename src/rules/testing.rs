//! Positions for tests.

use std::collections::HashSet;

use super::{Classic, Move, Outcome, Position, Shape, Variant};

/// Reads moves written as `"11 02"`, with a row digit and a column digit each.
pub fn moves(text: &str) -> Vec<Move> {
    let cell = |pair: &[u8]| Move { row: pair[0] - b'0', col: pair[1] - b'0' };
    text.split_whitespace().map(|pair| cell(pair.as_bytes())).collect()
}

pub fn play<P: Position>(start: P, text: &str) -> P {
    let step = |position: P, cell: Move| position.after(position.check(cell.into()).unwrap());
    moves(text).into_iter().fold(start, step)
}

pub fn classic(text: &str) -> Classic {
    play(Classic::default(), text)
}

pub fn every_classic_position() -> Vec<Classic> {
    let mut found = vec![Classic::default()];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(&position) = found.get(next) {
        let children = position.legal_moves().map(|cell| position.after(cell));
        found.extend(children.filter(|&child| seen.insert(child)));
        next += 1;
    }
    found
}

pub fn every_variant() -> Vec<Variant> {
    let sizes =
        Shape::SIDES.flat_map(|rows| Shape::SIDES.map(move |cols| format!("{rows}x{cols}")));
    let names = sizes.flat_map(|size| Shape::LENGTHS.map(move |k| format!("{size}:{k}")));
    let sized = names.filter_map(|name| Variant::named(&name));
    let exact_five = Variant::EXACT_FIVE;
    sized.chain([Variant::VANISHING, Variant::ULTIMATE, exact_five, Variant::SWAP2]).collect()
}

pub fn wins_at_once(position: &impl Position) -> Vec<Move> {
    let wins = |&cell: &Move| matches!(position.after(cell).outcome(), Some(Outcome::Win(_)));
    position.legal_moves().filter(wins).collect()
}

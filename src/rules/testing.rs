//! Positions for tests.

use std::collections::HashSet;

use super::{Classic, Forbidden, KInARow, Move, Outcome, Position, Shape, Variant, notation};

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
    let mut variants: Vec<Variant> = sized.collect();
    let named = Variant::NAMED.map(|(_, variant)| variant);
    variants.extend(Vec::from_iter(named.into_iter().filter(|it| !variants.contains(it))));
    variants
}

/// Reads cells of a 15x15 board that are written as `"h8 i9"`.
pub fn from_letters(text: &str) -> Vec<Move> {
    let size = Shape::GOMOKU.size();
    let cell = |word: &str| size.cell(notation::from_letters(word, size).unwrap()).unwrap();
    text.split_whitespace().map(cell).collect()
}

/// Positions of renju with X to move, and the cells that two other programs find forbidden in each.
pub fn renju_positions() -> impl Iterator<Item = (KInARow, Vec<(Move, Forbidden)>)> {
    include_str!("../../tests/data/renju-forbidden.csv").lines().skip(1).map(|row| {
        let mut fields = row.split(',').map(from_letters);
        let (_, position) = KInARow::new(Shape::RENJU).replay(fields.next().unwrap()).unwrap();
        let kinds = [Forbidden::DoubleThree, Forbidden::DoubleFour, Forbidden::Overline];
        let cells =
            fields.zip(kinds).flat_map(|(cells, why)| cells.into_iter().map(move |it| (it, why)));
        let mut cells = Vec::from_iter(cells);
        cells.sort_by_key(|&(cell, _)| cell);
        (position, cells)
    })
}

pub fn wins_at_once(position: &impl Position) -> Vec<Move> {
    let wins = |&cell: &Move| matches!(position.after(cell).outcome(), Some(Outcome::Win(_)));
    position.legal_moves().filter(wins).collect()
}

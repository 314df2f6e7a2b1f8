//! The buttons that make a move. Up to 5x5 there is one for each cell, and with gravity for each column; a larger board offers the
//! likeliest cells, or has a player pick a part first, and then a cell in it.

use crate::chat::command::{Button, GameButton, Intent, Panel};
use crate::engine::shortlist;
use crate::i18n::Phrase;
use crate::model::{Action, Emoji, Game};
use crate::picture::{Cell, Grid, NEST};
use crate::rules::{AnyPosition, Move, Outcome, Target};

/// A chat message has room for five rows of five buttons.
pub(super) const KEYPAD_SIDE: usize = 5;

#[derive(Clone, Debug)]
pub struct Key {
    /// The label, which is `None` on a cell that shows just its mark, or that it is empty.
    pub label: Option<Phrase>,
    pub cell: Option<Cell>,
    /// The community's choice for what such a cell shows.
    pub emoji: Option<String>,
    pub button: Button,
    pub enabled: bool,
}

pub(super) fn button(game: &Game, intent: Intent) -> Button {
    Button::Game(GameButton { game: game.id, revision: game.revision, intent })
}

/// Settles which cells of a large board get buttons under `panel`. `moves` have led to `position`.
pub(super) fn arrange(grid: &mut Grid, position: &AnyPosition, moves: &[Move], panel: Panel) {
    if grid.fits_keypad() {
        return;
    }
    if let Panel::Part(part) = panel {
        grid.focus =
            Some(part).filter(|&part| grid.is_open(part) && only_open_part(grid).is_none());
    }
    if let AnyPosition::KInARow(position) = position
        && grid.focus.is_none()
        && panel != Panel::Rows
    {
        grid.offered = shortlist::of(position, moves);
    }
}

/// The button that leads to the other cells of a large board, or back from them.
pub(super) fn navigation(grid: &Grid, panel: Panel) -> Option<(Phrase, Intent)> {
    if !grid.offered.is_empty() {
        return Some((Phrase::new("button-other-cell"), Intent::Rows));
    }
    let has_left = grid.focus.is_some() || panel == Panel::Rows;
    has_left.then(|| (Phrase::new("button-back"), Intent::Focus(None)))
}

/// What the next press picks on a large board.
pub(super) fn next_press(grid: &Grid) -> Option<Phrase> {
    if !grid.offered.is_empty() {
        return Some(Phrase::new("press-nearby").phrase("other", Phrase::new("button-other-cell")));
    }
    let has_choice = grid.parts().filter(|&part| grid.is_open(part)).count() > 1;
    let key = if grid.is_nested() { "press-a-board" } else { "press-a-row" };
    (has_choice && !grid.fits_keypad() && grid.focus.is_none()).then(|| Phrase::new(key))
}

pub(super) fn keys(grid: &Grid, emoji: &Emoji, button: impl Fn(Intent) -> Button) -> Vec<Vec<Key>> {
    let cell_key = |(at, cell): (Move, Cell)| Key {
        label: (!grid.fits_keypad() && cell.mark.is_none())
            .then(|| Phrase::new("button-cell").text("cell", grid.labels.cell(at))),
        cell: Some(cell),
        emoji: emoji.of(cell.mark).map(String::from),
        button: button(Intent::Act(Action::Play(at.into()))),
        enabled: cell.open,
    };
    let part_key = |part: u8| Key {
        label: Some(part_label(grid, part)),
        cell: None,
        emoji: None,
        button: button(Intent::Focus(Some(part))),
        enabled: grid.is_open(part),
    };
    let column_key = |col: u8| Key {
        label: Some(Phrase::new("button-column").text("column", grid.labels.col(col))),
        cell: None,
        emoji: None,
        button: button(Intent::Act(Action::Play(Target::Column(col.into())))),
        enabled: grid.cells().any(|(at, cell)| at.col == col && cell.open),
    };
    let width = if grid.is_nested() { NEST.into() } else { KEYPAD_SIDE };
    let is_closed = !grid.parts().any(|part| grid.is_open(part));
    let (keys, width): (Vec<Key>, usize) = match grid.focus.or_else(|| only_open_part(grid)) {
        _ if grid.labels.is_by_column && !is_closed => {
            ((0..grid.size.cols).map(column_key).collect(), grid.size.cols.div_ceil(2).into())
        }
        _ if grid.size.is_small() => (grid.cells().map(cell_key).collect(), grid.size.cols.into()),
        _ if is_closed => return Vec::new(),
        _ if !grid.offered.is_empty() => {
            (grid.offered.iter().map(|&at| cell_key((at, grid.cell(at)))).collect(), width)
        }
        Some(part) => (grid.part(part).map(cell_key).collect(), width),
        None => (grid.parts().map(part_key).collect(), width),
    };
    keys.chunks(width).map(<[Key]>::to_vec).collect()
}

/// The part in which the move must be made, if there is no choice.
fn only_open_part(grid: &Grid) -> Option<u8> {
    let mut open = grid.parts().filter(|&part| grid.is_open(part));
    if let (only, None) = (open.next(), open.next()) { only } else { None }
}

fn part_label(grid: &Grid, part: u8) -> Phrase {
    match grid.outcome_of(part) {
        Some(Outcome::Win(winner)) => Phrase::new("button-board-won").text("mark", winner),
        _ if grid.is_nested() => Phrase::new("button-board").number("board", part),
        _ => Phrase::new("button-row").number("row", grid.labels.row(part)),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::{self, Budget, Level, Variety};
    use crate::rules::{Notation, Position, Variant};

    /// A cell that is not offered takes three presses: Other cell, its row, and the cell.
    #[test]
    fn a_gomoku_move_takes_few_presses() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut presses = Vec::new();
        for level in [Level::EASY, Level::MEDIUM, Level::HARD].repeat(10) {
            let mut position = Variant::GOMOKU.initial_position();
            let mut moves = Vec::new();
            while position.outcome().is_none() {
                let budget = &mut Budget::of_nodes(2000);
                let cell =
                    engine::of(&position).choose(level, Variety::On, budget, &mut rng).unwrap();
                let mut grid = Grid::new(&position, None, true, Notation::Numbers);
                arrange(&mut grid, &position, &moves, Panel::Usual);
                presses.push(if grid.offered.contains(&cell) { 1.0 } else { 3.0 });
                position = position.after(cell);
                moves.push(cell);
            }
        }
        let mean = presses.iter().sum::<f64>() / presses.len() as f64;
        println!("{mean:.2} presses for each of {} moves", presses.len());
        assert!(mean <= 1.3, "{mean}");
    }
}

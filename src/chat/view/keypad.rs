//! The buttons that make a move. Up to 5x5 there is one for each cell; a larger board offers the
//! cells around the action, or has a player pick a part first, and then a cell in it.

use super::nearby::nearby;
use crate::chat::command::{Button, GameButton, Intent, Panel};
use crate::i18n::Phrase;
use crate::model::game::{Action, Game};
use crate::model::settings::Emoji;
use crate::picture::NEST;
use crate::picture::{Cell, Grid};
use crate::rules::{AnyPosition, Move, Outcome};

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
    if grid.is_small() {
        return;
    }
    if let Panel::Part(part) = panel {
        grid.focus =
            Some(part).filter(|&part| grid.is_open(part) && only_open_part(grid).is_none());
    }
    if !grid.is_nested() && grid.focus.is_none() && panel != Panel::Rows {
        grid.offered = nearby(position, moves);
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
    (has_choice && !grid.is_small() && grid.focus.is_none()).then(|| Phrase::new(key))
}

pub(super) fn keys(grid: &Grid, emoji: &Emoji, button: impl Fn(Intent) -> Button) -> Vec<Vec<Key>> {
    let cell_key = |(at, cell): (Move, Cell)| Key {
        label: (!grid.is_small() && cell.mark.is_none())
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
    let width = if grid.is_nested() { NEST.into() } else { KEYPAD_SIDE };
    let (keys, width): (Vec<Key>, usize) = match grid.focus.or_else(|| only_open_part(grid)) {
        _ if grid.is_small() => (grid.cells().map(cell_key).collect(), grid.size.cols.into()),
        _ if !grid.parts().any(|part| grid.is_open(part)) => return Vec::new(),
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
    open.next().filter(|_| open.next().is_none())
}

fn part_label(grid: &Grid, part: u8) -> Phrase {
    match grid.outcome_of(part) {
        Some(Outcome::Win(winner)) => Phrase::new("button-board-won").text("mark", winner),
        _ if grid.is_nested() => Phrase::new("button-board").number("board", part),
        _ => Phrase::new("button-row").number("row", grid.labels.row(part)),
    }
}

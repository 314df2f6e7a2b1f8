//! A finished game in the forms that other programs read, with a picture whose moves are numbered.

use std::sync::Arc;

use super::game::{heading, result};
use super::names::Names;
use super::{File, View};
use crate::i18n::Phrase;
use crate::model::game::to_sgf;
use crate::model::{Delivery, Game, StoredGame};
use crate::picture::{Grid, Note};
use crate::record::position_string;
use crate::rules::{Move, Notation, Position};

pub fn export(stored: &StoredGame, delivery: &Delivery) -> View {
    let game = &stored.game;
    let numbered = numbered_grid(game, delivery.settings.notation);
    let mut grid = numbered.clone();
    grid.notes.clear();

    let mut lines = result(game, Names::new(stored, delivery));
    if !game.moves.is_empty() {
        let moves = position_string(&game.moves, game.variant());
        lines.push(Phrase::new("export-moves").text("moves", moves));
    }
    let name = format!("ttt-{}.sgf", game.id);
    View {
        heading: Some(heading(stored, delivery)),
        grid: Some(grid),
        illustration: Some(Arc::new(numbered)),
        lines,
        file: Some(File { name, media_type: "application/x-go-sgf", text: to_sgf(game) }),
        ..View::default()
    }
}

/// The last position, in which each mark has the number of its move.
pub fn numbered_grid(game: &Game, notation: Notation) -> Grid {
    let mut grid = Grid::new(&game.position, game.moves.last().copied(), false, notation);
    // In the vanishing game a cell may be played again, or be empty by the end.
    let last_move_on = |cell: Move| {
        let index = game.moves.iter().rposition(|&played| played == cell)?;
        Some((cell, Note::Step(u16::try_from(index + 1).ok()?, game.position.mark_at(cell)?)))
    };
    grid.notes = game.position.size().cells().filter_map(last_move_on).collect();
    grid
}

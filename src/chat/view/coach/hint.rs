//! The view of a hint.

use super::wording::{self, chart, paragraph, pointer};
use crate::chat::command::Intent;
use crate::chat::view::View;
use crate::chat::view::keypad::button;
use crate::coach::{Evaluation, Hint, Reason};
use crate::engine::Value;
use crate::i18n::Phrase;
use crate::model::Game;
use crate::picture::Grid;
use crate::rules::{Labels, Move, Notation, Position};

/// A hint in a game, with the button that plays it.
pub fn hint_page(given: &Hint, game: &Game, notation: Notation) -> View {
    let label = play_hinted(given.cell, notation.on(game.variant()));
    View {
        actions: vec![(label, button(game, Intent::FollowHint(given.cell.into())))],
        ..hint(given, notation)
    }
}

pub fn play_hinted(cell: Move, labels: Labels) -> Phrase {
    Phrase::new("button-play-cell").text("cell", labels.cell(cell))
}

pub fn hint(hint: &Hint, notation: Notation) -> View {
    let mover = hint.position.to_move();
    let cell = hint.cell;
    let labels = notation.on(hint.position.variant());
    let verdict = match hint.evaluation {
        _ if hint.reasons == [Reason::Wins] => None,
        _ if hint.is_only_draw() => Some(Phrase::new("hint-only-draw")),
        Evaluation::Proven(Value::Loss, _) => Some(paragraph([
            Phrase::new("hint-lost").text("other", mover.other()),
            wording::defence(cell, hint.evaluation, labels),
        ])),
        Evaluation::Proven(..) | Evaluation::Estimate(_) => {
            Some(wording::evaluation(mover, cell, hint.evaluation, labels))
        }
        Evaluation::Unknown => Some(Phrase::new("hint-unproven")),
    };
    let (grid, legend) = if hint.position.variant().has_few_moves() {
        chart(&hint.position, &hint.options, cell, notation)
    } else {
        let mut grid = Grid::new(&hint.position, None, true, notation);
        grid.notes.push(pointer(cell));
        (grid, vec![Phrase::new("pointer").text("cell", labels.cell(cell))])
    };
    let reason = wording::reasons(mover, &hint.reasons, labels);
    View {
        heading: Some(Phrase::new("hint").text("mark", mover).text("cell", labels.cell(cell))),
        grid: Some(grid),
        lines: [reason].into_iter().chain(verdict).chain(legend).collect(),
        ..View::default()
    }
}

//! The view of an explanation of the bot's move.

use super::wording::{self, candidate_lines, candidate_notes, chart, paragraph};
use crate::chat::command::Intent;
use crate::chat::view::View;
use crate::chat::view::keypad::button;
use crate::coach::{Explanation, Lapse, Reason};
use crate::engine::Level;
use crate::i18n::Phrase;
use crate::model::Game;
use crate::picture::Grid;
use crate::rules::{Labels, Notation, Position};

/// The explanation of move `step` of a game, with the button that shows the search behind it.
pub fn explanation_page(
    explained: &Explanation,
    game: &Game,
    step: usize,
    notation: Notation,
) -> View {
    let details = u16::try_from(step).map(|step| button(game, Intent::Details { step }));
    let actions = details.into_iter().map(|it| (Phrase::new("button-details"), it)).collect();
    View { actions, ..explanation(explained, notation) }
}

pub(super) fn explanation(explanation: &Explanation, notation: Notation) -> View {
    let Explanation { position, played, reasons, others, level, lapse, defence } = explanation;
    let mover = position.to_move();
    let labels = notation.on(position.variant());
    let mut lines = vec![wording::reasons(mover, reasons, labels)];
    if reasons[..] != [Reason::Wins] {
        lines.push(wording::evaluation(mover, played.cell, played.evaluation, labels));
    }
    lines.extend(defence.map(|best| {
        paragraph([
            Phrase::new("grade-already-lost"),
            wording::defence(best.cell, best.evaluation, labels),
        ])
    }));
    lines.extend(lapse.map(|lapse| admission(lapse, *level, labels)));
    let grid = if position.variant().has_few_moves() {
        let (grid, legend) = chart(position, others.iter().chain([played]), played.cell, notation);
        lines.extend(legend);
        grid
    } else {
        let mut grid = Grid::new(&position.after(played.cell), Some(played.cell), false, notation);
        let others = if reasons[..] == [Reason::Wins] { &[][..] } else { others };
        grid.notes.extend(candidate_notes(others));
        let entries = candidate_lines(others, labels);
        if !entries.is_empty() {
            lines.push(Phrase::new("explain-others").text("mark", mover));
        }
        lines.extend(entries);
        grid
    };
    let heading = Phrase::new("explain").text("mark", mover).text("cell", labels.cell(played.cell));
    View { heading: Some(heading), grid: Some(grid), lines, ..View::default() }
}

/// The sentences that admit a lapse: the better move, and why the bot did not play it.
fn admission(lapse: Lapse, level: Level, labels: Labels) -> Phrase {
    let (what, better) = match lapse {
        Lapse::Proven(better) => ("explain-mistake", better),
        Lapse::Likely(better) => ("explain-doubtful", better),
        Lapse::Slight(better) => ("explain-slight", better),
    };
    let why = match (level, lapse) {
        (Level::EXPERT, Lapse::Slight(_)) => "explain-own-search",
        (Level::EXPERT, Lapse::Proven(_) | Lapse::Likely(_)) => "explain-hurried",
        (_, Lapse::Slight(_)) => "explain-varies",
        (_, Lapse::Proven(_) | Lapse::Likely(_)) => "explain-on-purpose",
    };
    paragraph([
        Phrase::new(what).text("cell", labels.cell(better)),
        Phrase::new(why).text("level", level),
    ])
}

//! The views of another try at a move.

use super::review::{one_move, verdict};
use super::wording::{self, paragraph};
use crate::chat::view::View;
use crate::coach::{Reason, Reviewed, Verdict};
use crate::i18n::Phrase;
use crate::model::Game;
use crate::rules::{Labels, Notation};

/// The board after a try, with its grade and why.
pub fn tried(tried: &Verdict, notation: Notation) -> View {
    let labels = notation.on(tried.reviewed.position.variant());
    // The reasons name a win in one move already.
    let view = explained(tried, tried.reviewed.forced_win.len() > 1, labels);
    View { heading: Some(heading(tried, labels)), ..view }
}

/// What a practice game's board says of its first move. It shows a later position, so it draws no line of play.
pub fn practice_verdict(tried: &Verdict, game: &Game, notation: Notation) -> Vec<Phrase> {
    let labels = notation.on(game.variant());
    let sentences =
        [heading(tried, labels)].into_iter().chain(explained(tried, false, labels).lines);
    let may_go_back = !tried.is_right() && game.ending().is_none();
    let how = may_go_back.then(|| Phrase::new("try-once-more").commands(&["undo", "hint"]));
    [paragraph(sentences)].into_iter().chain(how).collect()
}

fn heading(tried: &Verdict, labels: Labels) -> Phrase {
    Phrase::new("try").text("cell", labels.cell(tried.reviewed.cell))
}

fn explained(Verdict { reviewed, reasons }: &Verdict, shows_win: bool, labels: Labels) -> View {
    let forced_win = if shows_win { reviewed.forced_win.clone() } else { Vec::new() };
    // What a quiet move builds does not say why it fails.
    let is_beside_the_point =
        reviewed.is_mistake() && matches!(reasons[..], [Reason::Lines { .. } | Reason::Quiet]);
    let why = (!is_beside_the_point).then(|| wording::reasons(reviewed.mover(), reasons, labels));
    let opening = [Phrase::new(verdict(reviewed))].into_iter().chain(why);
    one_move(&Reviewed { forced_win, ..reviewed.clone() }, paragraph(opening), labels)
}

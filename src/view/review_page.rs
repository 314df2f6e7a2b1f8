//! A review with its players, and the buttons that step through it.

use super::keypad::button;
use super::names::Names;
use super::{Phrase, View, coach};
use crate::board::{Board, StoredGame};
use crate::coach::Review;
use crate::command::Intent;
use crate::notation::Notation;

/// Shows the position after move `step`, or at 0 the summary.
pub fn review_page(
    stored: &StoredGame,
    board: &Board,
    review: &Review,
    step: u16,
    notation: Notation,
) -> View {
    let last = review.moves.len();
    let step = usize::from(step).min(last);
    let mut view = coach::review(review, Some(step).filter(|&step| step > 0), notation);
    if step == 0 {
        view.lines.insert(0, Names::new(stored, board).players());
    }
    let targets = [
        ("button-previous", step.checked_sub(1).filter(|&before| before > 0)),
        (if step == 0 { "button-first" } else { "button-next" }, (step < last).then_some(step + 1)),
        ("button-turning-point", review.turning_point().filter(|&turn| turn != step)),
        ("button-summary", (step > 0).then_some(0)),
    ];
    let actions = (0..).zip(targets).filter_map(|(slot, (label, to))| {
        let intent = Intent::Step { step: to?.try_into().ok()?, slot };
        Some((Phrase::new(label), button(&stored.game, intent)))
    });
    View { actions: actions.collect(), ..view }
}

//! A review with its players, and the buttons that step through it.

use super::game::players;
use super::keypad::button;
use super::{Phrase, View, coach};
use crate::coach::Review;
use crate::command::Intent;
use crate::game::Game;

/// The board after move `step`, or at 0 the summary.
pub fn review_page(game: &Game, review: &Review, step: u16) -> View {
    let last = review.moves.len();
    let step = usize::from(step).min(last);
    let mut view = coach::review(review, Some(step).filter(|&step| step > 0));
    if step == 0 {
        view.lines.insert(0, players(game));
    }
    let ways = [
        ("button-previous", step.checked_sub(1).filter(|&before| before > 0)),
        (if step == 0 { "button-first" } else { "button-next" }, (step < last).then_some(step + 1)),
        ("button-turning-point", review.turning_point().filter(|&turn| turn != step)),
        ("button-summary", (step > 0).then_some(0)),
    ];
    let actions = (0..).zip(ways).filter_map(|(slot, (label, to))| {
        let intent = Intent::Step { step: to?.try_into().ok()?, slot };
        Some((Phrase::new(label), button(game, intent)))
    });
    View { actions: actions.collect(), ..view }
}

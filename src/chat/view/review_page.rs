//! A review with its players, and the buttons that step through it.

use super::keypad::button;
use super::names::Names;
use super::{View, coach};
use crate::chat::command::Intent;
use crate::coach::Review;
use crate::i18n::Phrase;
use crate::model::{Delivery, StoredGame};
use crate::rules::Notation;

/// Shows the position after move `step`, or at 0 the summary.
pub fn review_page(
    stored: &StoredGame,
    delivery: &Delivery,
    review: &Review,
    step: u16,
    notation: Notation,
) -> View {
    let last = review.moves.len();
    let step = usize::from(step).min(last);
    let next_mistake = review.mistakes().map(|(number, _)| number).find(|&number| number > step);
    let next = (step < last).then_some(step + 1);
    let go = |to: Option<usize>, slot: u8| Some(Intent::Step { step: to?.try_into().ok()?, slot });
    let retry = |at: Option<usize>| Some(Intent::Retry { step: at?.try_into().ok()? });
    let (view, row) = if step == 0 {
        let row = [
            ("button-first", go(next, 1)),
            ("button-next-mistake", go(next_mistake, 4)),
            ("button-turning-point", go(review.turning_point(), 2)),
            ("button-retry", retry(review.turning_point())),
            ("button-share", next.and(Some(Intent::Share))),
        ];
        (summary(stored, delivery, review, notation), row)
    } else {
        let row = [
            ("button-previous", go((step > 1).then_some(step - 1), 0)),
            ("button-next", go(next, 1)),
            ("button-next-mistake", go(next_mistake, 4)),
            ("button-retry", retry(review.moves[step - 1].is_mistake().then_some(step))),
            ("button-summary", go(Some(0), 3)),
        ];
        (coach::review(review, Some(step), notation), row)
    };
    let action = |(label, intent): (&'static str, Option<Intent>)| {
        Some((Phrase::new(label), button(&stored.game, intent?)))
    };
    View { actions: row.into_iter().filter_map(action).collect(), ..view }
}

/// The summary for a whole channel. Where its readers may review the game, a button opens their own.
pub fn shared_review(
    stored: &StoredGame,
    delivery: &Delivery,
    review: &Review,
    may_review: bool,
    notation: Notation,
) -> View {
    let open = (Phrase::new("button-review"), button(&stored.game, Intent::Review));
    let actions = may_review.then_some(open).into_iter().collect();
    View { actions, ..summary(stored, delivery, review, notation) }
}

fn summary(stored: &StoredGame, delivery: &Delivery, review: &Review, notation: Notation) -> View {
    let mut view = coach::review(review, None, notation);
    view.lines.insert(0, Names::new(stored, delivery).players());
    view
}

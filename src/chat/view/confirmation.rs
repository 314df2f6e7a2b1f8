//! The question before something that cannot be undone.

use super::View;
use super::keypad::button;
use super::names::Names;
use crate::chat::command::{Button, Confirmation, Intent};
use crate::i18n::Phrase;
use crate::model::{Delivery, Game, StoredGame};
use crate::rules::Mark;

pub fn confirm(confirmation: Confirmation) -> View {
    let (question, label) = match confirmation {
        Confirmation::Forget => ("forget-confirm", "button-forget"),
        Confirmation::ResetLeaderboard => ("reset-confirm", "button-reset"),
        Confirmation::EndSeason(_) => ("season-confirm", "button-end-season"),
    };
    let actions = vec![(Phrase::new(label), Button::Confirm(confirmation))];
    View { actions, ..Phrase::new(question).into() }
}

/// The question before a hint in a rated game.
pub fn confirm_hint(game: &Game) -> View {
    let button = button(game, Intent::Hint { confirmed: true });
    View {
        actions: vec![(Phrase::new("button-hint-anyway"), button)],
        ..Phrase::new("hint-confirm").into()
    }
}

/// The question before resigning, as a message of its own.
pub fn confirm_resign(stored: &StoredGame, delivery: &Delivery, side: Mark) -> View {
    let button = button(&stored.game, Intent::ConfirmResign);
    View {
        actions: vec![(Phrase::new("button-resign-confirm"), button)],
        ..Names::new(stored, delivery).about("resign-confirm", side).into()
    }
}

//! The question before something is erased, and the news that it has been.

use super::{Phrase, View};
use crate::command::{Button, Confirmation};

pub fn confirm(confirmation: Confirmation) -> View {
    let (question, label) = match confirmation {
        Confirmation::Forget => ("forget-confirm", "button-forget"),
        Confirmation::ResetLeaderboard => ("reset-confirm", "button-reset"),
    };
    let actions = vec![(Phrase::new(label), Button::Confirm(confirmation))];
    View { actions, ..Phrase::new(question).into() }
}

pub fn done(confirmation: Confirmation) -> Phrase {
    Phrase::new(match confirmation {
        Confirmation::Forget => "forget-done",
        Confirmation::ResetLeaderboard => "reset-done",
    })
}

//! The messages that call a player to their game.

use std::time::Duration;

use super::View;
use super::names::Names;
use crate::i18n::Phrase;
use crate::model::{Delivery, Notify, StoredGame};
use crate::rules::Mark;

/// What a notice has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The challenge of the player of this side has been accepted.
    Accepted(Mark),
    Turn,
    LastWarning,
    LostOnTime,
}

/// The notice for the player of `side`, who plays at `delivery`. `left` is the time of this turn.
pub fn notice(
    stored: &StoredGame,
    delivery: &Delivery,
    side: Mark,
    news: News,
    left: Duration,
) -> View {
    let say = |key: &'static str| Names::new(stored, delivery).both(Phrase::new(key), side);
    let key = match news {
        News::Accepted(_) => "accepted",
        News::Turn => "reminder",
        News::LastWarning => "last-warning",
        News::LostOnTime if stored.game.is_no_show() => "tournament-no-show",
        News::LostOnTime => "lost-on-time",
    };
    let game = say("reminder-game").text("variant", stored.game.variant()).link("where", delivery);
    vec![
        say(key)
            .text("variant", stored.game.variant())
            .text("mark", side)
            .duration("left", left)
            .commands(&["board"]),
        game,
    ]
    .into()
}

pub fn notify(notify: Notify) -> Phrase {
    Phrase::new(format!("notify-{notify}")).commands(&["games"])
}

//! The messages that call a player to their game.

use std::time::Duration;

use super::View;
use super::game::no_show;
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
    let news = match news {
        News::Accepted(_) => say("accepted"),
        News::Turn => say("reminder"),
        News::LastWarning => say("last-warning"),
        News::LostOnTime if stored.game.is_no_show() => {
            no_show(&stored.game, Names::new(stored, delivery))
        }
        News::LostOnTime => say("lost-on-time"),
    };
    let game = say("reminder-game").text("variant", stored.game.variant()).link("where", delivery);
    vec![
        news.text("variant", stored.game.variant())
            .text("mark", side)
            .duration("left", left)
            .commands(&["board"]),
        game,
    ]
    .into()
}

/// The notice that the next game of a pairing has begun, in the message of the one before.
pub fn same_board(stored: &StoredGame, delivery: &Delivery) -> Phrase {
    Names::new(stored, delivery)
        .x_and_o(Phrase::new("tournament-same-board"))
        .link("where", delivery)
}

pub fn notify(notify: Notify) -> Phrase {
    Phrase::new(format!("notify-{notify}")).commands(&["games"])
}

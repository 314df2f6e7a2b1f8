//! The messages that call a player to their game.

use std::time::Duration;

use super::names::Names;
use super::{Phrase, View};
use crate::board::{Board, StoredGame};
use crate::preferences::Notify;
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

/// The notice for the player of `side`, who plays at `board`. `left` is the time of this turn.
pub fn notice(stored: &StoredGame, board: &Board, side: Mark, news: News, left: Duration) -> View {
    let say = |key: &'static str| Names::new(stored, board).both(Phrase::new(key), side);
    let key = match news {
        News::Accepted(_) => "accepted",
        News::Turn => "reminder",
        News::LastWarning => "last-warning",
        News::LostOnTime if stored.game.is_no_show() => "tournament-no-show",
        News::LostOnTime => "lost-on-time",
    };
    let game = say("reminder-game").text("variant", stored.game.variant()).link("where", board);
    vec![say(key).text("mark", side).duration("left", left).commands(&["board"]), game].into()
}

pub fn notify(notify: Notify) -> Phrase {
    Phrase::new(format!("notify-{}", notify.key())).commands(&["games"])
}

//! The links from chat to the web board.

use super::View;
use crate::chat::command::{Button, WebTarget};
use crate::i18n::Phrase;
use crate::service::{LINK_LIFETIME, SESSION_LIFETIME};

pub(super) fn open_board(target: WebTarget) -> (Phrase, Button) {
    (Phrase::new("button-open-board"), Button::OpenBoard(target))
}

pub fn sign_in_link(link: &str) -> View {
    let terms = Phrase::new("sign-in-terms")
        .exact_duration("link-time", LINK_LIFETIME)
        .exact_duration("session-time", SESSION_LIFETIME)
        .command("sign-out", "web action:sign-out");
    vec![Phrase::new("sign-in-link").url("link", link), terms].into()
}

pub fn watch_on_the_web(url: &str) -> Phrase {
    Phrase::new("watch-on-the-web").url("link", url)
}

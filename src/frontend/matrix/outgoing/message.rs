//! A view as the content of an event: once as plain text, and once as HTML.

use std::cell::RefCell;
use std::collections::HashMap;

use matrix_sdk::ruma;
use serde_json::{Value, json};

use crate::chat::command::with_group;
use crate::chat::view::{Layout, View};
use crate::i18n::{Markup, Words};
use crate::model::{MessageId, Place, UserId};
use crate::picture::Grid;

const MAX_NAME: usize = 32;
/// This character stands on both sides of a piece's number. No translation has it.
const SLOT: char = '\u{1}';

/// A draft is prose with slots for all that is marked up, so that the prose can be escaped whole.
pub struct Draft {
    prose: String,
    pieces: Vec<Piece>,
}

/// A piece is what fills a slot.
enum Piece {
    Person(UserId),
    Command(String),
    Quote(String),
    Board(String),
    Link(String),
}

impl Draft {
    /// Drafts the text of `view`. A picture stands in for a large board, but not for a small one.
    pub fn new(view: &View, words: &Words, has_picture: bool) -> Self {
        let slots = Slots { pieces: RefCell::default(), has_picture };
        Self { prose: view.text(words, &slots), pieces: slots.pieces.into_inner() }
    }

    /// Returns the people whom the text names.
    pub fn people(&self) -> impl Iterator<Item = &UserId> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Person(user) => Some(user),
            _ => None,
        })
    }

    /// Returns the content of an `m.notice`. People without one of the `names` go by their ids.
    pub fn content(&self, names: &HashMap<UserId, String>) -> Value {
        let mut plain = String::new();
        let mut html = String::new();
        for (index, part) in self.prose.split(SLOT).enumerate() {
            let number = if index % 2 == 1 { part.parse().ok() } else { None };
            let (text, markup) = match number.and_then(|number: usize| self.pieces.get(number)) {
                Some(piece) => piece.render(names),
                None => (part.into(), escape(part).replace('\n', "<br>")),
            };
            plain.push_str(&text);
            html.push_str(&markup);
        }
        let html = html.replace("<br><pre>", "<pre>").replace("</pre><br>", "</pre>");
        json!({
            "msgtype": "m.notice",
            "body": plain,
            "format": "org.matrix.custom.html",
            "formatted_body": html,
        })
    }
}

impl Piece {
    /// Returns the piece as plain text, and as HTML.
    fn render(&self, names: &HashMap<UserId, String>) -> (String, String) {
        match self {
            Self::Person(user) => {
                let name = names.get(user).and_then(|name| tidy_name(name));
                let name = name.unwrap_or_else(|| sanitise(&user.0));
                let html = match ruma::UserId::parse(&user.0) {
                    Ok(id) => {
                        let link = escape(&id.matrix_to_uri().to_string());
                        format!("<a href=\"{link}\">{}</a>", escape(&name))
                    }
                    Err(_) => escape(&name),
                };
                (name, html)
            }
            Self::Command(line) => (format!("`{line}`"), format!("<code>{}</code>", escape(line))),
            Self::Quote(typed) => {
                (format!("\"{typed}\""), format!("<code>{}</code>", escape(typed)))
            }
            Self::Link(url) => (url.clone(), format!("<a href=\"{0}\">{0}</a>", escape(url))),
            Self::Board(grid) => {
                (grid.clone(), format!("<pre><code>{}</code></pre>", escape(grid)))
            }
        }
    }
}

/// This markup sets each piece aside, and leaves its slot in the prose.
struct Slots {
    pieces: RefCell<Vec<Piece>>,
    has_picture: bool,
}

impl Slots {
    /// Keeps `piece`, and returns the slot that stands for it.
    fn insert(&self, piece: Piece) -> String {
        let mut pieces = self.pieces.borrow_mut();
        pieces.push(piece);
        format!("{SLOT}{}{SLOT}", pieces.len() - 1)
    }
}

impl Markup for Slots {
    fn person(&self, user: &UserId) -> String {
        self.insert(Piece::Person(user.clone()))
    }

    fn command(&self, words: &str) -> String {
        self.insert(Piece::Command(format!("!{}", with_group(words))))
    }

    fn quote(&self, typed: &str) -> String {
        self.insert(Piece::Quote(sanitise(typed)))
    }

    fn url(&self, url: &str) -> String {
        self.insert(Piece::Link(url.into()))
    }

    fn link(&self, place: &Place, _: Option<&MessageId>) -> String {
        match ruma::RoomId::parse(&place.channel) {
            Ok(room) => self.insert(Piece::Link(room.matrix_to_uri().to_string())),
            Err(_) => self.quote(&place.channel),
        }
    }
}

impl Layout for Slots {
    fn shows_picture(&self) -> bool {
        self.has_picture
    }

    fn grid(&self, grid: &Grid) -> Option<String> {
        (grid.fits_keypad() || !self.has_picture).then(|| self.insert(Piece::Board(grid.plain())))
    }
}

/// Shortens and sanitises a display name. The result is `None` if nothing is left of it.
fn tidy_name(name: &str) -> Option<String> {
    let name: String = name.chars().take(MAX_NAME).collect();
    Some(sanitise(&name).trim().to_owned()).filter(|name| !name.is_empty())
}

/// Drops what would break the line or turn it round. Apps that know no `m.mentions` ping everybody
/// at `@room`, so that gets an invisible joiner.
fn sanitise(text: &str) -> String {
    let is_layout = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut text: String = text.chars().filter(|&c| !c.is_control() && !is_layout(c)).collect();
    while let Some(at) = text.to_ascii_lowercase().find("@room") {
        text.insert(at + 1, '\u{2060}');
    }
    text
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Phrase;

    fn notice(phrase: Phrase, name: &str) -> Value {
        let names = HashMap::from([(UserId("@ann:a".into()), name.into())]);
        Draft::new(&phrase.into(), &Words::english(), false).content(&names)
    }

    #[test]
    fn names_and_quotes_stay_text() {
        let withdrawn = || Phrase::new("withdrawn").person("player", &UserId("@ann:a".into()));
        assert_eq!(
            notice(withdrawn(), "</a><b>\u{1}0\u{1}\n\u{202e}@Room&")["formatted_body"],
            "<a href=\"https://matrix.to/#/@ann:a\">&lt;/a&gt;&lt;b&gt;0@\u{2060}Room&amp;</a> \
             withdrew the challenge."
        );
        assert_eq!(notice(withdrawn(), " \n")["body"], "@ann:a withdrew the challenge.");
        let unknown = Phrase::new("matrix-unknown-person").quote("given", "<img src=\"x\">");
        let html = notice(unknown, "")["formatted_body"].to_string();
        assert!(html.contains("<code>&lt;img src=&quot;x&quot;&gt;</code>"), "{html}");
    }
}

//! What one message says, before any language or markup.

use std::sync::Arc;

use super::Key;
use super::keypad::KEYPAD_SIDE;
use crate::chat::command::{Button, Controls};
use crate::i18n::{Markup, Phrase, Words};
use crate::model::{Language, UserId};
use crate::picture::{Grid, Picture};

/// How one front end lays out the parts of a view.
pub trait Layout: Markup {
    /// Writes a grid, or returns `None` if it is shown in some other way.
    fn grid(&self, grid: &Grid) -> Option<String>;

    /// Lays out one finished line of a view. A grid never comes here, so it is never wrapped.
    fn paragraph(&self, text: String) -> String {
        text
    }

    /// Whether the view's picture goes with its text.
    fn shows_picture(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default)]
pub struct View {
    pub language: Language,
    /// The line above the grid.
    pub heading: Option<Phrase>,
    pub grid: Option<Grid>,
    /// A picture that stands in for a large grid, or goes with a small one. The text must make sense
    /// without it.
    pub illustration: Option<Arc<dyn Picture>>,
    pub lines: Vec<Phrase>,
    /// How to read the picture. It follows the lines, where the picture is shown.
    pub legend: Option<Phrase>,
    /// A file that goes with the picture. Where that is not shown, the file's text ends the message.
    pub file: Option<File>,
    /// The buttons that make a move, row by row.
    pub keys: Vec<Vec<Key>>,
    /// The other buttons, with their labels.
    pub actions: Vec<(Phrase, Button)>,
    /// Whether the game was asked for by its id, which the typed forms of its buttons then need.
    pub is_by_id: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    /// The content, which holds nothing that a user typed.
    pub text: String,
}

impl From<Phrase> for View {
    fn from(line: Phrase) -> Self {
        vec![line].into()
    }
}

impl From<Vec<Phrase>> for View {
    fn from(lines: Vec<Phrase>) -> Self {
        Self { lines, ..Self::default() }
    }
}

impl View {
    /// The one picture that goes with this view, where pictures can be shown.
    pub fn picture(&self) -> Option<&dyn Picture> {
        let large = self.grid.as_ref().filter(|grid| !grid.fits_keypad());
        self.illustration.as_deref().or(large.map(|grid| grid as &dyn Picture))
    }

    /// Whether a message has room for one more button beside those of the view.
    pub(super) fn has_room(&self) -> bool {
        self.keys.len() + (self.actions.len() + 1).div_ceil(KEYPAD_SIDE) <= KEYPAD_SIDE
    }

    /// Adds a line that says what to type, where there are no buttons to press.
    pub fn operated_by(mut self, controls: Controls) -> Self {
        if controls != Controls::Buttons {
            let mut typed: Vec<String> = Vec::new();
            for words in self.actions.iter().filter_map(|(_, button)| button.typed(!self.is_by_id))
            {
                if !typed.contains(&words) {
                    typed.push(words);
                }
            }
            if !typed.is_empty() {
                self.lines.push(typed_buttons(typed));
            }
        }
        self
    }

    pub fn text(&self, words: &Words, markup: &dyn Layout) -> String {
        let shows_picture = markup.shows_picture();
        let say = |phrase: &Phrase| match &phrase.without_picture {
            Some(stand_in) if !shows_picture => markup.paragraph(words.say(stand_in, markup)),
            _ => markup.paragraph(words.say(phrase, markup)),
        };
        let mut parts = Vec::from_iter(self.heading.iter().map(say));
        parts.extend(self.grid.iter().filter_map(|grid| markup.grid(grid)));
        parts.extend(self.lines.iter().map(say));
        if shows_picture {
            parts.extend(self.legend.iter().map(say));
        } else {
            parts.extend(self.file.iter().map(|file| file.text.clone()));
        }
        parts.join("\n")
    }
}

/// The line that names the commands to type in place of buttons.
pub(super) fn typed_buttons(commands: Vec<String>) -> Phrase {
    Phrase::new("typed-buttons").command_list("commands", commands)
}

/// Writes names, commands and boards as plain text.
pub struct Plain<'a>(pub &'a Words);

impl Markup for Plain<'_> {
    fn person(&self, user: &UserId) -> String {
        match user.0.parse::<u8>() {
            Ok(number) => {
                self.0.say(&Phrase::new("terminal-player").number("number", number), self)
            }
            Err(_) => user.0.chars().filter(|c| !c.is_control()).collect(),
        }
    }

    fn command(&self, words: &str) -> String {
        format!("`{words}`")
    }

    fn quote(&self, typed: &str) -> String {
        format!("\"{typed}\"")
    }
}

impl Layout for Plain<'_> {
    fn grid(&self, grid: &Grid) -> Option<String> {
        Some(grid.plain())
    }
}

//! What to show, as data. A front end turns a [`View`] into its own kind of message.

mod analysis;
mod coach;
mod drawing;
mod game;
mod grid;
mod help;
mod keypad;
mod phrase;
mod phrasebook;
mod picture;
mod plain;
mod proofread;
mod records;
mod refusal;
mod review_page;
mod settings;
mod variants;
mod words;

use std::sync::Arc;

pub use analysis::analysis;
pub use coach::{explanation, hint};
pub use game::{game, hinted, reminder, under_way};
pub use grid::{Cell, Grid};
pub use help::{describe_command, describe_group, describe_option, help};
pub use keypad::Key;
pub use phrase::Phrase;
pub use phrasebook::Phrasebook;
pub use picture::{Diagram, Picture, Png, Scale};
pub use plain::Plain;
pub use proofread::proofread;
pub use records::{leaderboard, stats};
pub use refusal::{apology, misread, refusal};
pub use review_page::review_page;
pub use settings::{confirm_forget, confirm_reset, settings};
pub use variants::suggestions;
pub use words::{Markup, Words};

use crate::command::{Button, Controls};
use crate::language::Language;

#[derive(Clone, Debug, Default)]
pub struct View {
    pub language: Language,
    /// Stands above the grid.
    pub heading: Option<Phrase>,
    pub grid: Option<Grid>,
    /// Stands in for a large grid, or goes with a small one. The text must make sense without it.
    pub illustration: Option<Arc<dyn Picture>>,
    pub lines: Vec<Phrase>,
    /// How to read the picture. It follows the lines, where the picture is shown.
    pub legend: Option<Phrase>,
    /// The buttons that make a move, row by row.
    pub keys: Vec<Vec<Key>>,
    /// The other buttons, with their labels.
    pub actions: Vec<(Phrase, Button)>,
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
        let large = self.grid.as_ref().filter(|grid| !grid.is_small());
        self.illustration.as_deref().or(large.map(|grid| grid as &dyn Picture))
    }

    /// Where there are no buttons, says what to type instead.
    pub fn operated_by(mut self, controls: Controls) -> Self {
        if controls == Controls::Typed {
            let mut typed: Vec<String> = Vec::new();
            for words in self.actions.iter().filter_map(|(_, button)| button.intent.typed()) {
                typed.extend((!typed.contains(&words)).then_some(words));
            }
            let any = !typed.is_empty();
            self.lines
                .extend(any.then(|| Phrase::new("typed-buttons").command_list("commands", typed)));
        }
        self
    }

    pub fn text(&self, words: &Words, markup: &dyn Markup) -> String {
        let say = |phrase: &Phrase| words.say(phrase, markup);
        let grid = self.grid.iter().filter_map(|grid| markup.grid(grid));
        let lines = self.lines.iter().chain(self.legend.iter().filter(|_| markup.shows_picture()));
        let parts = self.heading.iter().map(say).chain(grid).chain(lines.map(say));
        parts.collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod tests;

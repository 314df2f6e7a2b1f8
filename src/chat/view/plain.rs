//! Names, commands and boards as plain text.

use super::Layout;
use crate::i18n::{Markup, Phrase, Words};
use crate::model::player::UserId;
use crate::picture::Grid;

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

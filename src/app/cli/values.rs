//! The values that several commands take, and the chat's refusals as errors of the command line.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::chat::command::ParseError;
use crate::chat::view::{self, Plain};
use crate::engine::Level;
use crate::i18n::{Phrase, Words};
use crate::model::Language;
use crate::rules::{Notation, Variant};

pub fn variant(name: &str) -> Result<Variant> {
    let unknown = || view::parse_error(&ParseError::NotAVariant(name.into()), Notation::Numbers);
    Variant::named(name).ok_or_else(|| in_words(&unknown()))
}

pub fn level(name: &str) -> Result<Level> {
    let known =
        || anyhow!("the levels are 1 to 10, and {}", Level::NAMED.map(Level::key).join(", "));
    Level::named(&name.trim().to_lowercase()).ok_or_else(known)
}

/// Whether a file's name stands for standard input or output.
pub fn is_stdio(file: &Path) -> bool {
    file == "-"
}

pub fn in_words(phrase: &Phrase) -> anyhow::Error {
    let words = Words::built_in(Language::default());
    anyhow!(words.say(phrase, &Plain(&words)))
}

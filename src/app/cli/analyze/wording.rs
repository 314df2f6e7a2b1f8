//! The chat's refusals as errors of the command line.

use anyhow::anyhow;

use crate::chat::view::Plain;
use crate::i18n::{Phrase, Words};
use crate::model::Language;

pub fn in_words(phrase: &Phrase) -> anyhow::Error {
    let words = Words::built_in(Language::default());
    anyhow!(words.say(phrase, &Plain(&words)))
}

//! The chat's refusals as errors of the command line.

use anyhow::anyhow;

use crate::language::Language;
use crate::view::{Phrase, Plain, Words};

pub fn in_words(phrase: &Phrase) -> anyhow::Error {
    let words = Words::built_in(Language::default());
    anyhow!(words.say(phrase, &Plain(&words)))
}

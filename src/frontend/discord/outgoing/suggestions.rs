//! The values that Discord suggests while somebody types an option.

use serde_json::{Value, json};

use crate::chat::view::{self, MAX_SUGGESTIONS};
use crate::frontend::discord::message::clipped;
use crate::frontend::discord::message::markdown::Markdown;
use crate::i18n::{Phrase, Words};
use crate::model::calendar::Zone;
use crate::rules::Variant;

const MAX_SUGGESTION_LENGTH: usize = 100;

/// The data of the callback that suggests values of `option`, given what is `typed` so far.
pub fn suggestions(option: &str, typed: &str, words: &Words) -> Value {
    let zone = |name: String| json!({ "name": name, "value": name });
    let variant = |(variant, title): (Variant, Phrase)| {
        let name = clipped(words.say(&title, &Markdown::TEXT), MAX_SUGGESTION_LENGTH);
        json!({ "name": name, "value": variant.to_string() })
    };
    let choices: Vec<_> = match option {
        "zone" => Zone::suggestions(typed).into_iter().take(MAX_SUGGESTIONS).map(zone).collect(),
        _ => view::suggestions(typed).into_iter().map(variant).collect(),
    };
    json!({ "choices": choices })
}

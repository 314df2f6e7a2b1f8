//! The values that Discord suggests while somebody types an option.

use serde_json::{Value, json};

use crate::calendar::Zone;
use crate::discord::message::clipped;
use crate::discord::message::markdown::Markdown;
use crate::rules::Variant;
use crate::view::{self, MAX_SUGGESTIONS, Phrase, Words};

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

//! Every language's words. Each is parsed when it is first spoken, so unused ones cost no memory.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;

use super::Words;
use super::words::Bundle;
use crate::model::Language;

static ENGLISH: LazyLock<Arc<Bundle>> = LazyLock::new(|| built_in(Language::default()));

pub struct Phrasebook {
    /// A host's own Fluent texts.
    rewordings: Vec<(Language, String)>,
    spoken: Vec<OnceLock<Words>>,
}

impl Default for Phrasebook {
    fn default() -> Self {
        Self::reworded(Vec::new())
    }
}

impl Phrasebook {
    pub fn reworded(rewordings: Vec<(Language, String)>) -> Self {
        Self { rewordings, spoken: Language::all().map(|_| OnceLock::new()).collect() }
    }

    pub fn words(&self, language: Language) -> &Words {
        self.spoken[language.index()].get_or_init(|| self.words_for_now(language))
    }

    /// Builds a language's words without keeping them, for a task that goes through every language
    /// once.
    pub fn words_for_now(&self, language: Language) -> Words {
        let hosts = self.rewordings.iter().filter(|(reworded, _)| *reworded == language);
        let hosts = bundle(language, hosts.map(|(_, text)| text.as_str()));
        let translated = (language != Language::default()).then(|| built_in(language));
        Words([hosts].into_iter().chain(translated).chain([Arc::clone(&ENGLISH)]).collect())
    }
}

impl Words {
    /// A language's words, without any host's rewording.
    pub fn built_in(language: Language) -> Self {
        Phrasebook::default().words_for_now(language)
    }

    #[cfg(test)]
    pub fn english() -> Self {
        Self::built_in(Language::default())
    }
}

fn built_in(language: Language) -> Arc<Bundle> {
    bundle(language, [language.messages()].into_iter())
}

/// Parses Fluent texts into a bundle. What does not parse is left out: tests check the built-in
/// texts, and the settings check a host's.
fn bundle<'a>(language: Language, texts: impl Iterator<Item = &'a str>) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Right-to-left text would show the cell `0 2` as `2 0` without isolation marks. Elsewhere they
    // only do harm: they are copied along with commands, and some terminals print them.
    bundle.set_use_isolating(language.is_right_to_left());
    for text in texts {
        let parsed = FluentResource::try_new(text.into());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
    }
    Arc::new(bundle)
}

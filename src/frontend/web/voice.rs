//! Says phrases as the web shows them: as plain text, in the reader's language.

use crate::i18n::{Markup, Phrase, Phrasebook, Words};
use crate::model::{DisplayName, Language, Timestamp, UserId};

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    words: &'a Words,
    pub language: Language,
}

impl<'a> Voice<'a> {
    pub fn new(phrasebook: &'a Phrasebook, language: Language) -> Self {
        Self { words: phrasebook.words(language), language }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        self.words.say(phrase, self)
    }

    /// Says a message that has no arguments.
    pub fn word(&self, key: &'static str) -> String {
        self.say(&Phrase::new(key))
    }

    pub fn say_all(&self, phrases: &[Phrase]) -> Vec<String> {
        phrases.iter().map(|phrase| self.say(phrase)).collect()
    }
}

impl Markup for Voice<'_> {
    fn person(&self, _: &UserId) -> String {
        self.word("remote-player")
    }

    /// Isolation marks keep a name that is written from right to left from reordering its sentence.
    fn named(&self, _: &UserId, name: &DisplayName) -> String {
        format!("\u{2068}{name}\u{2069}")
    }

    /// The web has no commands, so this names the button that does the same, if there is one.
    fn command(&self, words: &str) -> String {
        let label = match words.split(' ').next() {
            _ if words == "tournament join" => "button-join",
            Some("web" | "forget" | "join" | "tournament" | "admin") => {
                return self.quote(&format!("\u{2066}ttt {words}\u{2069}"));
            }
            Some("engine") => "web-add-engine",
            Some("start") => "web-play-bot",
            Some("challenge") => "web-play-friend",
            Some("resign") => "button-resign",
            Some("undo") => "button-undo",
            Some("review") => "button-review",
            Some("rematch") => "button-rematch",
            Some("puzzle") if words.ends_with("next") => "button-next-puzzle",
            Some("puzzle") => "web-daily",
            _ => "web-your-games",
        };
        self.quote(&self.word(label))
    }

    fn button(&self, label: String, _: &str) -> String {
        self.quote(&label)
    }

    fn countdown(&self, to: Timestamp) -> String {
        jiff::Timestamp::from_millisecond(to.0)
            .unwrap_or_default()
            .strftime("%F %R UTC")
            .to_string()
    }

    fn quote(&self, typed: &str) -> String {
        self.say(&Phrase::new("web-quoted").text("text", typed))
    }
}

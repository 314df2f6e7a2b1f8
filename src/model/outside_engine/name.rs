//! An engine's name.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::model::DisplayName;
use crate::util::text::is_invisible;

pub const MAX_NAME_LENGTH: usize = 24;
/// The sign before an engine's name, wherever that is shown.
pub const ENGINE_LABEL: char = '🤖';

/// One word, which can be typed in a command and stand in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineName(String);

impl EngineName {
    /// Reads a name, also with the label or the quotes that it was copied with. Hyphens join its words.
    pub fn parse(typed: &str) -> Option<Self> {
        let plain: String = typed.nfkc().filter(|&c| !is_invisible(c)).collect();
        let bare = plain
            .trim_matches(|c: char| c.is_whitespace() || c == ENGINE_LABEL || "\"'`“”".contains(c));
        let name = bare.split_whitespace().collect::<Vec<_>>().join("-");
        let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "-_.".contains(c);
        let is_valid = name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_allowed)
            && name.chars().count() <= MAX_NAME_LENGTH
            && DisplayName::new(&name).is_some_and(|shown| shown.as_str() == name);
        is_valid.then_some(Self(name))
    }

    /// The form in which two names are compared.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }

    /// The name as it is shown, which nobody can take for a person's.
    pub fn labelled(&self) -> Option<DisplayName> {
        DisplayName::new(&format!("{ENGINE_LABEL} {self}"))
    }
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_people_type_or_copy_it() {
        let key = |typed: &str| EngineName::parse(typed).map(|name| name.key());
        for typed in ["my-bot", " My  Bot\r\n", "`🤖 my-bot`", "\u{feff}ｍｙ\u{a0}bot", "“my bot”"]
        {
            assert_eq!(key(typed).as_deref(), Some("my-bot"), "{typed:?}");
        }
        assert_eq!(key("Ze\u{301}ro_1.2"), key("zéro_1.2"));
        assert!(key("मेरा").is_some());
        for typed in ["", "🤖", "..", "a/b", "@everyone", "<b>", "a\0", "\u{3164}", &"x".repeat(25)]
        {
            assert_eq!(key(typed), None, "{typed:?}");
        }
    }
}

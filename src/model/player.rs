//! Who plays: the id of a person or an outside engine on one platform, and the name that they go by.

use std::fmt;
use strum::{Display, EnumString, VariantNames};

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::util::text::is_invisible;

/// The most characters of a display name that are kept, which is also Discord's limit.
const MAX_NAME_LENGTH: usize = 32;
const LISTED_NAME_LENGTH: usize = 18;
/// What the id of an outside engine begins with, and no platform's id for a person does. SQL relies on it too.
const ENGINE_PREFIX: &str = "engine-";

/// A network on which people play. An id means something only within one platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Platform {
    Discord,
    Matrix,
    Terminal,
    /// Its people reach the service directly, and need no message to show them a game.
    Web,
}

impl Platform {
    /// Whether its people see a game only through a delivery.
    pub const fn is_chat(self) -> bool {
        !matches!(self, Self::Web)
    }

    /// Whether a message can have buttons, and a countdown that the app keeps up to date.
    pub const fn is_interactive(self) -> bool {
        matches!(self, Self::Discord)
    }

    /// Whether a reply can be shown to its sender alone.
    pub const fn has_private_replies(self) -> bool {
        matches!(self, Self::Discord)
    }
}

/// A platform's own id for a person, which the bot treats as opaque text, or the bot's id for an outside engine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UserId(pub String);

impl UserId {
    pub fn for_engine(rng: &mut impl Rng) -> Self {
        Self(format!("{ENGINE_PREFIX}{:032x}", rng.random::<u128>()))
    }

    pub fn is_engine(&self) -> bool {
        self.0.starts_with(ENGINE_PREFIX)
    }
}

/// One person on one platform, or an outside engine of one of its communities.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub platform: Platform,
    pub user: UserId,
}

impl Player {
    pub fn new(platform: Platform, user: impl Into<String>) -> Self {
        Self { platform, user: UserId(user.into()) }
    }

    pub fn is_engine(&self) -> bool {
        self.user.is_engine()
    }
}

/// What a person calls themselves: one short line, with nothing that could reorder or hide text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisplayName(String);

impl DisplayName {
    /// Cleans a name as its platform gave it. It returns `None` if nothing visible is left.
    pub fn new(given: &str) -> Option<Self> {
        let visible: String = given.chars().filter(|&c| !is_layout_control(c)).collect();
        let one_line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = one_line.chars().take(MAX_NAME_LENGTH).collect();
        (!name.is_empty()).then_some(Self(name))
    }

    /// The name cut to `most` characters, for a list of many.
    fn shortened(&self, most: usize) -> Self {
        if self.0.chars().count() <= most {
            return self.clone();
        }
        Self(self.0.chars().take(most - 1).chain(['…']).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for DisplayName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A person, with their name if it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    pub user: UserId,
    pub name: Option<DisplayName>,
}

impl Named {
    /// The same person with a name that is short enough for a list of many.
    pub fn in_a_list(&self) -> Self {
        Self {
            user: self.user.clone(),
            name: self.name.as_ref().map(|it| it.shortened(LISTED_NAME_LENGTH)),
        }
    }
}

/// Whether `c` is a control character, an invisible filler or a mark that changes text direction.
fn is_layout_control(c: char) -> bool {
    let is_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    is_invisible(c) || is_filler || c.is_control() && !c.is_whitespace()
}

/// A player's choice of where the bot tells them that it is their turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Notify {
    #[default]
    Channel,
    #[strum(serialize = "dm")]
    DirectMessage,
    Off,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_name_is_one_short_visible_line() {
        let clean = |given: &str| DisplayName::new(given).map(|name| name.0);
        assert_eq!(clean(" Ann\n\u{2028}\u{202e}Lee\0 ").as_deref(), Some("Ann Lee"));
        assert_eq!(clean(&"é".repeat(100)), Some("é".repeat(32)));
        assert_eq!(clean("\u{200b} \u{2066}\u{3164}\u{ad}"), None);
    }
}

//! A community's settings as JSON, and back. A field that is missing or unknown has its default, so a
//! new setting needs no migration.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{Difficulty, Emoji, Language, Settings, Timeout, Timestamp};
use crate::rules::Variant;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    channels: Vec<String>,
    roles: Vec<String>,
    cooldown: Option<Duration>,
    variant: String,
    level: String,
    /// A timeout of zero is one that is off.
    timeout: Option<Duration>,
    timeout_set_at: i64,
    /// The emoji for X, O and the empty cell.
    emoji: [Option<String>; 3],
    language: Option<String>,
    hints_off: bool,
    has_engines: bool,
    notation: String,
    banned: Vec<String>,
    past_seasons: u16,
}

pub fn encode(settings: &Settings) -> Stored {
    let Settings { channels, roles, banned, emoji: Emoji { x, o, empty }, .. } = settings.clone();
    Stored {
        channels,
        roles,
        cooldown: settings.cooldown,
        variant: settings.variant.to_string(),
        level: settings.level.map_or("", Difficulty::key).into(),
        timeout: match settings.timeout {
            Timeout::HostDefault => None,
            Timeout::Off => Some(Duration::ZERO),
            Timeout::After(turn) => Some(turn),
        },
        timeout_set_at: settings.timeout_set_at.0,
        emoji: [x, o, empty],
        language: settings.language.map(|language| language.tag().into()),
        hints_off: settings.hints_off,
        has_engines: settings.has_engines,
        notation: settings.notation.to_string(),
        banned,
        past_seasons: settings.past_seasons,
    }
}

/// Reads stored settings. Damaged ones give the defaults, since they must neither stop a
/// community's games nor keep its admins from setting new ones.
pub fn decode(json: Option<&str>) -> Settings {
    let Some(json) = json else { return Settings::default() };
    let stored: Stored = serde_json::from_str(json).unwrap_or_else(|error| {
        tracing::error!("a community's stored settings are damaged, and are ignored: {error}");
        Stored::default()
    });
    let [x, o, empty] = stored.emoji;
    Settings {
        channels: stored.channels,
        roles: stored.roles,
        cooldown: stored.cooldown,
        variant: Variant::from_key(&stored.variant).unwrap_or_default(),
        level: Difficulty::named(&stored.level),
        timeout: match stored.timeout {
            None => Timeout::HostDefault,
            Some(Duration::ZERO) => Timeout::Off,
            Some(turn) => Timeout::After(turn),
        },
        timeout_set_at: Timestamp(stored.timeout_set_at),
        emoji: Emoji { x, o, empty },
        language: stored.language.as_deref().and_then(Language::of_locale),
        hints_off: stored.hints_off,
        has_engines: stored.has_engines,
        notation: stored.notation.parse().unwrap_or_default(),
        banned: stored.banned,
        past_seasons: stored.past_seasons,
    }
}

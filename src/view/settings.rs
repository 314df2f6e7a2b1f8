//! A community's settings, and a player's own.

use std::time::Duration;

use super::{Phrase, View};
use crate::command::Controls;
use crate::language::Language;
use crate::settings::{Emoji, Settings};

/// Lists the settings. `timeout` is the one in force, which may be the host's.
pub fn settings(settings: &Settings, timeout: Option<Duration>, controls: Controls) -> View {
    let switch = |on: bool| Phrase::new(if on { "setting-on" } else { "setting-off" });
    let time = |key: &'static str, span: Option<Duration>| match span {
        Some(span) => Phrase::new(key).text("value", humantime::format_duration(span)),
        None => Phrase::new(key).phrase("value", switch(false)),
    };
    let language = match settings.language {
        Some(language) => {
            Phrase::new("setting-language").text("value", Language::own_name(language))
        }
        None => Phrase::new("setting-language-auto"),
    };
    let mut lines = vec![
        Phrase::new("settings"),
        Phrase::new("setting-defaults")
            .text("variant", settings.variant)
            .text("level", settings.level.name()),
        time("setting-timeout", timeout),
        time("setting-cooldown", settings.cooldown),
        Phrase::new("setting-hints").phrase("value", switch(!settings.hints_off)),
        language,
    ];
    if controls == Controls::Buttons {
        let listed = |key: &'static str, is_empty: bool, fill: &dyn Fn(Phrase) -> Phrase| {
            let line = Phrase::new(key);
            if is_empty { line.phrase("value", Phrase::new("setting-all")) } else { fill(line) }
        };
        let Settings { channels, roles, emoji, .. } = settings;
        lines.extend([
            listed("setting-channels", channels.is_empty(), &|line| {
                line.channels("value", channels)
            }),
            listed("setting-roles", roles.is_empty(), &|line| line.roles("value", roles)),
            marks(Phrase::new("setting-marks"), emoji).text("empty", emoji.of(None).unwrap_or("·")),
        ]);
    }
    lines.push(Phrase::new("settings-change").command("help", "help admin"));
    lines.into()
}

pub(super) fn marks(phrase: Phrase, Emoji { x, o, .. }: &Emoji) -> Phrase {
    phrase.text("x", x.as_deref().unwrap_or("X")).text("o", o.as_deref().unwrap_or("O"))
}

/// Tells a manager that their server has the commands but not the bot, which `link` adds.
pub fn bot_missing(link: &str) -> Phrase {
    Phrase::new("bot-missing").text("link", link)
}

pub fn challenges_allowed(allowed: bool) -> Phrase {
    let key = if allowed { "challenges-on" } else { "challenges-off" };
    Phrase::new(key).command("undo", "challenges on")
}

//! A community's settings, and a player's own.

use std::time::Duration;

use url::Url;

use super::View;
use crate::chat::command::Controls;
use crate::i18n::Phrase;
use crate::model::{Edit, Emoji, Language, Named, Setting, Settings, Token};

/// Lists the settings, with the lines on the `others` that are kept apart. `timeout` is the one in force, which may
/// be the host's.
pub fn settings(
    settings: &Settings,
    timeout: Option<Duration>,
    others: Vec<Phrase>,
    controls: Controls,
) -> View {
    let mut shown = vec![
        Setting::Defaults,
        Setting::Timeout,
        Setting::Cooldown,
        Setting::Hints,
        Setting::Engines,
        Setting::Notation,
        Setting::Language,
    ];
    if controls == Controls::Buttons {
        shown.extend([Setting::Channels, Setting::Roles, Setting::Marks]);
    }
    if !settings.banned.is_empty() {
        shown.push(Setting::Bans);
    }
    let mut lines = vec![Phrase::new("settings")];
    lines.extend(shown.into_iter().map(|it| setting(it, settings, timeout)));
    lines.extend(others);
    lines.push(Phrase::new("settings-change").command("help", "help admin"));
    lines.into()
}

/// Says what `edit` has made of its setting, and whether that is any different.
pub fn changed(edit: &Edit, is_new: bool, settings: &Settings, timeout: Option<Duration>) -> View {
    let edited = match edit {
        Edit::Channels(_) => Setting::Channels,
        Edit::Roles(_) => Setting::Roles,
        Edit::Cooldown(_) => Setting::Cooldown,
        Edit::Variant(_) | Edit::Level(_) => Setting::Defaults,
        Edit::Timeout(_) => Setting::Timeout,
        Edit::Emoji(_) => Setting::Marks,
        Edit::Language(_) => Setting::Language,
        Edit::Hints(_) => Setting::Hints,
        Edit::Engines(_) => Setting::Engines,
        Edit::Notation(_) => Setting::Notation,
        Edit::Bans(_) => Setting::Bans,
    };
    after_edit(is_new, vec![setting(edited, settings, timeout)])
}

/// Shows the `lines` of one setting after an edit, and whether that has made it any different.
pub(super) fn after_edit(is_new: bool, lines: Vec<Phrase>) -> View {
    let key = if is_new { "settings-changed" } else { "settings-unchanged" };
    View { heading: Some(Phrase::new(key)), ..lines.into() }
}

pub fn setting(setting: Setting, settings: &Settings, timeout: Option<Duration>) -> Phrase {
    let time = |key: &'static str, span: Option<Duration>| match span {
        Some(span) => Phrase::new(key).text("value", humantime::format_duration(span)),
        None => Phrase::new(key).phrase("value", switch(false)),
    };
    let all = |key: &'static str| Phrase::new(key).phrase("value", Phrase::new("setting-all"));
    let Settings { channels, roles, emoji, .. } = settings;
    match setting {
        Setting::Defaults => Phrase::new("setting-defaults")
            .text("variant", settings.variant)
            .text("level", settings.level_for(settings.variant)),
        Setting::Timeout => time("setting-timeout", timeout),
        Setting::Cooldown => time("setting-cooldown", settings.cooldown),
        Setting::Hints => Phrase::new("setting-hints").phrase("value", switch(!settings.hints_off)),
        Setting::Engines => {
            Phrase::new("setting-engines").phrase("value", switch(settings.has_engines))
        }
        Setting::Notation => Phrase::new("setting-notation").text("value", settings.notation),
        Setting::Language => match settings.language {
            Some(language) => {
                Phrase::new("setting-language").text("value", Language::own_name(language))
            }
            None => Phrase::new("setting-language-auto"),
        },
        Setting::Channels if channels.is_empty() => all("setting-channels"),
        Setting::Channels => Phrase::new("setting-channels").channels("value", channels),
        Setting::Roles if roles.is_empty() => all("setting-roles"),
        Setting::Roles => Phrase::new("setting-roles").roles("value", roles),
        Setting::Marks => {
            marks(Phrase::new("setting-marks"), emoji).text("empty", emoji.of(None).unwrap_or("·"))
        }
        Setting::Bans => Phrase::new("setting-banned").text("count", settings.banned.len()),
    }
}

/// The new token with which a community's results are read from the web API.
pub fn results_token(token: &Token, url: &Url) -> View {
    let usage = Phrase::new("results-how").url("link", &format!("{url}api/v1/results"));
    vec![Phrase::new("results-token").text("token", &token.0), Phrase::new("token-terms"), usage]
        .into()
}

pub fn results_setting(is_on: bool) -> Phrase {
    Phrase::new("setting-results").phrase("value", switch(is_on))
}

fn switch(is_on: bool) -> Phrase {
    Phrase::new(if is_on { "setting-on" } else { "setting-off" })
}

pub fn banned(person: &Named, is_banned: bool) -> Phrase {
    Phrase::new(if is_banned { "ban-added" } else { "ban-removed" }).named("player", person)
}

pub(super) fn marks(phrase: Phrase, Emoji { x, o, .. }: &Emoji) -> Phrase {
    phrase.text("x", x.as_deref().unwrap_or("X")).text("o", o.as_deref().unwrap_or("O"))
}

/// Tells a manager that their server has the commands but not the bot, which `link` adds.
pub fn bot_missing(link: &str) -> Phrase {
    Phrase::new("bot-missing").url("link", link)
}

pub fn challenges_allowed(person: Option<&Named>, is_allowed: bool) -> Phrase {
    match (person, is_allowed) {
        (Some(person), true) => Phrase::new("challenges-on-for").named("player", person),
        (Some(person), false) => Phrase::new("challenges-off-for").named("player", person),
        (None, true) => Phrase::new("challenges-on"),
        (None, false) => Phrase::new("challenges-off").command("undo", "challenges on"),
    }
}

//! The command tables as Discord's `/ttt`, `/ttt-admin`, `/ttt-tournament` and `/ttt-engine`.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, InstallationContext, InteractionContext,
    Permissions,
};

use crate::chat::command::{Controls, GROUPS, Group, Kind, OptionSpec, PLAY, Spec};
use crate::chat::view;
use crate::frontend::discord::message::clipped;
use crate::frontend::discord::message::markdown::Markdown;
use crate::i18n::{Phrase, Phrasebook};
use crate::model::Language;

/// Every locale that Discord has. It refuses a command that names any other.
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];
const MAX_DESCRIPTION: usize = 100;
/// The kinds of channel in which a command can be typed, or whose threads or channels follow them.
const PLAYABLE: [ChannelType; 9] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::NewsThread,
    ChannelType::PublicThread,
    ChannelType::PrivateThread,
    ChannelType::Stage,
    ChannelType::Forum,
    ChannelType::Category,
];

/// The number of those kinds, from the first, that take messages themselves.
const WRITABLE: usize = 7;

/// The commands as Discord takes them. It refuses `user_install` unless the application has it enabled.
pub fn commands(phrasebook: &Phrasebook, user_install: bool) -> [Value; 4] {
    let [mut play, mut admin, mut tournament, mut engine] = GROUPS.map(group);
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    for in_servers in [&mut admin, &mut tournament, &mut engine] {
        in_servers["integration_types"] = json!(installs);
        in_servers["contexts"] = json!(contexts);
    }
    admin["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
    contexts.push(InteractionContext::BotDm);
    if user_install {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    play["integration_types"] = json!(installs);
    play["contexts"] = json!(contexts);

    let mut commands = [play, admin, tournament, engine];
    // English goes last, since until then each description holds its key.
    for language in Language::all().skip(1).chain([Language::default()]) {
        let words = phrasebook.words_for_now(language);
        let say = |key: &str| words.say(&Phrase::new(key.to_owned()), &Markdown::TEXT);
        commands.iter_mut().for_each(|command| describe(command, language, &say));
    }
    commands
}

/// Whether a registered command is not this program's, such as another's or an Activity's Entry Point.
pub fn is_foreign(command: &Value) -> bool {
    let is_slash_command =
        command.get("type").is_none_or(|kind| *kind == json!(CommandType::ChatInput));
    !is_slash_command || GROUPS.iter().all(|group| command["name"] != group.name)
}

pub fn has_any(registered: &[Value]) -> bool {
    registered.iter().any(|command| command["name"] == PLAY.name)
}

/// This version's commands that are not among `registered`, each as it is typed.
pub fn missing_from(registered: &[Value]) -> Vec<String> {
    let mut missing = Vec::new();
    for group in GROUPS {
        let command = registered.iter().find(|command| command["name"] == group.name);
        let subcommands = command.and_then(|command| command["options"].as_array());
        for spec in group.commands(Controls::Buttons) {
            if !subcommands.into_iter().flatten().any(|known| known["name"] == spec.name) {
                missing.push(format!("/{} {}", group.name, spec.name));
            }
        }
    }
    missing
}

fn describe(node: &mut Value, language: Language, say: &dyn Fn(&str) -> String) {
    let text = clipped(say(node["description"].as_str().unwrap_or_default()), MAX_DESCRIPTION);
    if language == Language::default() {
        node["description"] = text.into();
    } else {
        for locale in LOCALES.into_iter().filter(|at| Language::of_locale(at) == Some(language)) {
            node["description_localizations"][locale] = text.as_str().into();
        }
    }
    for option in node.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
        describe(option, language, say);
    }
}

fn group(group: &Group) -> Value {
    let subcommand = |spec: &Spec| {
        json!({
            "type": CommandOptionType::SubCommand,
            "name": spec.name,
            "description": view::describe_command(group, spec).key,
            "options": spec.options().map(option).collect::<Vec<_>>(),
        })
    };
    json!({
        "name": group.name,
        "description": view::describe_group(group).key,
        "options": group.commands(Controls::Buttons).map(subcommand).collect::<Vec<_>>(),
    })
}

fn option(spec: &OptionSpec) -> Value {
    let kind = match spec.kind {
        Kind::Integer => CommandOptionType::Integer,
        Kind::Person => CommandOptionType::User,
        Kind::Channel | Kind::WritableChannel => CommandOptionType::Channel,
        Kind::Role => CommandOptionType::Role,
        _ => CommandOptionType::String,
    };
    let mut option = json!({
        "type": kind,
        "name": spec.name,
        "description": view::describe_option(spec).key,
        "required": spec.required,
    });
    let choice = |value: &'static str| match (&spec.kind, Language::of_locale(value)) {
        (Kind::Language, Some(language)) => json!({ "name": language.own_name(), "value": value }),
        _ => json!({ "name": value, "value": value }),
    };
    match spec.kind {
        Kind::Variant | Kind::Zone | Kind::Clock | Kind::Game | Kind::Engine => {
            option["autocomplete"] = true.into()
        }
        Kind::WritableChannel => option["channel_types"] = json!(PLAYABLE[..WRITABLE]),
        Kind::Channel => option["channel_types"] = json!(PLAYABLE),
        Kind::Choice(_) | Kind::Language | Kind::Level | Kind::Format => {
            option["choices"] = spec.choices().into_iter().map(choice).collect();
        }
        _ => {}
    }
    option
}

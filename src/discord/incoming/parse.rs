//! Reads a gateway event as an interaction.

use serde::Deserialize;
use serenity::all::{
    self as model, ApplicationId, CommandData, CommandDataOptionValue, Event, InteractionId, UserId,
};
use tokio::time::Instant;

use super::origin::{Origin, origin_of};
use crate::command::{ADMIN, Argument, Arguments, Command, Controls, Misread, Opponent, PLAY};
use crate::discord::button_id;
use crate::discord::interaction::{Asked, Interaction, Ticket, Unusable};
use crate::language::Language;
use crate::player;

/// Returns `None` for an event that wants no reply.
pub fn interaction(event: Event) -> Option<Interaction> {
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            let Bare { id, application_id, token } = serde_json::from_value(event.value).ok()?;
            return Some(Interaction {
                ticket: Ticket { id, application: application_id, token, received: Instant::now() },
                pressed: None,
                may_attach: false,
                language: Language::default(),
                asked: Asked::Request(Err(Unusable::Unreadable)),
            });
        }
        _ => return None,
    };
    let (origin, asked, pressed): (Origin, _, _) = match &interaction {
        model::Interaction::Command(slash) => {
            let origin = origin_of!(slash);
            let command = slash_command(&slash.data, slash.application_id);
            let request = command.map(|command| origin.request(command)).map_err(Unusable::Misread);
            (origin, Asked::Request(request), None)
        }
        model::Interaction::Component(press) => {
            let origin = origin_of!(press);
            let button = button_id::decode(&press.data.custom_id).ok_or(Unusable::UnknownButton);
            let request = button.map(|button| origin.request(Command::Press(button)));
            (origin, Asked::Request(request), Some(press.message.id))
        }
        model::Interaction::Autocomplete(typing) => {
            let typed = typing.data.autocomplete().map_or("", |option| option.value);
            (origin_of!(typing), Asked::Suggestions(typed.into()), None)
        }
        _ => return None,
    };
    Some(Interaction {
        ticket: Ticket {
            id: interaction.id(),
            application: interaction.application_id(),
            token: interaction.token().into(),
            received: Instant::now(),
        },
        pressed,
        may_attach: origin.app_permissions.attach_files(),
        language: origin.language(),
        asked,
    })
}

/// The fields of an interaction that it takes to apologise to it.
#[derive(Deserialize)]
struct Bare {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
}

fn slash_command(data: &CommandData, bot: ApplicationId) -> Result<Command, Misread> {
    let group = [&PLAY, &ADMIN].into_iter().find(|group| group.name == data.name);
    let unknown = || Misread::UnknownCommand { given: data.name.clone(), admin: false };
    let (group, subcommand) = group.zip(data.options.first()).ok_or_else(unknown)?;
    let options = match &subcommand.value {
        CommandDataOptionValue::SubCommand(options) => options.as_slice(),
        _ => &[],
    };
    let given = options.iter().filter_map(|option| {
        let value = match &option.value {
            CommandDataOptionValue::Integer(number) => Argument::Integer(*number),
            CommandDataOptionValue::String(text) => Argument::Text(text.clone()),
            CommandDataOptionValue::User(user) => Argument::Opponent(opponent(*user, data, bot)),
            CommandDataOptionValue::Channel(id) => Argument::Text(id.to_string()),
            CommandDataOptionValue::Role(id) => Argument::Text(id.to_string()),
            _ => return None,
        };
        Some((option.name.clone(), value))
    });
    (group.find(&subcommand.name, Controls::Buttons)?.build)(&Arguments(given.collect()))
}

fn opponent(user: UserId, data: &CommandData, bot: ApplicationId) -> Opponent {
    // A bot's user has the id of its application.
    if user.get() == bot.get() {
        Opponent::ThisBot
    } else if data.resolved.users.get(&user).is_some_and(|user| user.bot) {
        Opponent::OtherBot
    } else {
        Opponent::Person(player::UserId(user.to_string()))
    }
}

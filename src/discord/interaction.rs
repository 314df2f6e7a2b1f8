//! A gateway event as a request.

use serde::Deserialize;
use serenity::all::{
    ApplicationId, CommandData, CommandDataOptionValue, ComponentInteraction, Event, Interaction,
    InteractionId, MessageId, Permissions, UserId,
};
use tokio::time::Instant;

use super::api::Ticket;
use super::button_id;
use super::message::LargeBoards;
use super::origin::{Origin, origin_of};
use crate::command::{ADMIN, Argument, Arguments, Command, Controls, Misread, Opponent, PLAY};
use crate::game;
use crate::language::Language;
use crate::service::Request;

pub struct Incoming {
    pub ticket: Ticket,
    /// The message whose button was pressed.
    pub pressed: Option<MessageId>,
    pub large_boards: LargeBoards,
    /// Whether the bot may act in the channel by itself. Answers need no permission.
    pub sees_channel: bool,
    /// For answers that never reach the service.
    pub language: Language,
    pub asked: Asked,
}

#[expect(clippy::large_enum_variant, reason = "nearly every event is the large kind")]
pub enum Asked {
    Request(Result<Request, Unusable>),
    /// Variants that begin with what has been typed so far.
    Suggestions(String),
}

pub enum Unusable {
    Misread(Misread),
    UnknownButton,
    /// serenity could not parse the event.
    Unreadable,
}

/// `None` for an event that wants no answer.
pub fn read(event: Event) -> Option<Incoming> {
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            let Bare { id, application_id, token } = serde_json::from_value(event.value).ok()?;
            return Some(Incoming {
                ticket: Ticket { id, application: application_id, token, received: Instant::now() },
                pressed: None,
                large_boards: LargeBoards::Text,
                sees_channel: false,
                language: Language::default(),
                asked: Asked::Request(Err(Unusable::Unreadable)),
            });
        }
        _ => return None,
    };
    let (origin, asked, pressed): (Origin, _, _) = match &interaction {
        Interaction::Command(slash) => {
            let origin = origin_of!(slash);
            let command = slash_command(&slash.data, slash.application_id);
            let request = command.map(|command| origin.request(command)).map_err(Unusable::Misread);
            (origin, Asked::Request(request), None)
        }
        Interaction::Component(press) => {
            let origin = origin_of!(press);
            let request = press_command(press).map(|command| origin.request(command));
            (origin, Asked::Request(request), Some(press.message.id))
        }
        Interaction::Autocomplete(typing) => {
            let typed = typing.data.autocomplete().map_or("", |option| option.value);
            (origin_of!(typing), Asked::Suggestions(typed.into()), None)
        }
        _ => return None,
    };
    let allowed = interaction.app_permissions().unwrap_or(Permissions::all());
    Some(Incoming {
        ticket: Ticket {
            id: interaction.id(),
            application: interaction.application_id(),
            token: interaction.token().into(),
            received: Instant::now(),
        },
        pressed,
        large_boards: if allowed.attach_files() { LargeBoards::Picture } else { LargeBoards::Text },
        // Discord reports no such permission in a direct message, where it always holds.
        sees_channel: !origin.is_guest() && (allowed.view_channel() || origin.guild.is_none()),
        language: origin.language(),
        asked,
    })
}

fn press_command(press: &ComponentInteraction) -> Result<Command, Unusable> {
    let button = button_id::decode(&press.data.custom_id).ok_or(Unusable::UnknownButton)?;
    Ok(Command::Press { button, on: Some(game::MessageId(press.message.id.to_string())) })
}

/// Enough of an interaction to apologise to it.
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
        Opponent::Person(game::UserId(user.to_string()))
    }
}

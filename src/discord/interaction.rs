//! A gateway event as a request.

use serde::Deserialize;
use serenity::all::{
    ApplicationId, ChannelId, CommandData, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, Event, GuildId, Interaction, InteractionContext, InteractionId,
    MessageId, Permissions, UserId,
};
use tokio::time::Instant;

use super::api::Ticket;
use super::message::LargeBoards;
use super::{button_id, platform, registration};
use crate::command::{Argument, Arguments, Command, Misread, Opponent, Spec};
use crate::game::{self, EventId, Place};
use crate::service::Request;

pub struct Incoming {
    pub ticket: Ticket,
    /// The message whose button was pressed.
    pub pressed: Option<MessageId>,
    pub large_boards: LargeBoards,
    /// Whether the bot may act in the channel by itself. Answers need no permission.
    pub sees_channel: bool,
    pub asked: Asked,
}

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
                asked: Asked::Request(Err(Unusable::Unreadable)),
            });
        }
        _ => return None,
    };
    let (asked, pressed) = match &interaction {
        Interaction::Command(slash) => (Asked::Request(slash_request(slash)), None),
        Interaction::Component(press) => {
            (Asked::Request(press_request(press)), Some(press.message.id))
        }
        Interaction::Autocomplete(typing) => {
            let typed = typing.data.autocomplete().map_or("", |option| option.value);
            (Asked::Suggestions(typed.into()), None)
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
        sees_channel: allowed.view_channel() || interaction.guild_id().is_none(),
        asked,
    })
}

fn slash_request(slash: &CommandInteraction) -> Result<Request, Unusable> {
    let command = slash_command(&slash.data, slash.application_id).map_err(Unusable::Misread)?;
    let &CommandInteraction { id, guild_id: guild, channel_id: channel, context, .. } = slash;
    Ok(Origin { id, user: slash.user.id, guild, channel, context }.request(command))
}

fn press_request(press: &ComponentInteraction) -> Result<Request, Unusable> {
    let button = button_id::decode(&press.data.custom_id).ok_or(Unusable::UnknownButton)?;
    let on = Some(game::MessageId(press.message.id.to_string()));
    let &ComponentInteraction { id, guild_id: guild, channel_id: channel, context, .. } = press;
    Ok(Origin { id, user: press.user.id, guild, channel, context }
        .request(Command::Press { button, on }))
}

/// Enough of an interaction to apologise to it.
#[derive(Deserialize)]
struct Bare {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
}

struct Origin {
    id: InteractionId,
    user: UserId,
    guild: Option<GuildId>,
    channel: ChannelId,
    context: Option<InteractionContext>,
}

impl Origin {
    fn request(self, command: Command) -> Request {
        Request {
            who: game::UserId(self.user.to_string()),
            place: Place {
                platform: platform(),
                community: self.guild.map(|guild| guild.to_string()),
                channel: self.channel.to_string(),
                // Discord's own rule. Direct messages go to shard 0.
                shard_key: self.guild.map_or(0, |guild| (guild.get() >> 22).cast_signed()),
            },
            has_company: self.guild.is_some()
                || self.context == Some(InteractionContext::PrivateChannel),
            event: Some(EventId(self.id.to_string())),
            command,
        }
    }
}

fn slash_command(data: &CommandData, bot: ApplicationId) -> Result<Command, Misread> {
    let subcommand = data.options.first().filter(|_| data.name == registration::COMMAND);
    let subcommand = subcommand.ok_or_else(|| Misread::UnknownCommand(data.name.clone()))?;
    let options = match &subcommand.value {
        CommandDataOptionValue::SubCommand(options) => options.as_slice(),
        _ => &[],
    };
    let given = options.iter().filter_map(|option| {
        let value = match &option.value {
            CommandDataOptionValue::Integer(number) => Argument::Integer(*number),
            CommandDataOptionValue::String(text) => Argument::Text(text.clone()),
            CommandDataOptionValue::User(user) => Argument::Opponent(opponent(*user, data, bot)),
            _ => return None,
        };
        Some((option.name.clone(), value))
    });
    (Spec::named(&subcommand.name)?.build)(&Arguments(given.collect()))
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

//! A gateway event as a request.

use serde::Deserialize;
use serenity::all::{
    ApplicationId, ChannelId, CommandData, CommandDataOptionValue, Event, GuildId, Interaction,
    InteractionContext, InteractionId, MessageId, UserId,
};
use tokio::time::Instant;

use super::api::Ticket;
use super::{button_id, platform, registration};
use crate::command::{Argument, Arguments, Command, Misread, Opponent, Spec};
use crate::game::{self, EventId, Place};
use crate::service::Request;

pub struct Incoming {
    pub ticket: Ticket,
    /// The message whose button was pressed.
    pub pressed: Option<MessageId>,
    pub request: Result<Request, Unusable>,
}

pub enum Unusable {
    Misread(Misread),
    UnknownButton,
    /// serenity could not parse the event.
    Unreadable,
}

/// `None` for an event that wants no answer.
pub fn read(event: Event) -> Option<Incoming> {
    let ticket = |id: InteractionId, application: ApplicationId, token: String| Ticket {
        id,
        application,
        token,
        received: Instant::now(),
    };
    let interaction = match event {
        Event::InteractionCreate(event) => event.interaction,
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            let Bare { id, application_id, token } = serde_json::from_value(event.value).ok()?;
            let ticket = ticket(id, application_id, token);
            return Some(Incoming { ticket, pressed: None, request: Err(Unusable::Unreadable) });
        }
        _ => return None,
    };
    match interaction {
        Interaction::Command(slash) => {
            let command =
                slash_command(&slash.data, slash.application_id).map_err(Unusable::Misread);
            let origin = Origin {
                id: slash.id,
                user: slash.user.id,
                guild: slash.guild_id,
                channel: slash.channel_id,
                context: slash.context,
            };
            let ticket = ticket(slash.id, slash.application_id, slash.token);
            Some(Incoming {
                ticket,
                pressed: None,
                request: command.map(|command| origin.request(command)),
            })
        }
        Interaction::Component(press) => {
            let on = Some(game::MessageId(press.message.id.to_string()));
            let button = button_id::decode(&press.data.custom_id).ok_or(Unusable::UnknownButton);
            let origin = Origin {
                id: press.id,
                user: press.user.id,
                guild: press.guild_id,
                channel: press.channel_id,
                context: press.context,
            };
            Some(Incoming {
                ticket: ticket(press.id, press.application_id, press.token),
                pressed: Some(press.message.id),
                request: button.map(|button| origin.request(Command::Press { button, on })),
            })
        }
        _ => None,
    }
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

//! Reads the event INTERACTION_CREATE.

use serde_json::Value;
use serenity::all::{ApplicationId, CommandOptionType, GuildId, InteractionType, UserId};
use tokio::time::Instant;

use super::origin::{self, Origin};
use crate::chat::command::{
    Argument, Arguments, Controls, GROUPS, Invocation, Mention, ParseError, Topic,
};
use crate::chat::{Request, Typing};
use crate::frontend::discord::button_id;
use crate::frontend::discord::fields::{Fields, Unreadable};
use crate::frontend::discord::interaction::{Asked, Incoming, Interaction, Ticket, Unusable};
use crate::model::{DisplayName, Refusal, player};
use crate::service::Service;

/// The path of a command's options, which are those of its subcommand.
const OPTIONS: &str = "data.options.0.options";

/// Whether the interaction is for a command that another program has registered with the application.
pub fn is_foreign(fields: Fields<'_>) -> bool {
    fields
        .optional::<&str>("data.name")
        .is_some_and(|name| GROUPS.iter().all(|group| group.name != name))
}

/// Fails only if the interaction cannot even be apologised to. `lacks_bot` says whether the bot is
/// known to be no member of a server.
pub fn interaction(
    service: &Service,
    fields: Fields<'_>,
    lacks_bot: impl FnOnce(GuildId) -> bool,
) -> Result<Interaction, Unreadable> {
    let ticket = Ticket {
        id: fields.required("id")?,
        application: fields.required("application_id")?,
        token: fields.required("token")?,
        received: Instant::now(),
    };
    let kind = fields.optional("type");
    let is_press = kind == Some(InteractionType::Component);
    let asked = match kind {
        Some(InteractionType::Autocomplete) => Asked::Suggestions(typing(fields)?),
        _ => Asked::Request(incoming(service, fields, kind, &ticket, lacks_bot)),
    };
    Ok(Interaction {
        ticket,
        pressed: is_press.then(|| fields.optional("message.id")).flatten(),
        may_attach: origin::app_permissions(fields).attach_files(),
        language: origin::senders_language(fields),
        asked,
    })
}

fn incoming(
    service: &Service,
    fields: Fields<'_>,
    kind: Option<InteractionType>,
    ticket: &Ticket,
    lacks_bot: impl FnOnce(GuildId) -> bool,
) -> Result<Incoming, Unusable> {
    let origin = Origin::read(fields)?;
    service.admission.admit(&origin.sender()).map_err(Unusable::Refused)?;
    let request = match kind {
        Some(InteractionType::Command) => {
            let command = slash_command(fields, ticket.application)?;
            let other = fields.items(OPTIONS)?.iter().find_map(|option| user_in(fields, option));
            Request {
                others_name: other.and_then(|user| resolved_name(fields, user)),
                others_roles: other.and_then(|user| origin.roles(&member_path(user))),
                ..origin.request(ticket.id, command)
            }
        }
        Some(InteractionType::Component) => {
            let button = button_id::decode(fields.required("data.custom_id")?);
            origin
                .request(ticket.id, button.ok_or(Unusable::Refused(Refusal::UnknownButton))?.into())
        }
        _ => return Err(fields.unreadable("type").into()),
    };
    Ok(Incoming {
        request,
        is_private_thread: origin.is_private_thread,
        thread_parent: origin.thread_parent(),
        lacks_bot: origin.community().is_some_and(lacks_bot),
    })
}

fn slash_command(fields: Fields<'_>, bot: ApplicationId) -> Result<Invocation, Unusable> {
    let name: &str = fields.required("data.name")?;
    let group = GROUPS.into_iter().find(|group| group.name == name);
    let unknown = || ParseError::UnknownCommand { given: name.into(), page: Topic::Commands };
    let (group, subcommand) =
        group.zip(fields.nullable("data.options.0.name")?).ok_or_else(unknown)?;
    let mut given = Vec::new();
    for option in fields.items(OPTIONS)? {
        given.push((fields.required(&format!("{option}.name"))?, argument(fields, &option, bot)?));
    }
    Ok(group.invoke(group.find(subcommand, Controls::Buttons)?, &Arguments(given))?)
}

fn argument(fields: Fields<'_>, option: &str, bot: ApplicationId) -> Result<Argument, Unreadable> {
    let path = format!("{option}.value");
    if let Some(user) = user_in(fields, option) {
        return Ok(Argument::Mention(opponent(fields, user, bot)));
    }
    match fields.required(&path)? {
        Value::String(text) => Ok(Argument::Text(text)),
        _ => fields.required(&path).map(Argument::Integer),
    }
}

/// The person whom an option names, if it is of that kind.
fn user_in(fields: Fields<'_>, option: &str) -> Option<UserId> {
    let kind: CommandOptionType = fields.optional(&format!("{option}.type"))?;
    (kind == CommandOptionType::User).then(|| fields.optional(&format!("{option}.value")))?
}

fn opponent(fields: Fields<'_>, user: UserId, bot: ApplicationId) -> Mention {
    // A bot's user has the id of its application.
    if user.get() == bot.get() {
        Mention::ThisBot
    } else if fields.optional(&format!("data.resolved.users.{user}.bot")) == Some(true) {
        Mention::OtherBot
    } else {
        Mention::Person(player::UserId(user.to_string()))
    }
}

fn resolved_name(fields: Fields<'_>, user: UserId) -> Option<DisplayName> {
    origin::display_name(fields, &member_path(user), &format!("data.resolved.users.{user}"))
}

fn member_path(user: UserId) -> String {
    format!("data.resolved.members.{user}")
}

/// Reads the option that is being typed into.
fn typing(fields: Fields<'_>) -> Result<Typing, Unreadable> {
    let is_focused = |option: &String| fields.optional(&format!("{option}.focused")) == Some(true);
    let focused = fields.items(OPTIONS).unwrap_or_default().into_iter().find(is_focused);
    let read = |field: &str| fields.optional(&format!("{}.{field}", focused.as_ref()?));
    let origin = Origin::read(fields)?;
    Ok(Typing {
        player: origin.sender(),
        community: origin.community().map(|guild| guild.to_string()),
        command: fields.optional("data.options.0.name").unwrap_or_default(),
        option: read("name").unwrap_or_default(),
        typed: read("value").unwrap_or_default(),
    })
}

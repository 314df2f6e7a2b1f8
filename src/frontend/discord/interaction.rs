//! An interaction as the bot understands it: what is asked, and what it takes to reply.

use serenity::all::{ApplicationId, ChannelId, InteractionId, MessageId};
use tokio::time::Instant;

use super::fields::Unreadable;
use crate::chat::command::ParseError;
use crate::chat::{Request, Typing};
use crate::model::{Language, Refusal};

pub struct Interaction {
    pub ticket: Ticket,
    /// The message whose button was pressed.
    pub pressed: Option<MessageId>,
    /// Whether the reply may have a picture.
    pub may_attach: bool,
    /// The language of a reply that never reaches the service.
    pub language: Language,
    pub asked: Asked,
}

/// The credentials with which one interaction is answered.
pub struct Ticket {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub received: Instant,
}

#[expect(clippy::large_enum_variant, reason = "nearly every event is the large kind")]
pub enum Asked {
    Request(Result<Incoming, Unusable>),
    /// The values of an option that go with what has been typed into it so far.
    Suggestions(Typing),
}

/// A request, with what only this front end needs to know of its place.
pub struct Incoming {
    pub request: Request,
    /// The channel that the place belongs to, if it is a thread.
    pub thread_parent: Option<ChannelId>,
    /// Whether the server has installed the commands without the bot.
    pub lacks_bot: bool,
    /// Whether the place is a private thread, where commands arrive even if the bot is no member.
    pub is_private_thread: bool,
}

/// Why an interaction makes no request.
pub enum Unusable {
    ParseError(ParseError),
    Refused(Refusal),
    Unreadable(Unreadable),
}

impl From<ParseError> for Unusable {
    fn from(parse_error: ParseError) -> Self {
        Self::ParseError(parse_error)
    }
}

impl From<Unreadable> for Unusable {
    fn from(unreadable: Unreadable) -> Self {
        Self::Unreadable(unreadable)
    }
}

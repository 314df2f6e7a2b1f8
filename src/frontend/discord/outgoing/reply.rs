//! The calls that put one reply on Discord, from the cheapest to the last resort.

use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::{MessageFlags, MessageId};

use crate::frontend::discord::interaction::Ticket;
use crate::frontend::discord::message::Message;
use crate::frontend::discord::rest::error::{ALREADY_ACKNOWLEDGED, UNKNOWN_MESSAGE};
use crate::frontend::discord::rest::{Api, Callback, RestError};

/// The longest that an edit may take and still be trusted not to have undone a later one. A person
/// needs longer than this to see a board and answer it.
const PROMPT: Duration = Duration::from_millis(500);

/// Sends the reply to one interaction.
pub struct Replier<'a> {
    pub api: &'a Api,
    pub ticket: &'a Ticket,
    pub pressed: Option<MessageId>,
    /// Whether the pressed message is a private page, which the reply replaces.
    pub replaces_pressed: bool,
    /// Whether the interaction was deferred privately, or `None` if it was not deferred.
    pub deferred_privately: Option<bool>,
}

/// The message in which a reply ended up.
pub enum Sent {
    /// It promptly replaced the message that was pressed.
    InPlace,
    /// It is in this message, which is new or was edited late.
    In(MessageId),
    /// It is in a new message whose id is not known. The first press on it will tell.
    Unidentified,
}

impl Replier<'_> {
    /// Replies in one call, if all goes well.
    pub async fn reply(&self, message: &Message) -> Result<Sent, RestError> {
        if let Some(deferred_privately) = self.deferred_privately {
            return Box::pin(self.reply_late(message, deferred_privately)).await;
        }
        if self.edits_pressed(message) {
            match self.callback(Callback::Update, message).await {
                // The message was deleted just after the press.
                Err(error) if error.code() == Some(UNKNOWN_MESSAGE) => {}
                sent => return sent,
            }
        }
        self.callback(Callback::NewMessage, message).await
    }

    /// Says that the reply is coming. For a command, this fixes who will see it.
    pub async fn defer(&self, private: bool) -> Result<(), RestError> {
        if self.pressed.is_some() {
            return self.api.acknowledge(self.ticket, Callback::DeferredUpdate, None).await;
        }
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.api.acknowledge(self.ticket, Callback::DeferredMessage, data).await
    }

    /// Replies to an interaction that was deferred.
    async fn reply_late(
        &self,
        message: &Message,
        deferred_privately: bool,
    ) -> Result<Sent, RestError> {
        let Self { api, ticket, .. } = *self;
        let id = match self.pressed {
            Some(_) if !self.edits_pressed(message) => api.follow_up(ticket, message).await?,
            // An edit can neither change who sees a message nor notify anybody.
            None if message.is_private() != deferred_privately || message.pings() => {
                api.delete_original(ticket).await.or_else(RestError::unless_gone)?;
                api.follow_up(ticket, message).await?
            }
            _ => api.edit_original(ticket, message).await?,
        };
        Ok(Sent::In(id))
    }

    fn edits_pressed(&self, message: &Message) -> bool {
        self.pressed.is_some() && (self.replaces_pressed || !message.is_private())
    }

    async fn callback(&self, kind: Callback, message: &Message) -> Result<Sent, RestError> {
        let in_place = matches!(kind, Callback::Update);
        let wants_id = !in_place && !message.is_private();
        let began = Instant::now();
        let doubt = match self.api.callback(self.ticket, kind, message, wants_id).await {
            Ok(Some(id)) if wants_id => return Ok(Sent::In(id)),
            Ok(_) => None,
            // An earlier attempt got through after all.
            Err(error) if error.maybe_done && error.code() == Some(ALREADY_ACKNOWLEDGED) => None,
            Err(error) if error.maybe_done && wants_id => Some(error),
            Err(error) => return Err(error),
        };
        if !wants_id {
            return Ok(match self.pressed {
                Some(_) if in_place && began.elapsed() < PROMPT => Sent::InPlace,
                Some(pressed) if in_place => Sent::In(pressed),
                _ => Sent::Unidentified,
            });
        }
        // Asking for the message gives its id, and settles any doubt about whether there is one.
        match (Box::pin(self.api.original(self.ticket)).await, doubt) {
            (Ok(id), _) => Ok(Sent::In(id)),
            (Err(_), None) => Ok(Sent::Unidentified),
            (Err(asking), Some(error)) => {
                Err(RestError { maybe_done: asking.cause.is_transient(), ..error })
            }
        }
    }
}

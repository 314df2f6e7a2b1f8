//! The ways to get one answer onto Discord, from the cheapest to the last resort.

use serde_json::json;
use serenity::all::{ChannelId, MessageFlags, MessageId};

use super::api::{Callback, Ticket};
use super::message::Message;
use super::rest::Rest;
use super::rest_error::{ALREADY_ACKNOWLEDGED, RestError, UNKNOWN_MESSAGE};

pub struct Delivery<'a> {
    pub rest: &'a Rest,
    pub ticket: &'a Ticket,
    pub pressed: Option<MessageId>,
    pub sees_channel: bool,
    /// Whether the pressed message is a private page, which the next one replaces.
    pub turns_page: bool,
}

/// Where an answer went.
pub enum Landed {
    /// Into the message that was pressed.
    InPlace,
    /// The same, but so late that the game may have moved on.
    Late(MessageId),
    /// Into a new message.
    At(MessageId),
    /// Into a new message whose id is not known. The first press on it will tell.
    Unknown,
}

type Sent = Result<Landed, RestError>;

impl Delivery<'_> {
    /// Answers in one call, if all goes well.
    pub async fn answer(&self, message: &Message) -> Sent {
        if self.pressed.is_some() && (self.turns_page || !message.is_private()) {
            let edit = message.is_private().then(|| message.as_edit());
            match self.first_answer(Callback::Update, edit.as_ref().unwrap_or(message)).await {
                // The board was deleted under the player's finger.
                Err(error) if error.code() == Some(UNKNOWN_MESSAGE) => {}
                sent => return sent,
            }
        }
        self.first_answer(Callback::NewMessage, message).await
    }

    /// Says that the answer is coming. For a command, this fixes who will see it.
    pub async fn defer(&self, private: bool) -> Result<(), RestError> {
        let (kind, data) = match self.pressed {
            Some(_) => (Callback::DeferredUpdate, None),
            None => (
                Callback::DeferredMessage,
                private.then(|| json!({ "flags": MessageFlags::EPHEMERAL })),
            ),
        };
        self.rest.acknowledge(self.ticket, kind, data).await
    }

    pub async fn answer_late(&self, message: &Message, deferred_privately: bool) -> Sent {
        let Self { rest, ticket, pressed, .. } = *self;
        match pressed {
            Some(_) if self.turns_page || !message.is_private() => {
                rest.edit_original(ticket, &message.as_edit()).await.map(Landed::Late)
            }
            Some(_) => rest.follow_up(ticket, message).await.map(Landed::At),
            // An edit can neither change who sees a message nor notify anybody.
            None if message.is_private() != deferred_privately || message.pings() => {
                rest.delete_original(ticket).await.or_else(RestError::unless_gone)?;
                rest.follow_up(ticket, message).await.map(Landed::At)
            }
            None => rest.edit_original(ticket, &message.as_edit()).await.map(Landed::At),
        }
    }

    /// For when the interaction can no longer be answered: its move has been made all the same.
    pub async fn show_in_channel(&self, channel: ChannelId, message: &Message) -> Sent {
        if let Some(pressed) = self.pressed {
            match self.rest.edit(channel, pressed, message).await {
                Err(error) if error.code() == Some(UNKNOWN_MESSAGE) => {}
                edited => return edited.map(Landed::Late),
            }
        }
        self.rest.post(channel, message).await.map(Landed::At)
    }

    async fn first_answer(&self, kind: Callback, message: &Message) -> Sent {
        let in_place = matches!(kind, Callback::Update);
        let want_id = !in_place && !message.is_private();
        let error = match self.rest.callback(self.ticket, kind, message, want_id).await {
            Ok(Some(id)) if want_id => return Ok(Landed::At(id)),
            Ok(_) => None,
            // An earlier attempt got through after all.
            Err(error) if error.maybe_done && error.code() == Some(ALREADY_ACKNOWLEDGED) => None,
            Err(error) if error.maybe_done && want_id => Some(error),
            Err(error) => return Err(error),
        };
        if !want_id {
            return Ok(if in_place { Landed::InPlace } else { Landed::Unknown });
        }
        // Asking for the message gives its id, and settles any doubt about whether there is one.
        match Box::pin(self.rest.original(self.ticket)).await {
            Ok(id) => Ok(Landed::At(id)),
            Err(asked) => error.map_or(Ok(Landed::Unknown), |error| {
                Err(RestError { maybe_done: asked.cause.may_pass(), ..error })
            }),
        }
    }
}

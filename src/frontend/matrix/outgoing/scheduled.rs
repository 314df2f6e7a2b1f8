//! The messages of chat jobs: boards that have fallen behind, and notices.

use std::time::Duration;

use matrix_sdk::ruma::{EventId, RoomId};
use matrix_sdk::{Client, Room};

use super::{Envelope, Poster, Thread};
use crate::chat::Post;
use crate::chat::command::Controls;
use crate::frontend::matrix::connection::CallError;
use crate::model::{MessageId, Posted};
use crate::service::DeliveryError;

/// Posts a message in the room and thread of its game.
pub async fn post(
    client: &Client,
    poster: &Poster,
    post: Post,
    replaces: Option<&MessageId>,
) -> Result<Posted, DeliveryError> {
    let room = room(client, &post.channel)?;
    let root = post.thread.and_then(|root| EventId::parse(root.0).ok());
    let envelope = Envelope {
        thread: root.map(|root| Thread { latest: root.clone(), root }),
        replaces: replaces.and_then(|message| EventId::parse(&message.0).ok()),
        pings: post.pings,
        players: post.players,
        ..Envelope::new(format!("ttt-{}", post.key).into())
    };
    let event = poster.post(&room, post.view.operated_by(Controls::Typed), envelope).await?;
    Ok(Posted { channel: post.channel, message: MessageId(event.into()) })
}

pub async fn remove(
    client: &Client,
    poster: &Poster,
    channel: &str,
    message: &MessageId,
) -> Result<(), DeliveryError> {
    let Ok(event) = EventId::parse(&message.0) else { return Ok(()) };
    Ok(poster.redact(&room(client, channel)?, &event).await?)
}

fn room(client: &Client, id: &str) -> Result<Room, CallError> {
    RoomId::parse(id).ok().and_then(|id| client.get_room(&id)).ok_or(CallError::NotInRoom)
}

impl From<CallError> for DeliveryError {
    fn from(error: CallError) -> Self {
        let cause = error.to_string();
        if error.is_transient() {
            Self::Transient { cause, retry_after: Duration::ZERO }
        } else {
            Self::Permanent { cause }
        }
    }
}

//! The messages that the scheduler asks for: boards that have fallen behind, and notices.

use std::time::Duration;

use matrix_sdk::Client;
use matrix_sdk::ruma::{EventId, RoomId};

use super::message::{Envelope, Thread};
use super::posting::Poster;
use crate::command::Controls;
use crate::matrix::connection::error::CallError;
use crate::service::{DeliveryError, Post};

/// Posts a message in the room and thread of its game.
pub async fn post(client: &Client, poster: &Poster, post: Post) -> Result<(), DeliveryError> {
    let room = RoomId::parse(&post.channel).ok().and_then(|id| client.get_room(&id));
    let room = room.ok_or(CallError::NotInRoom)?;
    let root = post.thread.and_then(|root| EventId::parse(root.0).ok());
    let envelope = Envelope {
        thread: root.map(|root| Thread { latest: root.clone(), root }),
        ping: post.ping,
        players: post.players,
        ..Envelope::new(format!("ttt-{}", post.key).into())
    };
    Ok(poster.post(&room, post.view.operated_by(Controls::Typed), envelope).await?)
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

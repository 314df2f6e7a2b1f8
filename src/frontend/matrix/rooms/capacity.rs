//! The limit on the number of rooms, and the call that leaves one or declines an invitation to it.

use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::{Client, Room};

use crate::frontend::matrix::connection::Connection;

/// Leaves `room` and no other. The SDK's own `leave` also leaves whichever room this one claims to
/// have replaced. An error is logged here, and the result says whether the call succeeded.
pub async fn leave(connection: &Connection, room: &Room) -> bool {
    let request = leave_room::v3::Request::new(room.room_id().into());
    let result = connection.retry(|| connection.client().send(request.clone())).await;
    if let Err(error) = &result {
        tracing::warn!("Cannot leave {}: {error}", room.room_id());
    }
    result.is_ok()
}

pub const MAX_ROOMS: usize = 2000;

/// Returns whether the bot is in too many rooms to join another.
pub fn is_full(client: &Client) -> bool {
    client.joined_rooms().len() >= MAX_ROOMS
}

//! The call that leaves a room, or declines an invitation to it.

use matrix_sdk::Room;
use matrix_sdk::ruma::api::client::membership::leave_room;

use crate::matrix::connection::client::Connection;

/// Leaves `room` and no other. The SDK's own `leave` also leaves whichever room this one claims to
/// have replaced.
pub async fn leave(connection: &Connection, room: &Room) {
    let request = leave_room::v3::Request::new(room.room_id().into());
    if let Err(error) = connection.retry(|| connection.client().send(request.clone())).await {
        tracing::warn!("Cannot leave {}: {error}", room.room_id());
    }
}

//! The call that leaves a room, or declines an invitation to it.

use matrix_sdk::Room;
use matrix_sdk::ruma::api::client::membership::leave_room;

use crate::frontend::matrix::connection::client::Connection;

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

//! The names by which the service knows Matrix and its rooms.

use matrix_sdk::ruma::RoomId;

use crate::model::place::{Community, Place, Shard};
use crate::model::player::Platform;

/// The only shard, since one process hears every room.
pub const ALL_ROOMS: Shard = Shard { platform: Platform::Matrix, index: 0, count: 1 };

/// Returns the place of a room, which is both a community and its only channel.
pub fn place(room: &RoomId) -> Place {
    Place::new(Platform::Matrix, Some(room.to_string()), room.to_string())
}

pub fn community(room: &RoomId) -> Community<'_> {
    Community { platform: Platform::Matrix, id: room.as_str() }
}

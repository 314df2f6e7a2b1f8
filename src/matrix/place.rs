//! Rooms, as the service knows them.

use matrix_sdk::ruma::RoomId;

use crate::game::{Place, Platform};
use crate::service::Shard;

fn platform() -> Platform {
    Platform("matrix".into())
}

pub fn place(room: &RoomId) -> Place {
    Place::new(platform(), Some(room.to_string()), room.to_string())
}

/// One process hears every room.
pub fn all_rooms() -> Shard {
    Shard { platform: platform(), index: 0, count: 1 }
}

//! Rooms, as the service knows them.

use matrix_sdk::ruma::RoomId;

use crate::game::{Place, Platform};
use crate::store::Shard;

/// Rooms are swept in this many groups, so that one that is held up stops few other rooms' clocks.
pub const LANES: u32 = 16;

fn platform() -> Platform {
    Platform("matrix".into())
}

pub fn place(room: &RoomId) -> Place {
    let place = Place::new(platform(), Some(room.to_string()), room.to_string());
    Place { shard_key: shard_key(room).into(), ..place }
}

pub fn lane_of(room: &RoomId) -> u32 {
    shard_key(room) % LANES
}

pub fn shard(index: u32, count: u32) -> Shard {
    Shard { platform: platform(), index, count }
}

/// This is stored with each game, so it must never change, as the standard library's hash may.
fn shard_key(room: &RoomId) -> u32 {
    room.as_str().bytes().fold(0, |key, byte| key.wrapping_mul(31).wrapping_add(byte.into()))
}

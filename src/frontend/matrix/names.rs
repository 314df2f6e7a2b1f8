//! What people and rooms are called: in a room, in a link, and by the service.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri, OwnedUserId, RoomId};
use matrix_sdk::{Room, ruma};

use crate::model::{Community, Place, Platform, Shard, UserId};

/// Returns a person's name in the room, unless they have none or share it with another member.
pub async fn display_name(room: &Room, user: &UserId) -> Option<String> {
    let member = room.get_member_no_sync(&ruma::UserId::parse(&user.0).ok()?).await.ok()??;
    if member.name_ambiguous() { None } else { member.display_name().map(String::from) }
}

/// Returns the person whom a matrix.to link or a `matrix:` URI names.
pub fn linked_user(link: &str) -> Option<OwnedUserId> {
    let target = MatrixToUri::parse(link).map(|uri| uri.id().clone());
    match target.or_else(|_| MatrixUri::parse(link).map(|uri| uri.id().clone())).ok()? {
        MatrixId::User(user) => Some(user),
        _ => None,
    }
}

/// The only shard, since one process hears every room.
pub const ALL_ROOMS: Shard = Shard { platform: Platform::Matrix, index: 0, count: 1 };

/// Returns the place of a room, which is both a community and its only channel.
pub fn place(room: &RoomId) -> Place {
    Place::new(Platform::Matrix, Some(room.to_string()), room.to_string())
}

pub fn community(room: &RoomId) -> Community<'_> {
    Community { platform: Platform::Matrix, id: room.as_str() }
}

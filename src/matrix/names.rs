//! What people are called in a room.

use matrix_sdk::{Room, ruma};

use crate::player::UserId;

/// Returns a person's name in the room, unless they have none or share it with another member.
pub async fn display_name(room: &Room, user: &UserId) -> Option<String> {
    let member = room.get_member_no_sync(&ruma::UserId::parse(&user.0).ok()?).await.ok()??;
    member.display_name().filter(|_| !member.name_ambiguous()).map(String::from)
}

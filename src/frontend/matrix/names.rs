//! What people are called in a room, and in a link.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri, OwnedUserId};
use matrix_sdk::{Room, ruma};

use crate::model::player::UserId;

/// Returns a person's name in the room, unless they have none or share it with another member.
pub async fn display_name(room: &Room, user: &UserId) -> Option<String> {
    let member = room.get_member_no_sync(&ruma::UserId::parse(&user.0).ok()?).await.ok()??;
    member.display_name().filter(|_| !member.name_ambiguous()).map(String::from)
}

/// Returns the person whom a matrix.to link or a `matrix:` URI names.
pub fn linked_user(link: &str) -> Option<OwnedUserId> {
    let target = MatrixToUri::parse(link).map(|uri| uri.id().clone());
    match target.or_else(|_| MatrixUri::parse(link).map(|uri| uri.id().clone())).ok()? {
        MatrixId::User(user) => Some(user),
        _ => None,
    }
}

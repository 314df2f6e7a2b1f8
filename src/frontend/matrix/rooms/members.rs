//! The people in a room: how many they are, what they may do, and whom a word means.

use matrix_sdk::room::RoomMember;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::events::room::history_visibility::HistoryVisibility;
use matrix_sdk::ruma::events::room::join_rules::JoinRule;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::{self, Int};
use matrix_sdk::{Client, Room, RoomMemberships};

use crate::chat::command::{Mention, STOPS};
use crate::frontend::matrix::connection::Connection;
use crate::frontend::matrix::names::linked_user;
use crate::model::UserId;
use crate::service::Access;

/// A moderator has at least this power level.
const MODERATOR: u8 = 50;
/// Names are searched in rooms of up to this size. In a larger room, a person must be given by a
/// mention or an id.
const MAX_SEARCHED_MEMBERS: u64 = 500;

/// Returns whether anybody but the bot and one person is in the room, or could join it or read it uninvited.
pub fn has_company(room: &Room) -> bool {
    let needs_invitation =
        matches!(room.join_rule(), Some(JoinRule::Invite | JoinRule::Knock | JoinRule::Private));
    room.active_members_count() > 2
        || !needs_invitation
        || room.history_visibility() == Some(HistoryVisibility::WorldReadable)
}

/// Finds a room of the bot and `user` alone, in which `user` has one of `memberships`.
pub async fn direct_chat(
    client: &Client,
    user: &ruma::UserId,
    memberships: &[MembershipState],
) -> Option<Room> {
    for room in client.joined_rooms().into_iter().filter(|room| !has_company(room)) {
        let member = room.get_member_no_sync(user).await.ok().flatten();
        if member.is_some_and(|member| memberships.contains(member.membership())) {
            return Some(room);
        }
    }
    None
}

/// Returns what `user` may do in the room with this id, or `None` if that cannot be found out.
pub async fn access(client: &Client, room: &str, user: &ruma::UserId) -> Option<Access> {
    let member = client.get_room(room.try_into().ok()?)?.get_member(user).await.ok()?;
    Some(match member.filter(|member| *member.membership() == MembershipState::Join) {
        Some(member) if member.can_send_message(MessageLikeEventType::RoomMessage) => Access::Write,
        Some(_) => Access::Read,
        None => Access::None,
    })
}

/// Returns whether `user` has a moderator's power level. In rooms of version 12 and later, a
/// creator's level is infinite.
pub async fn is_moderator(room: &Room, user: &ruma::UserId) -> bool {
    room.power_levels_or_default().await.for_user(user) >= Int::from(MODERATOR)
}

/// Finds the one member, joined or invited, whose id, link or name is `word`.
pub async fn find_member(connection: &Connection, room: &Room, word: &str) -> Option<Mention> {
    let id = ruma::UserId::parse(word).ok().or_else(|| linked_user(word.trim_matches(['<', '>'])));
    let member = match id {
        Some(id) => connection.retry(|| room.get_member(&id)).await.ok()??,
        None => find_by_name(connection, room, word.trim_matches(['@', ':'])).await?,
    };
    match member.membership() {
        _ if member.user_id() == connection.user_id() => Some(Mention::ThisBot),
        MembershipState::Join | MembershipState::Invite => {
            Some(Mention::Person(UserId(member.user_id().to_string())))
        }
        _ => None,
    }
}

async fn find_by_name(connection: &Connection, room: &Room, name: &str) -> Option<RoomMember> {
    if room.active_members_count() > MAX_SEARCHED_MEMBERS {
        return None;
    }
    let name = name.to_lowercase();
    let mut members = connection.retry(|| room.members(RoomMemberships::ACTIVE)).await.ok()?;
    members.retain(|member| {
        let shown = member.name().to_lowercase();
        // The parser takes a stop at the end of a name for the end of the sentence.
        let without_stop = shown.trim_end_matches(STOPS);
        [member.user_id().localpart(), &shown, without_stop].contains(&name.as_str())
    });
    if members.len() == 1 { members.pop() } else { None }
}

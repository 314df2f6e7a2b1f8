//! Who is in a room, and what they are called.

use matrix_sdk::room::RoomMember;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::{self, Int};
use matrix_sdk::{Room, RoomMemberships};

use super::session::Session;
use crate::command::Opponent;
use crate::game::UserId;

const MODERATOR: u8 = 50;
/// In a larger room, a person must be given by a mention or an id.
const MAX_SEARCHED_MEMBERS: u64 = 500;

/// Whether there is more to the room than the bot and one person.
pub fn has_company(room: &Room) -> bool {
    room.active_members_count() > 2
}

/// In rooms of version 12 and later, a creator's level is infinite.
pub async fn is_moderator(room: &Room, user: &ruma::UserId) -> bool {
    room.power_levels_or_default().await.for_user(user) >= Int::from(MODERATOR)
}

/// `None` if the person has none, or shares it with another member.
pub async fn display_name(room: &Room, user: &UserId) -> Option<String> {
    let member = room.get_member_no_sync(&ruma::UserId::parse(&user.0).ok()?).await.ok()??;
    member.display_name().filter(|_| !member.name_ambiguous()).map(String::from)
}

impl Session {
    /// The one member, joined or invited, whose id or name is `word`.
    pub async fn find_member(&self, room: &Room, word: &str) -> Option<Opponent> {
        let member = match ruma::UserId::parse(word) {
            Ok(id) => self.persist(|| room.get_member(&id)).await.ok()??,
            Err(_) => self.find_by_name(room, word.trim_matches(['@', ':'])).await?,
        };
        match member.membership() {
            _ if member.user_id() == self.me => Some(Opponent::ThisBot),
            MembershipState::Join | MembershipState::Invite => {
                Some(Opponent::Person(UserId(member.user_id().to_string())))
            }
            _ => None,
        }
    }

    async fn find_by_name(&self, room: &Room, name: &str) -> Option<RoomMember> {
        if room.active_members_count() > MAX_SEARCHED_MEMBERS {
            return None;
        }
        let name = name.to_lowercase();
        let mut members = self.persist(|| room.members(RoomMemberships::ACTIVE)).await.ok()?;
        members.retain(|member| {
            member.user_id().localpart() == name || member.name().to_lowercase() == name
        });
        members.pop().filter(|_| members.is_empty())
    }
}

//! The rate limit on refusals, which exists because everybody in a room sees every one.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId, RoomId, UserId};

/// This rate is a third of what a stock homeserver lets the bot send in all.
const PER_MINUTE: NonZeroU32 = NonZeroU32::new(4).unwrap();
const PERSON_BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
const ROOM_BURST: NonZeroU32 = NonZeroU32::new(8).unwrap();

/// The limit has one allowance for each room, and one for each person in it.
pub struct RefusalLimit {
    people: DefaultKeyedRateLimiter<(OwnedRoomId, OwnedUserId)>,
    rooms: DefaultKeyedRateLimiter<OwnedRoomId>,
}

impl Default for RefusalLimit {
    fn default() -> Self {
        let quota = Quota::per_minute(PER_MINUTE);
        Self {
            people: RateLimiter::keyed(quota.allow_burst(PERSON_BURST)),
            rooms: RateLimiter::keyed(quota.allow_burst(ROOM_BURST)),
        }
    }
}

impl RefusalLimit {
    /// Takes one refusal from the allowances, and returns whether it may be posted.
    pub fn try_acquire(&self, room: &RoomId, person: &UserId) -> bool {
        let allowed = self.people.check_key(&(room.into(), person.into())).is_ok()
            && self.rooms.check_key(&room.into()).is_ok();
        // This keeps only those who were refused in the last few minutes.
        self.people.retain_recent();
        self.rooms.retain_recent();
        allowed
    }
}

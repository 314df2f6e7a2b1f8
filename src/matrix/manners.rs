//! Everybody in a room sees every refusal, so there is a limit to them.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::Mutex;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId, RoomId, UserId};

use crate::sync::lock;

/// A third of what a stock homeserver lets the bot send in all.
const PER_MINUTE: NonZeroU32 = NonZeroU32::new(4).unwrap();
const PERSON_BURST: NonZeroU32 = NonZeroU32::new(5).unwrap();
const ROOM_BURST: NonZeroU32 = NonZeroU32::new(8).unwrap();
const MAX_MISSING_KEYS: usize = 1024;

pub struct Manners {
    people: DefaultKeyedRateLimiter<(OwnedRoomId, OwnedUserId)>,
    rooms: DefaultKeyedRateLimiter<OwnedRoomId>,
    /// An app uses one key for many messages, most of them not meant for the bot.
    missing_keys: Mutex<VecDeque<String>>,
}

impl Default for Manners {
    fn default() -> Self {
        let quota = Quota::per_minute(PER_MINUTE);
        Self {
            people: RateLimiter::keyed(quota.allow_burst(PERSON_BURST)),
            rooms: RateLimiter::keyed(quota.allow_burst(ROOM_BURST)),
            missing_keys: Mutex::default(),
        }
    }
}

impl Manners {
    pub fn may_refuse(&self, room: &RoomId, person: &UserId) -> bool {
        let allowed = self.people.check_key(&(room.into(), person.into())).is_ok()
            && self.rooms.check_key(&room.into()).is_ok();
        // This keeps only those who were refused in the last few minutes.
        self.people.retain_recent();
        self.rooms.retain_recent();
        allowed
    }

    pub fn has_given_up_on(&self, key: &str) -> bool {
        lock(&self.missing_keys).iter().any(|missing| missing == key)
    }

    pub fn give_up_on(&self, key: &str) {
        let mut keys = lock(&self.missing_keys);
        keys.truncate(MAX_MISSING_KEYS - 1);
        keys.push_front(key.into());
    }
}

//! The rooms that have been upgraded, but whose successors the bot has not yet joined. An upgrade
//! mutes the old room, so nobody can move there.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use matrix_sdk::ruma::{OwnedRoomId, RoomId};

use crate::model::Timestamp;

/// The games of an upgraded room wait this long for the bot to be let into the new one.
const MAX_UPGRADE_WAIT: Duration = Duration::from_hours(24);

/// When each upgrade was first noticed. It covers only rooms that the bot is in.
#[derive(Default)]
pub struct PendingUpgrades(RefCell<HashMap<OwnedRoomId, Timestamp>>);

impl PendingUpgrades {
    pub fn record(&self, room: &RoomId, now: Timestamp) {
        self.0.borrow_mut().entry(room.into()).or_insert(now);
    }

    pub fn forget(&self, room: &RoomId) {
        self.0.borrow_mut().remove(room);
    }

    /// Returns whether the games of `room` are still waiting to be moved.
    pub fn is_waiting(&self, room: &RoomId, now: Timestamp) -> bool {
        self.0.borrow().get(room).is_some_and(|&noticed| now.since(noticed) < MAX_UPGRADE_WAIT)
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::room_id;

    use super::*;
    use crate::model::game::testing::NOON;

    #[test]
    fn an_upgrade_holds_its_own_room_for_a_limited_time() {
        let pending = PendingUpgrades::default();
        for (now, is_waiting) in [(NOON, true), (NOON + MAX_UPGRADE_WAIT, false)] {
            pending.record(room_id!("!old"), now);
            assert_eq!(pending.is_waiting(room_id!("!old"), now), is_waiting);
            assert!(!pending.is_waiting(room_id!("!other"), now));
        }
    }
}

//! When a move would have reached the bot, so that nobody loses time in which it would not.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use matrix_sdk::ruma::RoomId;

use super::place::all_rooms;
use crate::game::Timestamp;
use crate::service::Watch;
use crate::sync::lock;

/// How long the homeserver may hold a sync. An idle game ends up to this much late.
pub const POLL: Duration = Duration::from_secs(10);
/// A delay shorter than this is no outage.
const HARMLESS: Duration = Duration::from_secs(4);
/// By now, a sync that has not failed is stuck.
const SILENCE: Duration = Duration::from_secs(45);
/// How long the games of an upgraded room wait for the bot to be let into the new one.
const UPGRADE_PATIENCE: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct Contact(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` unless the latest sync succeeded.
    answered: Option<Timestamp>,
    /// When that sync was asked for. Whatever was sent before then has arrived.
    asked: Timestamp,
    outage_ended: Timestamp,
    /// This and the next hold only rooms that the bot is in.
    delay_ended: HashMap<String, Timestamp>,
    upgrade_noticed: HashMap<String, Timestamp>,
    is_wanted: bool,
}

impl Contact {
    pub fn heard(&self, asked: Timestamp, now: Timestamp) {
        let mut state = lock(&self.0);
        // A frozen homeserver, or a frozen bot, fails no call.
        if state.answered.is_none_or(|before| now.since(before) > POLL + HARMLESS) {
            state.outage_ended = now;
        }
        (state.answered, state.asked) = (Some(now), asked);
    }

    pub fn lost(&self) {
        lock(&self.0).answered = None;
    }

    pub fn is_up(&self) -> bool {
        lock(&self.0).answered.is_some_and(|at| Timestamp::now().since(at) < SILENCE)
    }

    /// Makes the next sync return at once.
    pub fn ask(&self) {
        lock(&self.0).is_wanted = true;
    }

    pub fn next_poll(&self) -> Duration {
        let mut state = lock(&self.0);
        let is_urgent = std::mem::take(&mut state.is_wanted) || state.answered.is_none();
        if is_urgent { Duration::ZERO } else { POLL }
    }

    /// A board that came late leaves its player a whole turn.
    pub fn caught_up(&self, room: &RoomId, behind_since: Timestamp, now: Timestamp) {
        if now.since(behind_since) > HARMLESS {
            self.restart_clocks(room, now);
        }
    }

    pub fn restart_clocks(&self, room: &RoomId, now: Timestamp) {
        lock(&self.0).delay_ended.insert(room.to_string(), now);
    }

    /// An upgrade mutes the old room, so nobody can move there.
    pub fn awaits_upgrade(&self, room: &RoomId, now: Timestamp) {
        let noticed = *lock(&self.0).upgrade_noticed.entry(room.to_string()).or_insert(now);
        self.restart_clocks(room, now.min(noticed + UPGRADE_PATIENCE));
    }

    pub fn forget(&self, room: &RoomId) {
        let mut state = lock(&self.0);
        state.delay_ended.remove(room.as_str());
        state.upgrade_noticed.remove(room.as_str());
    }

    pub fn ended_delays(&self) -> HashMap<String, Timestamp> {
        lock(&self.0).delay_ended.clone()
    }

    /// `None` during an outage.
    pub fn watch(&self) -> Option<Watch> {
        let state = lock(&self.0);
        let (since, until) = (state.outage_ended, state.asked);
        state.answered.map(|_| Watch { shard: all_rooms(), since, until })
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::room_id;

    use super::*;
    use crate::game::testing::NOON;

    #[test]
    fn a_failed_or_slow_sync_is_an_outage() {
        let contact = Contact::default();
        let watched = || contact.watch().map(|watch| (watch.since, watch.until));
        contact.heard(NOON, NOON);
        contact.heard(NOON, NOON + POLL);
        assert_eq!(watched(), Some((NOON, NOON)));
        contact.heard(NOON + POLL, NOON + 3 * POLL);
        assert_eq!(watched(), Some((NOON + 3 * POLL, NOON + POLL)));
        contact.lost();
        assert_eq!(watched(), None);
        contact.heard(NOON + 4 * POLL, NOON + 4 * POLL);
        assert_eq!(watched(), Some((NOON + 4 * POLL, NOON + 4 * POLL)));
    }

    #[test]
    fn a_long_backlog_restarts_the_clocks_of_its_own_room_only() {
        let contact = Contact::default();
        contact.caught_up(room_id!("!slow"), NOON, NOON + 2 * HARMLESS);
        contact.caught_up(room_id!("!quick"), NOON, NOON + HARMLESS);
        assert_eq!(contact.ended_delays(), [("!slow".into(), NOON + 2 * HARMLESS)].into());
    }

    #[test]
    fn an_upgrade_stops_the_clocks_for_a_limited_time() {
        let contact = Contact::default();
        for (waited, spared) in [(0, 0), (1, 1), (3, 1)] {
            contact.awaits_upgrade(room_id!("!old"), NOON + waited * UPGRADE_PATIENCE);
            assert_eq!(contact.ended_delays()["!old"], NOON + spared * UPGRADE_PATIENCE);
        }
    }
}

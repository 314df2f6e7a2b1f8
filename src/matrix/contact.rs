//! When a move would have reached the bot, so that nobody loses time in which it would not.

use std::sync::Mutex;
use std::time::Duration;

use matrix_sdk::ruma::RoomId;

use super::lock;
use super::place::{LANES, lane_of, shard};
use crate::game::Timestamp;
use crate::service::Watch;

/// How long the homeserver may hold a sync. An idle game ends up to this much late.
pub const POLL: Duration = Duration::from_secs(10);
/// A delay shorter than this is no outage.
const HARMLESS: Duration = Duration::from_secs(4);
/// By now, a sync that has not failed is stuck.
const SILENCE: Duration = Duration::from_secs(45);

#[derive(Default)]
pub struct Contact(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` unless the latest sync succeeded.
    answered: Option<Timestamp>,
    /// When that sync was asked for. Whatever was sent before then has arrived.
    asked: Timestamp,
    outage_ended: Timestamp,
    backlog_ended: [Timestamp; LANES as usize],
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
        lock(&self.0).backlog_ended[lane_of(room) as usize] = now;
    }

    /// `None` during an outage.
    pub fn watch(&self, lane: u32) -> Option<Watch> {
        let state = lock(&self.0);
        let since = state.outage_ended.max(*state.backlog_ended.get(lane as usize)?);
        state.answered.map(|_| Watch { shard: shard(lane, LANES), since, until: state.asked })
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
        let watched = || contact.watch(0).map(|watch| (watch.since, watch.until));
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
    fn a_long_backlog_restarts_the_clocks_of_its_own_lane() {
        let (contact, slow, quick) = (Contact::default(), room_id!("!a"), room_id!("!b"));
        contact.heard(NOON, NOON);
        contact.caught_up(slow, NOON, NOON + 2 * HARMLESS);
        contact.caught_up(quick, NOON, NOON + HARMLESS);
        let since = |room| contact.watch(lane_of(room)).unwrap().since;
        assert_eq!((since(slow), since(quick)), (NOON + 2 * HARMLESS, NOON));
    }
}

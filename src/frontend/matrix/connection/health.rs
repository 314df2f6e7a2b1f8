//! The health of the connection. It says when a move would have reached the bot, so that nobody
//! loses time in which it would not.

use std::sync::Mutex;
use std::time::Duration;

use crate::model::Timestamp;
use crate::util::sync::lock;

/// The homeserver may hold a sync for this long. An idle game ends up to this much late.
const POLL_TIMEOUT: Duration = Duration::from_secs(10);
/// A delay shorter than this is no outage.
const HARMLESS_DELAY: Duration = Duration::from_secs(4);
/// After a silence of this length, a sync that has not failed is stuck.
const MAX_SILENCE: Duration = Duration::from_secs(45);

/// What the latest syncs say of the connection.
#[derive(Default)]
pub struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    /// The latest sync was answered at this time. It is `None` unless that sync succeeded.
    answered: Option<Timestamp>,
    /// That sync was asked for at this time. Whatever was sent before then has arrived.
    asked: Timestamp,
    outage_ended: Timestamp,
    is_sync_requested: bool,
}

/// An uptime is a span without an outage. Whatever was sent in it has reached the bot.
#[derive(Debug, PartialEq, Eq)]
pub struct Uptime {
    pub since: Timestamp,
    pub until: Timestamp,
}

impl Health {
    /// Records a sync that has succeeded.
    pub fn record_sync(&self, asked: Timestamp, answered: Timestamp) {
        let mut state = lock(&self.0);
        // A slow sync is an outage too, since a frozen homeserver, or a frozen bot, fails no call.
        if state.answered.is_none_or(|last| answered.since(last) > POLL_TIMEOUT + HARMLESS_DELAY) {
            state.outage_ended = answered;
        }
        state.answered = Some(answered);
        state.asked = asked;
    }

    /// Records that a sync has failed, or that the bot has stopped syncing.
    pub fn record_disconnection(&self) {
        lock(&self.0).answered = None;
    }

    pub fn is_connected(&self) -> bool {
        lock(&self.0).answered.is_some_and(|at| Timestamp::now().since(at) < MAX_SILENCE)
    }

    /// Returns the current uptime, or `None` during an outage.
    pub fn uptime(&self) -> Option<Uptime> {
        let state = lock(&self.0);
        state.answered.map(|_| Uptime { since: state.outage_ended, until: state.asked })
    }

    /// Makes the next sync return at once.
    pub fn request_sync(&self) {
        lock(&self.0).is_sync_requested = true;
    }

    /// Returns how long the homeserver may hold the next sync, which uses up any request for one.
    pub fn next_poll_timeout(&self) -> Duration {
        let mut state = lock(&self.0);
        let is_urgent = state.is_sync_requested || state.answered.is_none();
        state.is_sync_requested = false;
        if is_urgent { Duration::ZERO } else { POLL_TIMEOUT }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::testing::NOON;

    #[test]
    fn a_failed_or_slow_sync_is_an_outage() {
        let health = Health::default();
        let after = |polls: u32| NOON + polls * POLL_TIMEOUT;
        health.record_sync(NOON, NOON);
        health.record_sync(NOON, after(1));
        assert_eq!(health.uptime(), Some(Uptime { since: NOON, until: NOON }));
        health.record_sync(after(1), after(3));
        assert_eq!(health.uptime(), Some(Uptime { since: after(3), until: after(1) }));
        health.record_disconnection();
        assert_eq!(health.uptime(), None);
        health.record_sync(after(4), after(4));
        assert_eq!(health.uptime(), Some(Uptime { since: after(4), until: after(4) }));
    }
}

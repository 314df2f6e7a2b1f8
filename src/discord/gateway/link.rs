//! What the rest of the program may know of one shard's connection.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tokio::sync::Notify;

use crate::game::Timestamp;
use crate::service::{Shard, Watch};
use crate::sync::lock;

/// Presses that Discord replays after a shorter gap can still be answered, so it is no outage.
const HARMLESS_GAP: Duration = Duration::from_secs(3);

pub struct Link {
    pub shard: Shard,
    state: Mutex<State>,
    pub(super) contact_wanted: Notify,
}

struct State {
    up: bool,
    /// The end of the last outage.
    since: Timestamp,
    /// When the gateway last sent anything.
    heard: Timestamp,
    /// When the connection was last seen to be up, by a process that was running.
    checked: Timestamp,
}

impl State {
    fn check(&mut self, now: Timestamp) {
        if now.since(self.checked) > HARMLESS_GAP {
            self.since = now;
        }
        self.checked = now;
    }
}

impl Link {
    pub fn new(shard: Shard) -> Self {
        let never = Timestamp(0);
        let state = State { up: false, since: never, heard: never, checked: never };
        Self { shard, state: Mutex::new(state), contact_wanted: Notify::new() }
    }

    pub fn is_up(&self) -> bool {
        self.state().up
    }

    /// `None` while the shard is down.
    pub fn watch(&self, now: Timestamp) -> Option<Watch> {
        self.check(now);
        let state = self.state();
        state.up.then(|| Watch {
            shard: self.shard.clone(),
            since: state.since,
            until: state.heard,
        })
    }

    /// Has a heartbeat sent now, whose answer will show that the connection is alive.
    pub fn ask_for_contact(&self) {
        self.contact_wanted.notify_one();
    }

    /// Called every second, so that a gap also shows when the whole process was suspended.
    pub(super) fn check(&self, now: Timestamp) {
        let mut state = self.state();
        if state.up {
            state.check(now);
        }
    }

    pub(super) fn heard(&self) {
        self.state().heard = Timestamp::now();
    }

    /// `after_outage` if events were missed however short the gap seems: a new session replays
    /// nothing, and a connection may have been dead for a while before it closed.
    pub(super) fn came_up(&self, after_outage: bool) {
        let (mut state, now) = (self.state(), Timestamp::now());
        state.up = true;
        state.check(now);
        if after_outage {
            state.since = now;
        }
    }

    pub(super) fn went_down(&self) {
        self.state().up = false;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }
}

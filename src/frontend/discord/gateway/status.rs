//! What the rest of the program may know of one shard's connection.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;

use crate::model::{Shard, Timestamp};
use crate::service::job::Availability;
use crate::util::sync::lock;

/// The longest gap that is no outage, because presses that Discord replays can still be answered.
const HARMLESS_GAP: Duration = Duration::from_secs(3);

pub struct ShardStatus {
    pub shard: Shard,
    state: Mutex<State>,
    pub(super) probe_requested: Notify,
}

#[derive(Default)]
struct State {
    is_up: bool,
    /// The end of the last outage.
    since: Timestamp,
    /// When the gateway last sent anything.
    heard: Timestamp,
    /// When the connection was last seen to be up, by a process that was running.
    checked: Timestamp,
}

impl ShardStatus {
    pub fn new(shard: Shard) -> Arc<Self> {
        Arc::new(Self { shard, state: Mutex::default(), probe_requested: Notify::new() })
    }

    pub fn is_up(&self) -> bool {
        lock(&self.state).is_up
    }

    /// The shard's availability, or `None` while it is down.
    pub fn availability(&self, now: Timestamp) -> Option<Availability> {
        self.check(now);
        let State { is_up, since, heard, .. } = *lock(&self.state);
        is_up.then_some(Availability { shard: self.shard, since, heard })
    }

    /// Has a heartbeat sent now, whose answer will show that the connection is alive.
    pub fn request_probe(&self) {
        self.probe_requested.notify_one();
    }

    /// Notes that the process is running. This is called every second, so that a gap also shows
    /// when the whole process was suspended.
    pub(super) fn check(&self, now: Timestamp) {
        let mut state = lock(&self.state);
        if state.is_up {
            if now.since(state.checked) > HARMLESS_GAP {
                state.since = now;
            }
            state.checked = now;
        }
    }

    pub(super) fn record_frame(&self) {
        lock(&self.state).heard = Timestamp::now();
    }

    /// With `after_outage`, events were missed however short the gap seems: a new session replays
    /// nothing, and a connection may have been dead for a while before it closed.
    pub(super) fn record_up(&self, after_outage: bool) {
        let now = Timestamp::now();
        lock(&self.state).is_up = true;
        self.check(now);
        if after_outage {
            lock(&self.state).since = now;
        }
    }

    pub(super) fn record_down(&self) {
        lock(&self.state).is_up = false;
    }
}

//! Watches one connection, and says when it is up and when it is lost.

use std::num::NonZeroU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::ShardStatus;
use super::disconnect::Disconnect;
use super::session::Session;
use super::tap::{Signal, Tap};
use crate::model::Timestamp;

/// The longest that a handshake may take while the gateway answers heartbeats. A READY for many
/// servers can be slow, and giving up on it would spend another login.
const LONGEST_HANDSHAKE: Duration = Duration::from_mins(3);
/// The silence after which a connection is probed during its handshake.
const HANDSHAKE_SILENCE: Duration = Duration::from_secs(5);
/// The silence after which it is probed later. Discord answers a heartbeat every 41 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);
/// Discord allows two frames a second, and this keeps probes far below that.
const PROBE_SPACING: Duration = Duration::from_millis(1500);

pub struct Watchdog<'a> {
    status: &'a ShardStatus,
    liveness: Liveness<'a>,
    /// Whether the runner has a session to resume, and has yet to begin with that.
    expects_resume: bool,
    session: &'a mut Option<Session>,
    connected_at: Instant,
}

impl<'a> Watchdog<'a> {
    pub fn new(status: &'a ShardStatus, tap: &'a Tap, session: &'a mut Option<Session>) -> Self {
        let (liveness, expects_resume) = (Liveness::new(tap), session.is_some());
        Self { status, liveness, expects_resume, session, connected_at: Instant::now() }
    }

    pub async fn watch(mut self, signals: &mut mpsc::Receiver<Signal>) -> Disconnect {
        let mut ticks = interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let disconnect = tokio::select! {
                biased;
                Some(signal) = signals.recv() => self.handle(signal),
                () = self.status.probe_requested.notified(), if self.status.is_up() => {
                    self.liveness.probe();
                    None
                }
                _ = ticks.tick() => self.check(),
            };
            if let Some(disconnect) = disconnect {
                if self.liveness.is_overdue(PROBE_SPACING) {
                    self.record_silence();
                }
                return disconnect;
            }
        }
    }

    fn handle(&mut self, signal: Signal) -> Option<Disconnect> {
        let shard = self.status.shard;
        match signal {
            Signal::Ready(session) => {
                *self.session = session;
                self.status.record_up(true);
                tracing::info!("Shard {} of {} is connected", shard.index, shard.count);
            }
            Signal::Resumed => {
                let session = self.session.as_mut()?;
                self.status.record_up(session.was_silent);
                session.was_silent = false;
                session.resume_attempts = 0;
                tracing::info!("Shard {} has resumed", shard.index);
            }
            Signal::Disconnected(disconnect) => return Some(disconnect),
            Signal::WantsResume if self.expects_resume => self.expects_resume = false,
            Signal::WantsResume => return Some(Disconnect::Broken("the connection broke")),
            Signal::WantsRestart => {
                self.record_silence();
                return Some(Disconnect::Broken("the gateway stopped answering"));
            }
        }
        None
    }

    fn check(&mut self) -> Option<Disconnect> {
        self.status.check(Timestamp::now());
        if self.status.is_up() {
            let has_stopped = self.liveness.has_stopped(LONGEST_SILENCE);
            return has_stopped.then_some(Disconnect::Broken("the gateway went silent"));
        }
        let has_stopped = self.liveness.has_stopped(HANDSHAKE_SILENCE);
        (has_stopped || self.connected_at.elapsed() > LONGEST_HANDSHAKE)
            .then_some(Disconnect::Ended("the gateway did not finish the handshake"))
    }

    fn record_silence(&mut self) {
        if let Some(session) = self.session {
            session.was_silent = true;
        }
    }
}

/// Tells a quiet connection from a dead one, by asking it.
struct Liveness<'a> {
    tap: &'a Tap,
    frames: u64,
    heard_at: Instant,
    probed_at: Option<Instant>,
    unanswered: bool,
}

impl<'a> Liveness<'a> {
    fn new(tap: &'a Tap) -> Self {
        let frames = tap.frames.load(Relaxed);
        Self { tap, frames, heard_at: Instant::now(), probed_at: None, unanswered: false }
    }

    fn listen(&mut self) {
        let frames = self.tap.frames.load(Relaxed);
        if frames != self.frames {
            self.frames = frames;
            self.heard_at = Instant::now();
            self.unanswered = false;
        }
    }

    fn probe(&mut self) {
        self.listen();
        if !self.unanswered && self.probed_at.is_none_or(|at| at.elapsed() >= PROBE_SPACING) {
            let sequence = NonZeroU64::new(self.tap.sequence.load(Relaxed));
            let heartbeat = serde_json::json!({ "op": 1, "d": sequence });
            self.tap.messenger.websocket_message(heartbeat.to_string().into());
            self.probed_at = Some(Instant::now());
            self.unanswered = true;
        }
    }

    fn has_stopped(&mut self, longest_silence: Duration) -> bool {
        self.listen();
        if self.heard_at.elapsed() > longest_silence {
            self.probe();
        }
        self.is_overdue(PROBE_TIMEOUT)
    }

    fn is_overdue(&self, limit: Duration) -> bool {
        self.unanswered && self.probed_at.is_some_and(|at| at.elapsed() > limit)
    }
}

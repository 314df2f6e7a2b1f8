//! Watches one session, and decides when and where serenity may resume it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::constants::close_codes;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;

use super::close_codes::advice_if_fatal;
use super::status::ShardStatus;
use super::tap::{Signal, Tap};
use crate::metrics::Metrics;
use crate::retry::Backoff;
use crate::time::Timestamp;

/// The time in which an identify or a resume must be answered.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
/// Discord asks for a heartbeat every 41 seconds, and answers each.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);
/// Discord allows two frames a second, and this keeps probes far below that.
const PROBE_SPACING: Duration = Duration::from_millis(1500);
const FIRST_RESUME_WAIT: Duration = Duration::from_millis(100);
const MAX_FAILED_RESUMES: u32 = 3;
/// A connection that has lasted this long was no part of a loop.
pub const STABLE: Duration = Duration::from_secs(30);

/// Why a session cannot go on.
#[derive(Debug)]
pub enum Disconnect {
    Closed(u16),
    Lost(&'static str),
}

pub struct Watchdog<'a> {
    pub status: &'a ShardStatus,
    pub tap: &'a Tap,
    pub metrics: &'a Metrics,
    /// serenity locks this to learn where to connect, so holding the lock holds serenity back.
    pub address: &'a Mutex<String>,
    pub stop: &'a CancellationToken,
}

impl Watchdog<'_> {
    pub async fn watch(&self, signals: &mut mpsc::Receiver<Signal>) -> Disconnect {
        let mut address = self.address.lock().await;
        let shard = self.status.shard.index;
        let mut backoff = Backoff::new(FIRST_RESUME_WAIT);
        let mut failed_resumes = 0;
        let mut liveness = Liveness::new(self.tap);
        let mut connected_at = Instant::now();
        let mut was_silent = false;
        let mut ticks = interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let signal = tokio::select! {
                biased;
                Some(signal) = signals.recv() => signal,
                () = self.status.probe_requested.notified(), if self.status.is_up() => {
                    liveness.probe();
                    continue;
                }
                _ = ticks.tick() => {
                    self.status.check(Timestamp::now());
                    match self.status.is_up() {
                        true if liveness.has_stopped() => return Disconnect::Lost("the gateway went silent"),
                        false if connected_at.elapsed() > HANDSHAKE_TIMEOUT => {
                            return Disconnect::Lost("the gateway did not finish the handshake");
                        }
                        _ => continue,
                    }
                }
            };
            match signal {
                Signal::Ready(resume_address) => {
                    *address = resume_address;
                    self.status.record_up(true);
                    tracing::info!("Shard {shard} of {} is connected", self.status.shard.count);
                }
                Signal::Resumed => {
                    failed_resumes = 0;
                    self.status.record_up(was_silent);
                    was_silent = false;
                    tracing::info!("Shard {shard} has resumed");
                }
                Signal::Closed(code) if ends_session(code) => return Disconnect::Closed(code),
                Signal::Closed(code) => {
                    tracing::debug!("Shard {shard} was closed with code {code}")
                }
                Signal::WantsRestart => return Disconnect::Lost("the session was lost"),
                Signal::WantsResume if self.stop.is_cancelled() => {
                    return Disconnect::Lost("the bot is stopping");
                }
                Signal::WantsResume if failed_resumes == MAX_FAILED_RESUMES => {
                    return Disconnect::Lost("the session could not be resumed");
                }
                Signal::WantsResume => {
                    // A READY may still have been on its way when the socket closed.
                    self.status.record_down();
                    was_silent |= liveness.is_overdue(PROBE_SPACING);
                    if connected_at.elapsed() > STABLE {
                        backoff.reset();
                    }
                    sleep(backoff.next_wait()).await;
                    failed_resumes += 1;
                    self.metrics.reconnects.inc();
                    // The lock is fair and serenity is waiting for it, so it gets one turn.
                    drop(address);
                    address = self.address.lock().await;
                    liveness = Liveness::new(self.tap);
                    connected_at = Instant::now();
                }
            }
        }
    }
}

/// Whether a close code ends the session. Left to itself, serenity would resume after these, or
/// spin, or identify again without end.
fn ends_session(code: u16) -> bool {
    advice_if_fatal(code).is_some()
        || [close_codes::NOT_AUTHENTICATED, close_codes::INVALID_SEQUENCE].contains(&code)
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
        Self {
            tap,
            frames: tap.frames.load(Relaxed),
            heard_at: Instant::now(),
            probed_at: None,
            unanswered: false,
        }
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
            let heartbeat = serde_json::json!({ "op": 1, "d": self.tap.sequence.load(Relaxed) });
            self.tap.messenger.websocket_message(heartbeat.to_string().into());
            self.probed_at = Some(Instant::now());
            self.unanswered = true;
        }
    }

    fn has_stopped(&mut self) -> bool {
        self.listen();
        if self.heard_at.elapsed() > LONGEST_SILENCE {
            self.probe();
        }
        self.is_overdue(PROBE_TIMEOUT)
    }

    fn is_overdue(&self, limit: Duration) -> bool {
        self.unanswered && self.probed_at.is_some_and(|at| at.elapsed() > limit)
    }
}

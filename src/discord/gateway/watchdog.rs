//! Watches one session, and decides when and where serenity may resume it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serenity::constants::close_codes;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};
use tokio_util::sync::CancellationToken;

use super::tap::{Signal, Tap};
use super::{Link, closes};
use crate::game::Timestamp;
use crate::metrics::Metrics;
use crate::retry::Backoff;

/// For an identify or a resume to be answered.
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
pub enum Ending {
    Closed(u16),
    Lost(&'static str),
}

pub struct Watchdog<'a> {
    pub link: &'a Link,
    pub tap: &'a Tap,
    pub metrics: &'a Metrics,
    /// serenity locks this to learn where to connect, so holding the lock holds serenity back.
    pub address: &'a Mutex<String>,
    pub stop: &'a CancellationToken,
}

impl Watchdog<'_> {
    pub async fn watch(&self, signals: &mut mpsc::Receiver<Signal>) -> Ending {
        let mut address = self.address.lock().await;
        let shard = self.link.shard.index;
        let (mut backoff, mut failed_resumes) = (Backoff::new(FIRST_RESUME_WAIT), 0);
        let (mut pulse, mut connected_at) = (Pulse::new(self.tap), Instant::now());
        let mut was_deaf = false;
        let mut ticks = interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let signal = tokio::select! {
                biased;
                Some(signal) = signals.recv() => signal,
                () = self.link.contact_wanted.notified(), if self.link.is_up() => {
                    pulse.probe();
                    continue;
                }
                _ = ticks.tick() => {
                    self.link.check(Timestamp::now());
                    match self.link.is_up() {
                        true if pulse.has_stopped() => return Ending::Lost("the gateway went silent"),
                        false if connected_at.elapsed() > HANDSHAKE_TIMEOUT => {
                            return Ending::Lost("the gateway did not finish the handshake");
                        }
                        _ => continue,
                    }
                }
            };
            match signal {
                Signal::Ready(resume_address) => {
                    *address = resume_address;
                    self.link.came_up(true);
                    tracing::info!("Shard {shard} of {} is connected", self.link.shard.count);
                }
                Signal::Resumed => {
                    failed_resumes = 0;
                    self.link.came_up(std::mem::take(&mut was_deaf));
                    tracing::info!("Shard {shard} has resumed");
                }
                Signal::Closed(code) if ends_session(code) => return Ending::Closed(code),
                Signal::Closed(code) => {
                    tracing::debug!("Shard {shard} was closed with code {code}")
                }
                Signal::WantsRestart => return Ending::Lost("the session was lost"),
                Signal::WantsResume if self.stop.is_cancelled() => {
                    return Ending::Lost("the bot is stopping");
                }
                Signal::WantsResume if failed_resumes == MAX_FAILED_RESUMES => {
                    return Ending::Lost("the session could not be resumed");
                }
                Signal::WantsResume => {
                    // Once more, in case a READY was still on its way when the socket closed.
                    self.link.went_down();
                    was_deaf |= pulse.is_overdue(PROBE_SPACING);
                    if connected_at.elapsed() > STABLE {
                        backoff.reset();
                    }
                    sleep(backoff.next_wait()).await;
                    failed_resumes += 1;
                    self.metrics.reconnects.inc();
                    // The lock is fair and serenity is waiting for it, so it gets one turn.
                    drop(address);
                    address = self.address.lock().await;
                    (pulse, connected_at) = (Pulse::new(self.tap), Instant::now());
                }
            }
        }
    }
}

/// serenity would resume after these, or spin, or identify again without end.
fn ends_session(code: u16) -> bool {
    closes::fatal(code).is_some()
        || [close_codes::NOT_AUTHENTICATED, close_codes::INVALID_SEQUENCE].contains(&code)
}

/// Tells a quiet connection from a dead one, by asking it.
struct Pulse<'a> {
    tap: &'a Tap,
    frames: u64,
    heard_at: Instant,
    probed_at: Option<Instant>,
    unanswered: bool,
}

impl<'a> Pulse<'a> {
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
            (self.frames, self.heard_at, self.unanswered) = (frames, Instant::now(), false);
        }
    }

    fn probe(&mut self) {
        self.listen();
        if !self.unanswered && self.probed_at.is_none_or(|at| at.elapsed() >= PROBE_SPACING) {
            let heartbeat = serde_json::json!({ "op": 1, "d": self.tap.sequence.load(Relaxed) });
            self.tap.messenger.websocket_message(heartbeat.to_string().into());
            (self.probed_at, self.unanswered) = (Some(Instant::now()), true);
        }
    }

    fn has_stopped(&mut self) -> bool {
        self.listen();
        if self.heard_at.elapsed() > LONGEST_SILENCE {
            self.probe();
        }
        self.is_overdue(PROBE_TIMEOUT)
    }

    fn is_overdue(&self, patience: Duration) -> bool {
        self.unanswered && self.probed_at.is_some_and(|at| at.elapsed() > patience)
    }
}

//! Tells the watchdog what serenity's shard runner is doing.
//!
//! The runner has no hook for close codes, heartbeats or its own reconnects; the only sign of them
//! is its tracing spans. So this layer reads those spans, serenity's version is pinned, and
//! `tests/bot/gateway.rs` fails if any name here stops matching.

use std::fmt::Debug;
use std::future::poll_fn;
use std::io::Write;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use serenity::all::{ShardMessenger, ShardRunner};
use tokio::sync::mpsc;
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id};
use tracing::{Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::ShardStatus;
use super::disconnect::Disconnect;
use super::session::Session;

const TURN: &str = "recv_event";
const HEARD: &str = "handle_event";
const DISPATCH: &str = "handle_gateway_dispatch";
const CLOSED: &str = "handle_gateway_closed";
const RESUME: &str = "resume";
const RESTART: &str = "request_restart";
const INVALID_SESSION: &[u8; 28] = b"Ok(InvalidateSession(false))";

/// On a live socket, each turn of the runner's loop either reads something or waits.
const MAX_EMPTY_TURNS: u32 = 64;
/// The watchdog reads these after every poll of the runner, and one poll makes three at most.
const MAX_SIGNALS: usize = 16;

#[derive(Debug)]
pub enum Signal {
    /// A session has begun, and can be resumed if READY said how.
    Ready(Option<Session>),
    Resumed,
    /// The gateway has closed the connection, or given up the session.
    Disconnected(Disconnect),
    WantsResume,
    WantsRestart,
}

pub struct Tap {
    status: Arc<ShardStatus>,
    signals: mpsc::Sender<Signal>,
    pub messenger: ShardMessenger,
    empty_turns: AtomicU32,
    /// How many frames have been read.
    pub frames: AtomicU64,
    /// The sequence number of the last event.
    pub sequence: AtomicU64,
}

tokio::task_local! {
    static CURRENT: Arc<Tap>;
}

pub fn signals() -> (mpsc::Sender<Signal>, mpsc::Receiver<Signal>) {
    mpsc::channel(MAX_SIGNALS)
}

impl Tap {
    pub fn new(
        runner: &ShardRunner,
        status: Arc<ShardStatus>,
        signals: mpsc::Sender<Signal>,
        sequence: u64,
    ) -> Arc<Self> {
        let messenger = ShardMessenger::new(runner);
        let (empty_turns, frames, sequence) = (0.into(), 0.into(), sequence.into());
        Arc::new(Self { status, signals, messenger, empty_turns, frames, sequence })
    }

    /// Runs the runner with this tap on it. Why it ended is in the signals.
    pub async fn run(self: &Arc<Self>, mut runner: ShardRunner) {
        let mut running = pin!(CURRENT.scope(Arc::clone(self), runner.run()));
        let polled = poll_fn(|context| {
            self.empty_turns.store(0, Relaxed);
            running.as_mut().poll(context)
        });
        let _ = polled.await;
    }

    fn observe(&self, span: &Attributes<'_>) {
        let signal = match span.metadata().name() {
            TURN => return self.stop_any_spin(),
            HEARD => {
                self.empty_turns.store(0, Relaxed);
                self.frames.fetch_add(1, Relaxed);
                self.status.record_frame();
                return span.record(&mut Frame(self));
            }
            DISPATCH | CLOSED => return span.record(&mut SpanVisitor(self)),
            RESUME => Signal::WantsResume,
            _ => Signal::WantsRestart,
        };
        self.send(signal);
    }

    fn send(&self, signal: Signal) {
        // This is done at once, so that the frame that closed a socket never passes for a sign of life.
        self.status.record_down();
        let _ = self.signals.try_send(signal);
    }

    /// After some closes the runner reads the dead socket for ever, without yielding. Any write ends
    /// that, by failing.
    fn stop_any_spin(&self) {
        if self.empty_turns.fetch_add(1, Relaxed) == MAX_EMPTY_TURNS {
            self.messenger.set_activity(None);
        }
    }
}

struct SpanVisitor<'a>(&'a Tap);

impl Visit for SpanVisitor<'_> {
    fn record_u64(&mut self, field: &Field, value: u64) {
        if field.name() == "seq" {
            self.0.sequence.store(value, Relaxed);
        }
    }

    /// Reads the code in `Some(CloseFrame { code: Library(4012), reason: "" })`.
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        if field.name() == "data" {
            let frame = format!("{value:?}");
            let code = frame
                .strip_prefix("Some(CloseFrame { code: Library(")
                .and_then(|rest| rest.get(..4));
            if let Some(code) = code.and_then(|code| code.parse().ok()) {
                self.0.send(Signal::Disconnected(Disconnect::Closed(code)));
            }
        }
    }
}

/// Looks in a frame for the gateway's word that the session cannot be resumed.
struct Frame<'a>(&'a Tap);

impl Visit for Frame<'_> {
    fn record_debug(&mut self, _: &Field, value: &dyn Debug) {
        let mut start = [0; INVALID_SESSION.len()];
        // This fails once the buffer is full, which saves formatting a whole event.
        let _ = write!(start.as_mut_slice(), "{value:?}");
        if start == *INVALID_SESSION {
            self.0.send(Signal::Disconnected(Disconnect::Ended("the session was lost")));
        }
    }
}

struct Spans;

impl<S: Subscriber> Layer<S> for Spans {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        let _ = CURRENT.try_with(|tap| tap.observe(span));
    }
}

/// The layer that feeds every tap. It must be part of the process's subscriber, whatever the filter.
pub fn tap_layer<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Spans.with_filter(filter_fn(|span: &Metadata<'_>| {
        span.target().starts_with("serenity::gateway")
            && [TURN, HEARD, DISPATCH, CLOSED, RESUME, RESTART].contains(&span.name())
    }))
}

/// Fails if the subscriber lacks [`tap_layer`], since the supervisor would be blind without it.
pub fn check_tap() -> anyhow::Result<()> {
    let is_installed = tracing::dispatcher::get_default(|subscriber| subscriber.is::<Spans>());
    anyhow::ensure!(is_installed, "the log was set up without the layer that watches the gateway");
    Ok(())
}

#[cfg(test)]
mod tests {
    use tracing::subscriber::with_default;
    use tracing_subscriber::prelude::*;

    use super::*;

    #[test]
    fn a_subscriber_without_the_layer_is_noticed() {
        assert!(with_default(tracing_subscriber::registry(), check_tap).is_err());
        assert!(with_default(tracing_subscriber::registry().with(tap_layer()), check_tap).is_ok());
    }
}

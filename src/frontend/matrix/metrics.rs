//! The `ttt_matrix_*` metrics.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;

use crate::service::metrics::Metrics;

/// These bounds are in seconds.
const ANSWER_BUCKETS: [f64; 10] = [0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 6.0, 15.0, 60.0];

/// These figures are kept apart from Discord's, since a wait that is an alarm there is ordinary
/// here. Clones share their values.
#[derive(Clone, Debug)]
pub struct MatrixMetrics {
    answers: Histogram,
    rooms: Gauge,
    waiting_rooms: Gauge,
    rate_limits: Counter,
    reconnects: Counter,
}

impl MatrixMetrics {
    /// Makes the metrics, and adds them to the program's.
    pub fn register(metrics: &Metrics) -> Self {
        let group = Self {
            answers: Histogram::new(ANSWER_BUCKETS),
            rooms: Gauge::default(),
            waiting_rooms: Gauge::default(),
            rate_limits: Counter::default(),
            reconnects: Counter::default(),
        };
        let Self { answers, rooms, waiting_rooms, rate_limits, reconnects } = group.clone();
        metrics.register_group("matrix", |registry| {
            registry.register("answer_seconds", "Time from a command to its answer", answers);
            registry.register("rooms", "Rooms that the bot is in", rooms);
            registry.register("waiting_rooms", "Rooms with events to answer", waiting_rooms);
            registry.register("rate_limits", "Messages told to wait", rate_limits);
            registry.register("reconnects", "Syncs that worked after a failure", reconnects);
        });
        group
    }

    pub(super) fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub(super) fn set_rooms(&self, count: usize) {
        self.rooms.set(count.try_into().unwrap_or(i64::MAX));
    }

    pub(super) fn set_waiting_rooms(&self, count: usize) {
        self.waiting_rooms.set(count.try_into().unwrap_or(i64::MAX));
    }

    /// Counts a message that was told to wait, and returns how many there were before it.
    pub(super) fn rate_limited(&self) -> u64 {
        self.rate_limits.inc()
    }

    pub(super) fn reconnected(&self) {
        self.reconnects.inc();
    }
}

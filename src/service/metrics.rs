//! Counts for operators, in Prometheus's text format.

use std::sync::Mutex;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use strum::{IntoStaticStr, VariantArray};

use crate::util::sync::lock;

/// Label values come from the program's own small sets, never from users.
type Labelled = Family<[(&'static str, &'static str); 1], Counter>;

/// The bounds of the histogram, in seconds. The last is Discord's deadline.
const ANSWER_BUCKETS: [f64; 11] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0];

#[derive(Debug)]
pub struct Metrics {
    registry: Mutex<Registry>,
    answers: Histogram,
    refusals: Labelled,
    errors: Labelled,
    pub moves: Counter,
    pub reconnects: Counter,
    pub live_games: Gauge,
}

/// Where something went wrong.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    Store,
    Delivery,
    Dropped,
    Internal,
    Undecryptable,
}

impl Default for Metrics {
    fn default() -> Self {
        let metrics = Self {
            registry: Mutex::new(Registry::with_prefix("ttt")),
            answers: Histogram::new(ANSWER_BUCKETS),
            refusals: Labelled::default(),
            errors: Labelled::default(),
            moves: Counter::default(),
            reconnects: Counter::default(),
            live_games: Gauge::default(),
        };
        let Self { registry, answers, refusals, errors, moves, reconnects, live_games } = &metrics;
        let mut registry = lock(registry);
        registry.register("answer_seconds", "Time from an event to its answer", answers.clone());
        registry.register("live_games", "Games being played in the store", live_games.clone());
        registry.register("moves", "Moves made by people", moves.clone());
        registry.register("refusals", "Requests refused, by reason", refusals.clone());
        registry.register("errors", "Faults, by kind", errors.clone());
        registry.register("reconnects", "Gateway connections made again", reconnects.clone());
        drop(registry);
        // A series that is there from the start lets an alert see its first increase.
        for fault in Fault::VARIANTS {
            drop(errors.get_or_create(&[("kind", fault.into())]));
        }
        drop(refusals.get_or_create(&[("reason", "overloaded")]));
        metrics
    }
}

impl Metrics {
    /// Lets `register` add a group of metrics, whose names begin with `ttt_` and then `prefix`.
    pub fn register_group(&self, prefix: &str, register: impl FnOnce(&mut Registry)) {
        register(lock(&self.registry).sub_registry_with_prefix(prefix));
    }

    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn refused(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn failed(&self, fault: Fault) {
        self.errors.get_or_create(&[("kind", fault.into())]).inc();
    }

    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &lock(&self.registry)).map(|()| text)
    }
}

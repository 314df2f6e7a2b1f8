//! Counts for operators, in Prometheus's text format.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

/// Label values come from the program's own small sets, never from users.
type Labelled = Family<[(&'static str, String); 1], Counter>;

/// In seconds; 3 is Discord's deadline.
const ANSWER_BUCKETS: [f64; 11] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.5, 3.0];

#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    answers: Histogram,
    refusals: Labelled,
    errors: Labelled,
    pub moves: Counter,
    pub reconnects: Counter,
    pub live_games: Gauge,
    #[cfg(feature = "matrix")]
    pub matrix: MatrixMetrics,
}

/// Where something went wrong.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Store,
    Delivery,
    Dropped,
    Internal,
    Undecryptable,
}

impl Fault {
    const ALL: [Self; 5] =
        [Self::Store, Self::Delivery, Self::Dropped, Self::Internal, Self::Undecryptable];

    fn label(self) -> [(&'static str, String); 1] {
        [("kind", format!("{self:?}").to_lowercase())]
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("ttt"),
            #[cfg(feature = "matrix")]
            matrix: MatrixMetrics::default(),
            answers: Histogram::new(ANSWER_BUCKETS),
            refusals: Labelled::default(),
            errors: Labelled::default(),
            moves: Counter::default(),
            reconnects: Counter::default(),
            live_games: Gauge::default(),
        };
        let Self { registry, answers, refusals, errors, moves, reconnects, live_games, .. } =
            &mut metrics;
        registry.register("answer_seconds", "Time from an event to its answer", answers.clone());
        registry.register(
            "live_games",
            "Games being played, in the whole store",
            live_games.clone(),
        );
        registry.register("moves", "Moves made by people", moves.clone());
        registry.register("refusals", "Requests refused, by reason", refusals.clone());
        registry.register("errors", "Faults, by kind", errors.clone());
        registry.register("reconnects", "Gateway connections made again", reconnects.clone());
        // A series that is there from the start lets an alert see its first increase.
        for fault in Fault::ALL {
            drop(errors.get_or_create(&fault.label()));
        }
        drop(refusals.get_or_create(&[("reason", "overloaded".into())]));
        #[cfg(feature = "matrix")]
        metrics.matrix.register(metrics.registry.sub_registry_with_prefix("matrix"));
        metrics
    }
}

impl Metrics {
    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn refused(&self, reason: &str) {
        self.refusals.get_or_create(&[("reason", reason.into())]).inc();
    }

    pub fn failed(&self, fault: Fault) {
        self.errors.get_or_create(&fault.label()).inc();
    }

    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}

/// Apart from Discord's figures, since a wait that is an alarm there is ordinary here.
#[cfg(feature = "matrix")]
#[derive(Debug)]
pub struct MatrixMetrics {
    answers: Histogram,
    pub rooms: Gauge,
    pub waiting_rooms: Gauge,
    pub rate_limits: Counter,
    pub reconnects: Counter,
}

#[cfg(feature = "matrix")]
impl Default for MatrixMetrics {
    fn default() -> Self {
        Self {
            answers: Histogram::new([0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 6.0, 15.0, 60.0]),
            rooms: Gauge::default(),
            waiting_rooms: Gauge::default(),
            rate_limits: Counter::default(),
            reconnects: Counter::default(),
        }
    }
}

#[cfg(feature = "matrix")]
impl MatrixMetrics {
    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    fn register(&self, registry: &mut Registry) {
        let Self { answers, rooms, waiting_rooms, rate_limits, reconnects } = self;
        registry.register("answer_seconds", "Time from a command to its answer", answers.clone());
        registry.register("rooms", "Rooms that the bot is in", rooms.clone());
        registry.register("waiting_rooms", "Rooms with events to answer", waiting_rooms.clone());
        registry.register("rate_limits", "Messages told to wait", rate_limits.clone());
        registry.register("reconnects", "Syncs that worked after a failure", reconnects.clone());
    }
}

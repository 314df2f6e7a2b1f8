//! How the REST API has been treating the bot lately.

use std::sync::Mutex;
use std::time::Duration;

use super::Cause;
use crate::model::{Period, Timestamp};
use crate::util::sync::lock;

/// The longest run of failures that is no outage, because replies are still retried in time.
const HARMLESS: Duration = Duration::from_secs(3);
/// Discord bans an address that earns 10,000 answers of 401, 403 or 429 in ten minutes.
const REFUSAL_WINDOW: Duration = Duration::from_mins(10);
const MAX_REFUSALS: u32 = 3000;

#[derive(Default)]
pub struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    /// The time since which every attempt has failed, if the latest did.
    failing_since: Option<Timestamp>,
    outage_ended: Timestamp,
    window_began: Timestamp,
    refusals: u32,
}

impl Health {
    /// Records the outcome of one attempt. Any call that Discord takes up ends a run of failures,
    /// so trouble in one channel is never an outage.
    pub fn record(&self, failure: Option<&Cause>, now: Timestamp) {
        let mut state = lock(&self.0);
        if failure.is_some_and(Cause::is_transient) {
            state.failing_since.get_or_insert(now);
        } else if state.failing_since.take().is_some_and(|since| now.since(since) > HARMLESS) {
            state.outage_ended = now;
        }
        if now.since(state.window_began) > REFUSAL_WINDOW {
            state.window_began = now;
            state.refusals = 0;
        }
        state.refusals += u32::from(failure.is_some_and(Cause::counts_towards_a_ban));
    }

    pub fn is_failing(&self) -> bool {
        lock(&self.0).failing_since.is_some()
    }

    /// The time for which the API is known to have worked, or `None` during an outage.
    pub fn uptime(&self, now: Timestamp) -> Option<Period> {
        let state = lock(&self.0);
        let end = state.failing_since.unwrap_or(now);
        (now.since(end) <= HARMLESS).then_some(Period { start: state.outage_ended, end })
    }

    /// Whether there have been so many refusals lately that more could get the address banned.
    pub fn risks_a_ban(&self, now: Timestamp) -> bool {
        let state = lock(&self.0);
        state.refusals >= MAX_REFUSALS && now.since(state.window_began) <= REFUSAL_WINDOW
    }
}

#[cfg(test)]
mod tests {
    use reqwest::StatusCode;

    use super::*;
    use crate::model::game::testing::NOON;

    fn answer(status: StatusCode) -> Cause {
        Cause::Status {
            status,
            code: 0,
            message: String::new(),
            fields: Vec::new(),
            retry_after: Duration::ZERO,
            is_global: false,
        }
    }

    #[test]
    fn only_a_run_of_failures_is_an_outage() {
        for status in [StatusCode::BAD_GATEWAY, StatusCode::TOO_MANY_REQUESTS] {
            let health = Health::default();
            for (lasting, start) in [(HARMLESS, Timestamp(0)), (2 * HARMLESS, NOON + 2 * HARMLESS)]
            {
                let end = NOON + lasting;
                health.record(Some(&answer(status)), NOON);
                assert_eq!(
                    health.uptime(end).map(|it| it.end),
                    (lasting == HARMLESS).then_some(NOON)
                );
                health.record(None, end);
                assert_eq!(health.uptime(end), Some(Period { start, end }));
            }
        }
    }

    #[test]
    fn many_refusals_pause_optional_calls_for_a_while() {
        let health = Health::default();
        for _ in 0..MAX_REFUSALS {
            assert!(!health.risks_a_ban(NOON));
            health.record(Some(&answer(StatusCode::FORBIDDEN)), NOON);
            health.record(Some(&answer(StatusCode::NOT_FOUND)), NOON);
        }
        assert!(health.risks_a_ban(NOON) && !health.risks_a_ban(NOON + 2 * REFUSAL_WINDOW));
    }
}

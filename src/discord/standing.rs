//! How the REST API has been treating the bot lately.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::rest_error::Cause;
use crate::game::Timestamp;
use crate::sync::lock;

/// Calls that fail for less than this are retried in time, so it is no outage.
const HARMLESS: Duration = Duration::from_secs(3);
/// Discord bans an address that earns 10,000 answers of 401, 403 or 429 in ten minutes.
const REFUSAL_WINDOW: Duration = Duration::from_mins(10);
const MAX_REFUSALS: u32 = 3000;

#[derive(Default)]
pub struct Standing(Mutex<State>);

#[derive(Default)]
struct State {
    /// Every attempt since this has failed.
    failing_since: Option<Timestamp>,
    outage_ended: Timestamp,
    window_began: Timestamp,
    refusals: u32,
}

impl Standing {
    pub fn note(&self, failure: Option<&Cause>, now: Timestamp) {
        let mut state = self.state();
        if failure.is_some_and(Cause::leaves_doubt) {
            state.failing_since.get_or_insert(now);
        } else if state.failing_since.take().is_some_and(|since| now.since(since) > HARMLESS) {
            state.outage_ended = now;
        }
        if now.since(state.window_began) > REFUSAL_WINDOW {
            (state.window_began, state.refusals) = (now, 0);
        }
        state.refusals += u32::from(failure.is_some_and(Cause::counts_towards_a_ban));
    }

    /// For when some calls get through, but a board could not be shown by any route.
    pub fn note_outage(&self, now: Timestamp) {
        self.state().outage_ended = now;
    }

    /// The end of the last outage; `None` while calls are failing.
    pub fn working_since(&self) -> Option<Timestamp> {
        let state = self.state();
        state.failing_since.is_none().then_some(state.outage_ended)
    }

    /// Whether calls that can be done without should be.
    pub fn risks_a_ban(&self, now: Timestamp) -> bool {
        let state = self.state();
        state.refusals >= MAX_REFUSALS && now.since(state.window_began) <= REFUSAL_WINDOW
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use reqwest::StatusCode;

    use super::*;
    use crate::game::testing::NOON;

    fn answer(status: StatusCode) -> Cause {
        Cause::Status { status, code: 0, message: String::new(), retry_after: Duration::ZERO }
    }

    #[test]
    fn only_a_run_of_failures_is_an_outage() {
        let standing = Standing::default();
        for (lasting, ended) in [(HARMLESS, Timestamp(0)), (2 * HARMLESS, NOON + 2 * HARMLESS)] {
            standing.note(Some(&answer(StatusCode::BAD_GATEWAY)), NOON);
            assert_eq!(standing.working_since(), None);
            standing.note(None, NOON + lasting);
            assert_eq!(standing.working_since(), Some(ended));
        }
    }

    #[test]
    fn many_refusals_pause_optional_calls_for_a_while() {
        let standing = Standing::default();
        for _ in 0..MAX_REFUSALS {
            assert!(!standing.risks_a_ban(NOON));
            standing.note(Some(&answer(StatusCode::FORBIDDEN)), NOON);
            standing.note(Some(&answer(StatusCode::NOT_FOUND)), NOON);
        }
        assert!(standing.risks_a_ban(NOON) && !standing.risks_a_ban(NOON + 2 * REFUSAL_WINDOW));
    }
}

//! Repeats a call until the homeserver takes it. Every call made here is safe to repeat.

use std::future::IntoFuture;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::failure::Failure;
use super::session::Session;
use crate::retry::Backoff;

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// About two minutes' worth. A call that keeps failing while syncs succeed must not block its room.
const MAX_FAILURES: u32 = 8;

impl Session {
    /// Waits for as long as a rate limit or an outage lasts.
    pub async fn persist<T, E, F>(&self, call: impl Fn() -> F) -> Result<T, Failure>
    where
        F: IntoFuture<Output = Result<T, E>>,
        Failure: From<E>,
    {
        let mut retries = Retries::default();
        loop {
            match call().await.map_err(Failure::from) {
                Ok(done) => return Ok(done),
                Err(Failure::Limited(wait)) => sleep(wait).await,
                Err(failure) => self.recover(failure, &mut retries).await?,
            }
        }
    }

    /// For messages, whose rate limit all rooms share. While it holds, they go first come, first
    /// served, so that no room starves and only one asks at a time.
    pub async fn persist_in_turn<T, E, F>(&self, call: impl Fn() -> F) -> Result<T, Failure>
    where
        F: IntoFuture<Output = Result<T, E>>,
        Failure: From<E>,
    {
        let mut not_before = self.turnstile.try_lock().is_err().then(Instant::now);
        let (mut turn, mut retries) = (None, Retries::default());
        loop {
            if let Some(at) = not_before.take() {
                if turn.is_none() {
                    turn = Some(self.turnstile.lock().await);
                }
                sleep_until(at).await;
            }
            match call().await.map_err(Failure::from) {
                Ok(done) => return Ok(done),
                Err(Failure::Limited(wait)) => {
                    self.note_rate_limit();
                    not_before = Some(Instant::now() + wait);
                }
                Err(failure) => {
                    turn = None;
                    self.recover(failure, &mut retries).await?;
                }
            }
        }
    }

    /// Returns when the call is worth making again, or with `failure` if it never will be.
    async fn recover(&self, failure: Failure, retries: &mut Retries) -> Result<(), Failure> {
        if !failure.may_pass() || retries.failures >= MAX_FAILURES {
            return Err(failure);
        }
        retries.failures += 1;
        sleep(retries.backoff.next_wait()).await;
        while !self.contact.is_up() {
            *retries = Retries::default();
            sleep(FIRST_RETRY).await;
        }
        Ok(())
    }

    fn note_rate_limit(&self) {
        if self.service.metrics.matrix.rate_limits.inc() == 0 {
            tracing::warn!(
                "The homeserver limits how fast the bot may write, so answers are waiting. \
                 docs/matrix.md says how to lift that limit."
            );
        }
    }
}

struct Retries {
    failures: u32,
    backoff: Backoff,
}

impl Default for Retries {
    fn default() -> Self {
        Self { failures: 0, backoff: Backoff::new(FIRST_RETRY) }
    }
}

//! The SDK's client, with the retries that it is built without.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use matrix_sdk::Client;
use matrix_sdk::ruma::{OwnedUserId, UserId};
use tokio::time::sleep;

use super::{CallError, Health};
use crate::util::retry::{Attempts, retry};

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// These retries span about two minutes. A call that keeps failing while syncs succeed must not
/// block its room.
const MAX_RETRIES: u32 = 8;
/// During an outage, a waiting call looks this often whether it is over.
const OUTAGE_POLL: Duration = Duration::from_millis(500);

/// A connection is a client that is logged in. Every call that it retries must be safe to repeat.
pub struct Connection {
    client: Client,
    user_id: OwnedUserId,
    health: Arc<Health>,
}

impl Connection {
    pub fn new(client: Client, health: Arc<Health>) -> Result<Self> {
        let user_id = client.user_id().context("the Matrix client has no user")?.into();
        Ok(Self { client, user_id, health })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Returns the bot's own id.
    pub fn user_id(&self) -> &UserId {
        &self.user_id
    }

    /// Repeats `call` until the homeserver takes it, or never will. It waits for as long as a rate
    /// limit or an outage lasts.
    pub async fn retry<T, E, F>(&self, call: impl Fn() -> F) -> Result<T, CallError>
    where
        F: IntoFuture<Output = Result<T, E>>,
        CallError: From<E>,
    {
        // The SDK's futures are large and deeply nested, so a box keeps them out of each retry's.
        let attempt = async || Box::pin(call().into_future()).await.map_err(CallError::from);
        self.retry_transient(async || retry_rate_limited(&attempt).await).await
    }

    /// Repeats `attempt` after transient errors, for a caller that deals with rate limits itself.
    /// Failures during an outage are not the call's own, so the count starts again after one.
    pub async fn retry_transient<T>(
        &self,
        mut attempt: impl AsyncFnMut() -> Result<T, CallError>,
    ) -> Result<T, CallError> {
        loop {
            if let Some(value) = self.retry_while_connected(&mut attempt).await? {
                return Ok(value);
            }
            while !self.health.is_connected() {
                sleep(OUTAGE_POLL).await;
            }
        }
    }

    /// Makes one series of attempts. The result is `None` if an outage has cut it short.
    async fn retry_while_connected<T>(
        &self,
        attempt: &mut impl AsyncFnMut() -> Result<T, CallError>,
    ) -> Result<Option<T>, CallError> {
        let mut is_retry = false;
        let attempt = async || {
            if is_retry && !self.health.is_connected() {
                return Ok(None);
            }
            is_retry = true;
            attempt().await.map(Some)
        };
        let policy = |error: &CallError, attempts: Attempts| {
            (error.is_transient() && attempts.failed <= MAX_RETRIES).then_some(attempts.backoff)
        };
        retry(FIRST_RETRY, attempt, policy).await
    }
}

/// Repeats `attempt` for as long as it meets a rate limit, after the waits that the limit asks for.
pub async fn retry_rate_limited<T>(
    attempt: impl AsyncFnMut() -> Result<T, CallError>,
) -> Result<T, CallError> {
    let policy = |error: &CallError, _| match error {
        CallError::RateLimited(wait) => Some(*wait),
        _ => None,
    };
    retry(FIRST_RETRY, attempt, policy).await
}

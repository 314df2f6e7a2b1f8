//! Sends serenity's requests with a timeout, and again while that can still be of use.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::header::RETRY_AFTER;
use reqwest::{ClientBuilder, Response, StatusCode, redirect};
use serde::Deserialize;
use serenity::http::{Ratelimiter, Request};
use tokio::time::{Instant, timeout_at};

use super::error::{Cause, RestError};
use super::health::Health;
use crate::discord::account::Account;
use crate::retry::{Attempts, retry};
use crate::time::Timestamp;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_IDLE_CONNECTIONS: usize = 32;
const MAX_RESPONSE_BYTES: usize = 1 << 20;
/// Discord allows 50. serenity learns that only from 429s, and enough of those get an address banned.
const CALLS_PER_SECOND: NonZeroU32 = NonZeroU32::new(45).unwrap();

/// How a call is limited and repeated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The call passes by serenity's limiter. That is right for an interaction's token, which has
    /// limits of its own: the limiter would keep a bucket for each, and queue all late replies in one.
    Direct,
    /// The call is direct, and is not repeated if it may have taken effect.
    DirectOnce,
    /// The call waits its turn under the bot's rate limits.
    Limited,
}

pub struct Client {
    http: reqwest::Client,
    account: Account,
    pub health: Health,
    /// The rate limiters. There are none behind a proxy, which does the limiting; serenity's would
    /// also ignore the proxy, and send to Discord.
    limits: Option<(Ratelimiter, DefaultDirectRateLimiter)>,
}

impl Client {
    pub fn new(account: Account, client: ClientBuilder) -> reqwest::Result<Self> {
        let direct = account.api_url.is_none();
        let client = if direct { client } else { client.no_proxy() };
        let client = client.timeout(REQUEST_TIMEOUT).redirect(redirect::Policy::none());
        let client = client.pool_max_idle_per_host(MAX_IDLE_CONNECTIONS).build()?;
        let limits = direct.then(|| {
            let pace = Quota::per_second(CALLS_PER_SECOND).allow_burst(NonZeroU32::MIN);
            (
                Ratelimiter::new(client.clone(), account.token.authorization()),
                RateLimiter::direct(pace),
            )
        });
        Ok(Self { http: client, account, health: Health::default(), limits })
    }

    pub fn http(&self) -> reqwest::Client {
        self.http.clone()
    }

    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Returns the body of the first successful response before `deadline`.
    pub async fn call(
        &self,
        mode: Mode,
        request: Request<'_>,
        deadline: Instant,
    ) -> Result<Vec<u8>, RestError> {
        let mut maybe_done = false;
        let attempt = async || {
            let attempt = timeout_at(deadline, self.attempt(mode, request.clone())).await;
            let result =
                attempt.unwrap_or_else(|_| Err(Cause::Network("no answer in time".into())));
            self.health.record(result.as_ref().err(), Timestamp::now());
            result
        };
        let policy = |cause: &Cause, attempts: Attempts| {
            maybe_done |= cause.leaves_doubt();
            let may_repeat = !(maybe_done && mode == Mode::DirectOnce);
            let time_left = deadline.saturating_duration_since(Instant::now());
            cause.retry_wait(attempts).filter(|&wait| may_repeat && wait < time_left)
        };
        let result = retry(FIRST_RETRY, attempt, policy).await;
        result.map_err(|cause| RestError { cause, maybe_done })
    }

    /// Drops the buckets that are not in use. serenity keeps one for every channel that it has called.
    pub async fn forget_idle_buckets(&self) {
        let Some((limiter, _)) = &self.limits else { return };
        let now = SystemTime::now();
        let routes = limiter.routes();
        let mut routes = routes.write().await;
        routes.retain(|_, bucket| {
            let counting = bucket.try_lock().map_or(true, |b| b.reset().is_some_and(|at| at > now));
            counting || Arc::strong_count(bucket) > 1
        });
    }

    async fn attempt(&self, mode: Mode, request: Request<'_>) -> Result<Vec<u8>, Cause> {
        let response = match &self.limits {
            Some((limiter, pace)) if mode == Mode::Limited => {
                pace.until_ready().await;
                // This is boxed, or every reply's future would be as large as this rare one.
                Box::pin(limiter.perform(request)).await?
            }
            _ => {
                let Account { token, api_url, .. } = &self.account;
                request.build(&self.http, token.authorization(), api_url.as_deref())?.send().await?
            }
        };
        read(response).await
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    retry_after: Option<f64>,
}

async fn read(mut response: Response) -> Result<Vec<u8>, Cause> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_RESPONSE_BYTES {
            return Err(Cause::Malformed("a response of over 1 MiB".into()));
        }
        body.extend_from_slice(&chunk);
    }
    let status: StatusCode = response.status();
    if status.is_success() {
        return Ok(body);
    }
    let ErrorBody { code, message, retry_after } =
        serde_json::from_slice(&body).unwrap_or_default();
    // The body has fractions of a second; the header is rounded up.
    let seconds =
        retry_after.or_else(|| response.headers().get(RETRY_AFTER)?.to_str().ok()?.parse().ok());
    let retry_after = seconds.and_then(|s| Duration::try_from_secs_f64(s).ok()).unwrap_or_default();
    Err(Cause::Status { status, code, message, retry_after })
}

#[cfg(test)]
mod tests;

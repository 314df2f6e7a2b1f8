//! Sends serenity's requests with a timeout, and again while that can still be of use.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::header::RETRY_AFTER;
use reqwest::{ClientBuilder, Response, StatusCode, redirect};
use serde::Deserialize;
use serenity::http::{Ratelimiter, Request};
use tokio::time::{Instant, sleep, timeout_at};

use super::Settings;
use super::rest_error::{Cause, RestError};
use super::standing::Standing;
use crate::game::Timestamp;
use crate::retry::Backoff;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_IDLE_CONNECTIONS: usize = 32;
const MAX_RESPONSE_BYTES: usize = 1 << 20;
/// Discord allows 50. serenity learns that only from 429s, and enough of those get an address banned.
const CALLS_PER_SECOND: NonZeroU32 = NonZeroU32::new(45).unwrap();

/// What authorises a call, which decides the rate limits that it falls under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// An interaction's token, which has limits of its own. These calls pass by serenity's limiter,
    /// which would keep a bucket for each for ever, and queue all deferred answers in one.
    Interaction,
    /// The same, for a call that must not take effect twice: it is not retried when in doubt.
    InteractionOnce,
    Bot,
}

pub struct Rest {
    client: reqwest::Client,
    settings: Settings,
    pub standing: Standing,
    /// `None` behind a proxy, which does the limiting. serenity's limiter would also ignore the
    /// proxy, and send to Discord.
    limits: Option<(Ratelimiter, DefaultDirectRateLimiter)>,
}

impl Rest {
    pub fn new(settings: Settings, client: ClientBuilder) -> reqwest::Result<Self> {
        let direct = settings.api_url.is_none();
        let client = if direct { client } else { client.no_proxy() };
        let client = client.timeout(REQUEST_TIMEOUT).redirect(redirect::Policy::none());
        let client = client.pool_max_idle_per_host(MAX_IDLE_CONNECTIONS).build()?;
        let limits = direct.then(|| {
            let pace = Quota::per_second(CALLS_PER_SECOND).allow_burst(NonZeroU32::MIN);
            (
                Ratelimiter::new(client.clone(), settings.token.authorization()),
                RateLimiter::direct(pace),
            )
        });
        Ok(Self { client, settings, standing: Standing::default(), limits })
    }

    pub fn client(&self) -> reqwest::Client {
        self.client.clone()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The body of the first successful response before `deadline`.
    pub async fn call(
        &self,
        lane: Lane,
        request: Request<'_>,
        deadline: Instant,
    ) -> Result<Vec<u8>, RestError> {
        let (mut backoff, mut maybe_done) = (Backoff::new(FIRST_RETRY), false);
        loop {
            let attempt = timeout_at(deadline, self.attempt(lane, request.clone())).await;
            let attempt =
                attempt.unwrap_or_else(|_| Err(Cause::Network("no answer in time".into())));
            self.standing.note(attempt.as_ref().err(), Timestamp::now());
            let cause = match attempt {
                Ok(body) => return Ok(body),
                Err(cause) => cause,
            };
            maybe_done |= cause.leaves_doubt();
            let wait = backoff.next_wait().max(cause.retry_after());
            let worth_retrying = cause.may_pass() && !(maybe_done && lane == Lane::InteractionOnce);
            if !worth_retrying || wait >= deadline.saturating_duration_since(Instant::now()) {
                return Err(RestError { cause, maybe_done });
            }
            sleep(wait).await;
        }
    }

    /// serenity keeps a bucket for every channel that it has ever called.
    pub async fn forget_idle_buckets(&self) {
        let Some((limiter, _)) = &self.limits else { return };
        let (routes, now) = (limiter.routes(), SystemTime::now());
        let mut routes = routes.write().await;
        routes.retain(|_, bucket| {
            let counting = bucket.try_lock().map_or(true, |b| b.reset().is_some_and(|at| at > now));
            counting || Arc::strong_count(bucket) > 1
        });
    }

    pub async fn buckets(&self) -> usize {
        let Some((limiter, _)) = &self.limits else { return 0 };
        limiter.routes().read().await.len()
    }

    async fn attempt(&self, lane: Lane, request: Request<'_>) -> Result<Vec<u8>, Cause> {
        let response = match &self.limits {
            Some((limiter, pace)) if lane == Lane::Bot => {
                pace.until_ready().await;
                // Boxed, or every answer's future would be as large as this rare one.
                Box::pin(limiter.perform(request)).await?
            }
            _ => {
                let Settings { token, api_url, .. } = &self.settings;
                request
                    .build(&self.client, token.authorization(), api_url.as_deref())?
                    .send()
                    .await?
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

//! Keeps the bot's own calls inside Discord's rate limits.
//!
//! serenity's buckets follow the limit of each route. Its `Ratelimiter` is not used, because that
//! sleeps through any 429 by itself, and so would hide an hour's ban as a call that takes too long.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::{Response, StatusCode};
use serenity::http::{Ratelimit, RatelimitingBucket, Request};
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::Cause;
use crate::util::sync::lock;

/// Discord allows 50, and says so only with 429s, enough of which get an address banned.
const CALLS_PER_SECOND: NonZeroU32 = NonZeroU32::new(45).unwrap();

type Bucket = Arc<tokio::sync::Mutex<Ratelimit>>;

/// The right to make one call. A route that has told its limit takes one call at a time, since the answer to one
/// would not count another that is on its way.
pub struct Turn(Option<OwnedMutexGuard<Ratelimit>>);

pub struct Limiter {
    /// The limit on all routes together. Behind a proxy, that is the proxy's to keep, since it may have been raised.
    pace: Option<DefaultDirectRateLimiter>,
    buckets: Mutex<HashMap<RatelimitingBucket, Bucket>>,
    /// The latest refusal that applies to every route, and when it came.
    pause: Mutex<Option<(Cause, Instant)>>,
}

impl Limiter {
    pub fn new(is_direct: bool) -> Self {
        let quota = Quota::per_second(CALLS_PER_SECOND).allow_burst(NonZeroU32::MIN);
        let pace = is_direct.then(|| RateLimiter::direct(quota));
        Self { pace, buckets: Mutex::default(), pause: Mutex::default() }
    }

    /// Fails, with the time that is left, while Discord wants no calls at all.
    pub fn check_pause(&self) -> Result<(), Cause> {
        match &*lock(&self.pause) {
            Some((cause, since)) if since.elapsed() < cause.retry_after() => {
                Err(cause.after(since.elapsed()))
            }
            _ => Ok(()),
        }
    }

    pub async fn wait_for_turn(&self, request: &Request<'_>) -> Turn {
        let mut bucket = self.bucket(request).lock_owned().await;
        bucket.pre_hook(request, &drop).await;
        let turn = Turn(bucket.reset_after().is_some().then_some(bucket));
        // This comes second, or the calls that several buckets have held back could go out all at once.
        if let Some(pace) = &self.pace {
            pace.until_ready().await;
        }
        turn
    }

    /// Learns the limit of a route from a response. After a 429 it is the caller who waits.
    pub async fn record_response(
        &self,
        Turn(held): Turn,
        request: &Request<'_>,
        response: &Response,
    ) {
        if response.status() != StatusCode::TOO_MANY_REQUESTS {
            let mut bucket = match held {
                Some(bucket) => bucket,
                None => self.bucket(request).lock_owned().await,
            };
            // This fails only on a header that is no number, which leaves the bucket as it was.
            let _ = bucket.post_hook(response, request, &drop, false).await;
        }
    }

    pub fn record_failure(&self, cause: &Cause) {
        if self.pace.is_some() && cause.applies_to_every_route() {
            *lock(&self.pause) = Some((cause.clone(), Instant::now()));
        }
    }

    /// Drops the buckets that are not in use, since there is one for every channel that was called.
    pub fn forget_idle_buckets(&self) {
        let now = SystemTime::now();
        lock(&self.buckets).retain(|_, bucket| {
            let counting = bucket.try_lock().map_or(true, |b| b.reset().is_some_and(|at| at > now));
            counting || Arc::strong_count(bucket) > 1
        });
    }

    fn bucket(&self, request: &Request<'_>) -> Bucket {
        let key = request.route_ref().ratelimiting_bucket();
        Arc::clone(lock(&self.buckets).entry(key).or_default())
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::{ChannelId, LightMethod, Route};

    use super::*;

    #[tokio::test]
    async fn without_a_proxy_no_second_has_more_calls_than_discord_allows() {
        let (limiter, began) = (Limiter::new(true), Instant::now());
        for channel in 1..=51 {
            let route = Route::ChannelMessages { channel_id: ChannelId::new(channel) };
            limiter.wait_for_turn(&Request::new(route, LightMethod::Post)).await;
        }
        assert!(began.elapsed().as_secs() >= 1);
    }

    #[test]
    fn only_buckets_that_are_in_use_are_kept() {
        let limiter = Limiter::new(true);
        let bucket = |channel| {
            let route = Route::ChannelMessages { channel_id: ChannelId::new(channel) };
            limiter.bucket(&Request::new(route, LightMethod::Post))
        };
        let _held = bucket(1);
        (2..10).map(bucket).for_each(drop);
        limiter.forget_idle_buckets();
        assert_eq!(lock(&limiter.buckets).len(), 1);
    }
}

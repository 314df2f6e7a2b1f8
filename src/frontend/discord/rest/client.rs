//! Sends serenity's requests with a timeout, and again while that can still be of use.

use std::time::Duration;

use futures_util::future::OptionFuture;
use reqwest::{ClientBuilder, redirect};
use tokio::time::{Instant, timeout_at};

use super::health::Health;
use super::limiter::Limiter;
use super::upload::Call;
use super::{Cause, RestError, response};
use crate::frontend::discord::Account;
use crate::model::Timestamp;
use crate::util::retry::{Attempts, retry};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const MAX_IDLE_CONNECTIONS: usize = 32;

/// How a call is limited and repeated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The call passes by the limiter. That is right for an interaction's token, which has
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
    limiter: Limiter,
}

impl Client {
    pub fn new(account: Account, client: ClientBuilder) -> reqwest::Result<Self> {
        let direct = account.api_url.is_none();
        let client = if direct { client } else { client.no_proxy() };
        let client = client.timeout(REQUEST_TIMEOUT).redirect(redirect::Policy::none());
        let client = client.pool_max_idle_per_host(MAX_IDLE_CONNECTIONS).build()?;
        let limiter = Limiter::new(direct);
        Ok(Self { http: client, account, health: Health::default(), limiter })
    }

    pub fn http(&self) -> reqwest::Client {
        self.http.clone()
    }

    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Returns the body of the first successful response before `deadline`.
    pub async fn call<'a>(
        &self,
        mode: Mode,
        call: impl Into<Call<'a>>,
        deadline: Instant,
    ) -> Result<Vec<u8>, RestError> {
        let call = call.into();
        let mut maybe_done = false;
        let limiter = (mode == Mode::Limited).then_some(&self.limiter);
        let attempt = async || {
            limiter.map_or(Ok(()), Limiter::check_pause)?;
            let attempt = timeout_at(deadline, self.attempt(limiter, &call)).await;
            let result =
                attempt.unwrap_or_else(|_| Err(Cause::Network("no answer in time".into())));
            if let Err(cause) = &result {
                self.limiter.record_failure(cause);
            }
            self.health.record(result.as_ref().err(), Timestamp::now());
            result
        };
        let policy = |cause: &Cause, attempts: Attempts| {
            maybe_done |= cause.leaves_doubt();
            // Uploads can fail while text works, and then the time that is left is better spent on that.
            let is_failing_upload =
                call.upload.is_some() && cause.is_server_error() && attempts.failed > 1;
            let may_repeat = !(maybe_done && mode == Mode::DirectOnce || is_failing_upload);
            let time_left = deadline.saturating_duration_since(Instant::now());
            cause.retry_wait(attempts).filter(|&wait| may_repeat && wait < time_left)
        };
        let result = retry(FIRST_RETRY, attempt, policy).await;
        result.map_err(|cause| RestError { cause, maybe_done })
    }

    pub fn forget_idle_buckets(&self) {
        self.limiter.forget_idle_buckets();
    }

    async fn attempt(
        &self,
        limiter: Option<&Limiter>,
        Call { request, upload }: &Call<'_>,
    ) -> Result<Vec<u8>, Cause> {
        // The limiter's futures are boxed, or they would add to the future of every reply.
        let turn = OptionFuture::from(limiter.map(|it| Box::pin(it.wait_for_turn(request)))).await;
        let Account { token, api_url, .. } = &self.account;
        let mut built =
            request.clone().build(&self.http, token.authorization(), api_url.as_deref())?;
        if let Some(upload) = upload {
            built = upload.attach_to(built)?;
        }
        let response = built.send().await?;
        if let Some((limiter, turn)) = limiter.zip(turn) {
            Box::pin(limiter.record_response(turn, request, &response)).await;
        }
        response::read(response).await
    }
}

#[cfg(test)]
mod tests;

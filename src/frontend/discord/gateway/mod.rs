//! Keeps each shard connected. serenity speaks the protocol. When to connect, when to give up on a
//! connection and when to give up altogether are decided here.

mod connection;
mod disconnect;
pub mod identify_limit;
mod session;
mod status;
mod tap;
mod watchdog;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use humantime::format_duration;
use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

pub use connection::check_reachable;
pub use status::ShardStatus;
pub use tap::{check_tap, tap_layer};

use super::incoming::inbox::Inbox;
use super::incoming::membership::Memberships;
use super::portal;
use super::rest::{Api, RestError};
use crate::service::Service;
use crate::util::retry::{Attempts, backoff, retry};
use connection::Connector;
use disconnect::Disconnect;
use identify_limit::Wait;

/// Discord takes one identify per bucket in five seconds. The rest allows for a slow handshake.
const IDENTIFY_SPACING: Duration = Duration::from_millis(5500);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const FIRST_RESUME_WAIT: Duration = Duration::from_millis(100);
const MAX_RESUME_ATTEMPTS: u32 = 3;
/// A connection that has lasted this long was no part of a loop.
const STABLE: Duration = Duration::from_secs(30);
const MAX_BUCKETS: u64 = 256;

pub struct Gateway {
    service: Arc<Service>,
    api: Arc<Api>,
    connector: Connector,
    shards: Vec<Arc<ShardStatus>>,
    /// When each bucket of shards may next identify.
    buckets: Vec<Mutex<Instant>>,
    /// The identifies that the last paced wait has paid for. One wait covers a round of all the
    /// shards, or a large bot would take hours to start.
    prepaid_identifies: Cell<usize>,
}

impl Gateway {
    pub fn new(
        service: Arc<Service>,
        api: Arc<Api>,
        inbox: Arc<Inbox>,
        memberships: Memberships,
        shards: Vec<Arc<ShardStatus>>,
        max_concurrency: u64,
    ) -> Self {
        let buckets =
            (0..max_concurrency.clamp(1, MAX_BUCKETS)).map(|_| Mutex::new(Instant::now()));
        Self {
            connector: Connector::new(&api, inbox, memberships),
            service,
            api,
            shards,
            buckets: buckets.collect(),
            prepaid_identifies: Cell::new(0),
        }
    }

    /// Returns when `stop` is cancelled, or with a fault that cannot heal.
    ///
    /// Each shard has a task of its own. Shards in one task would share its turn on the thread, and
    /// a busy one would use all of it.
    pub async fn run(self, stop: &CancellationToken) -> Result<()> {
        let gateway = Rc::new(self);
        let mut tasks = JoinSet::new();
        for status in gateway.shards.clone() {
            let gateway = Rc::clone(&gateway);
            let stop = stop.clone();
            tasks.spawn_local(async move { gateway.keep_connected(&status, &stop).await });
        }
        while let Some(ended) = tasks.join_next().await {
            ended??;
        }
        Ok(())
    }

    async fn keep_connected(
        &self,
        status: &Arc<ShardStatus>,
        stop: &CancellationToken,
    ) -> Result<()> {
        let shard = status.shard.index;
        let metrics = &self.service.metrics;
        let mut waits = backoff(FIRST_RETRY);
        while let Some(address) = stop.run_until_cancelled(self.turn_to_identify(shard)).await {
            let began = Instant::now();
            let why = match self.run_session(status, &address?, stop).await {
                _ if stop.is_cancelled() => break,
                Disconnect::Closed(code) => match disconnect::advice_if_fatal(code) {
                    Some(advice) => bail!("{advice} (Gateway close code {code}.)"),
                    None => format!("the gateway closed with code {code}"),
                },
                Disconnect::Broken(why) | Disconnect::Ended(why) => why.into(),
            };
            if began.elapsed() > STABLE {
                waits = backoff(FIRST_RETRY);
            }
            let wait = waits.next().unwrap_or_default();
            tracing::warn!("Shard {shard}: {why}. Connecting again in {} s.", wait.as_secs());
            metrics.reconnects.inc();
            stop.run_until_cancelled(sleep(wait)).await;
        }
        Ok(())
    }

    /// Identifies at `address`, and resumes after each broken connection until the session is lost.
    async fn run_session(
        &self,
        status: &Arc<ShardStatus>,
        address: &str,
        stop: &CancellationToken,
    ) -> Disconnect {
        let mut address = address.to_owned();
        let mut session = None;
        let mut waits = backoff(FIRST_RESUME_WAIT);
        loop {
            let began = Instant::now();
            let disconnect = self.connector.run(status, &address, &mut session, stop).await;
            let may_resume = disconnect.allows_resume() && !stop.is_cancelled();
            let (Some(session), true) = (&mut session, may_resume) else { return disconnect };
            if session.resume_attempts == MAX_RESUME_ATTEMPTS {
                return Disconnect::Ended("the session could not be resumed");
            }
            tracing::debug!("Shard {} will resume after {disconnect:?}", status.shard.index);
            if began.elapsed() > STABLE {
                waits = backoff(FIRST_RESUME_WAIT);
            }
            stop.run_until_cancelled(sleep(waits.next().unwrap_or_default())).await;
            session.resume_attempts += 1;
            address.clone_from(&session.resume_address);
            self.service.metrics.reconnects.inc();
        }
    }

    /// Waits until `shard` may identify, and returns the gateway's address. That address only ever
    /// comes from the REST API in use: there is no default to fall back on.
    async fn turn_to_identify(&self, shard: u32) -> Result<String> {
        let mut free_at = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*free_at).await;
        let address = loop {
            let BotGateway { url, session_start_limit: limit, .. } = self.fetch_advice().await?;
            let wait = identify_limit::wait(&limit);
            let span = match wait {
                Wait::None => break url,
                Wait::Paced(_) if self.use_prepaid_identify() => break url,
                Wait::Paced(span) | Wait::Spent(span) => span,
            };
            tracing::warn!(
                "Only {} of today's {} gateway logins are left, and Discord resets the token at \
                 none. Shard {shard} waits {}.",
                limit.remaining,
                limit.total,
                format_duration(Duration::from_secs(span.as_secs()))
            );
            sleep(span).await;
            self.prepaid_identifies.set(self.shards.len().saturating_sub(1));
            if let Wait::Paced(_) = wait {
                break url;
            }
        };
        *free_at = Instant::now() + IDENTIFY_SPACING;
        Ok(address)
    }

    /// Asks where to connect and how many identifies are left, until Discord says or rejects the token.
    async fn fetch_advice(&self) -> Result<BotGateway> {
        let policy = |error: &RestError, attempts: Attempts| {
            if error.is_unauthorized() {
                return None;
            }
            tracing::warn!("{} Trying again.", portal::explain(error, self.api.client.account()));
            Some(attempts.backoff.max(error.cause.retry_after()))
        };
        let fetched = retry(FIRST_RETRY, async || self.api.gateway().await, policy).await;
        fetched.map_err(|_| anyhow!(portal::TOKEN_REJECTED))
    }

    fn use_prepaid_identify(&self) -> bool {
        let prepaid = self.prepaid_identifies.get();
        self.prepaid_identifies.set(prepaid.saturating_sub(1));
        prepaid > 0
    }
}

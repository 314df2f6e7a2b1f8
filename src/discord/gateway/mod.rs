//! Keeps each shard connected. serenity speaks the protocol; when to connect, when to give up on a
//! connection and when to give up altogether are decided here.

pub mod budget;
mod closes;
mod link;
mod session;
mod tap;
mod watchdog;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use humantime::format_duration;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

pub use link::Link;
pub use tap::tap_layer;

use super::{Discord, portal};
use crate::retry::Backoff;
use budget::Wait;
use session::Props;
use watchdog::{Ending, STABLE};

/// Discord takes one identify per bucket in five seconds; the rest allows for a slow handshake.
const IDENTIFY_SPACING: Duration = Duration::from_millis(5500);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const MAX_BUCKETS: u64 = 256;

pub struct Gateway {
    discord: Discord,
    props: Props,
    /// When each bucket of shards may next identify.
    buckets: Vec<Mutex<Instant>>,
    shards: usize,
    /// Identifies that the last paced wait has paid for. One wait covers a round of all the shards,
    /// or a large bot would take hours to start.
    paid_for: AtomicUsize,
}

impl Gateway {
    pub fn new(discord: Discord, shards: usize, max_concurrency: u64) -> Self {
        let buckets =
            (0..max_concurrency.clamp(1, MAX_BUCKETS)).map(|_| Mutex::new(Instant::now()));
        Self {
            props: Props::new(discord.rest.client()),
            discord,
            buckets: buckets.collect(),
            shards,
            paid_for: AtomicUsize::new(0),
        }
    }

    /// Returns when `stop` is cancelled, or with a fault that cannot heal.
    pub async fn keep_connected(&self, link: &Arc<Link>, stop: &CancellationToken) -> Result<()> {
        let (shard, mut backoff) = (link.shard.index, Backoff::new(FIRST_RETRY));
        while let Some(address) = stop.run_until_cancelled(self.turn_to_identify(shard)).await {
            let (address, began) = (address?, Instant::now());
            let why = match session::run(&self.discord, &self.props, link, address, stop).await {
                _ if stop.is_cancelled() => break,
                Ending::Closed(code) => match closes::fatal(code) {
                    Some(advice) => bail!("{advice} (Gateway close code {code}.)"),
                    None => format!("the gateway closed with code {code}"),
                },
                Ending::Lost(why) => why.into(),
            };
            if began.elapsed() > STABLE {
                backoff.reset();
            }
            let wait = backoff.next_wait();
            tracing::warn!("Shard {shard}: {why}. Connecting again in {} s.", wait.as_secs());
            self.discord.service.metrics.reconnects.inc();
            stop.run_until_cancelled(sleep(wait)).await;
        }
        Ok(())
    }

    /// Waits until `shard` may identify, and gives the gateway's address. That address only ever
    /// comes from the REST API in use: there is no default to fall back on.
    async fn turn_to_identify(&self, shard: u32) -> Result<String> {
        let mut free_at = self.buckets[shard as usize % self.buckets.len()].lock().await;
        sleep_until(*free_at).await;
        let mut backoff = Backoff::new(FIRST_RETRY);
        let address = loop {
            let advice = match self.discord.rest.gateway().await {
                Ok(advice) => advice,
                Err(error) if error.is_unauthorized() => bail!(portal::TOKEN_REJECTED),
                Err(error) => {
                    tracing::warn!(
                        "{} Trying again.",
                        portal::explain(&error, self.discord.rest.settings())
                    );
                    sleep(backoff.next_wait().max(error.cause.retry_after())).await;
                    continue;
                }
            };
            let limit = &advice.session_start_limit;
            let use_one =
                || self.paid_for.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok();
            let wait = match budget::wait(limit) {
                Wait::Paced(_) if use_one() => Wait::None,
                wait => wait,
            };
            if let Wait::Paced(span) | Wait::Spent(span) = wait {
                tracing::warn!(
                    "Only {} of today's {} gateway logins are left, and Discord resets the token \
                     at none. Shard {shard} waits {}.",
                    limit.remaining,
                    limit.total,
                    format_duration(Duration::from_secs(span.as_secs()))
                );
                sleep(span).await;
                self.paid_for.store(self.shards.saturating_sub(1), Relaxed);
            }
            if !matches!(wait, Wait::Spent(_)) {
                break advice.url;
            }
        };
        *free_at = Instant::now() + IDENTIFY_SPACING;
        Ok(address)
    }
}

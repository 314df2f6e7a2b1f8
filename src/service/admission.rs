//! Limits on how fast one person may act, and on work in flight.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::model::{Player, Refusal, Timestamp};
use crate::util::sync::lock;

const BURST: NonZeroU32 = NonZeroU32::new(60).unwrap();
const PER_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();
const MAX_IN_FLIGHT: usize = 512;
/// After this many requests, the limiter drops the players whose allowance is full again.
const PRUNE_EVERY: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RateLimit {
    PerPlayer,
    /// The terminal has no limit, since a pipe harms nobody else.
    Off,
}

pub struct Admission {
    limiter: Option<DefaultKeyedRateLimiter<Player>>,
    requests: AtomicU64,
    permits: AtomicU64,
    /// The sender and the arrival of each request that is being handled, by its number.
    in_flight: Mutex<HashMap<u64, (Player, Timestamp)>>,
}

/// A request counts as in flight until its permit is dropped.
pub struct Permit<'a> {
    admission: &'a Admission,
    number: u64,
}

impl Admission {
    pub fn new(rate_limit: RateLimit) -> Self {
        let quota = Quota::per_second(PER_SECOND).allow_burst(BURST);
        Self {
            limiter: (rate_limit == RateLimit::PerPlayer).then(|| RateLimiter::keyed(quota)),
            requests: AtomicU64::new(0),
            permits: AtomicU64::new(0),
            in_flight: Mutex::default(),
        }
    }

    /// Counts a request against its sender's allowance. A front end does this before it parses one, so that
    /// nonsense counts too, and a flood costs little.
    pub fn admit(&self, player: &Player) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(PRUNE_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(player).map_err(|_| Refusal::TooFast)
    }

    /// Lets work begin on a request that has arrived `now`, unless too much is under way.
    pub fn enter(&self, player: &Player, now: Timestamp) -> Result<Permit<'_>, Refusal> {
        let number = self.permits.fetch_add(1, Ordering::Relaxed);
        let mut in_flight = lock(&self.in_flight);
        // Engines may wait long for the bot's replies, and must leave room for people.
        let most = if player.is_engine() { MAX_IN_FLIGHT / 2 } else { MAX_IN_FLIGHT };
        if in_flight.len() >= most {
            return Err(Refusal::Overloaded);
        }
        in_flight.insert(number, (player.clone(), now));
        Ok(Permit { admission: self, number })
    }

    /// Whether a request that `player` made by `deadline` is still being handled.
    pub fn is_handling(&self, player: &Player, deadline: Timestamp) -> bool {
        let in_flight = lock(&self.in_flight);
        in_flight.values().any(|(sender, arrived)| sender == player && *arrived <= deadline)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        lock(&self.admission.in_flight).remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::testing::{NOON, player};

    fn from(number: usize) -> Player {
        player(&number.to_string())
    }

    #[test]
    fn past_the_limit_a_request_is_refused_and_not_queued() {
        let admission = Admission::new(RateLimit::PerPlayer);
        let mut working: Vec<_> =
            (0..MAX_IN_FLIGHT).map(|n| admission.enter(&from(n), NOON).unwrap()).collect();
        assert_eq!(admission.enter(&from(0), NOON).err(), Some(Refusal::Overloaded));
        working.pop();
        assert!(admission.enter(&from(0), NOON).is_ok());
    }
}

//! Limits on how fast one person may act, and on work in flight.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::Request;
use crate::game::{Refusal, UserId};

const BURST: NonZeroU32 = NonZeroU32::new(60).unwrap();
const PER_SECOND: NonZeroU32 = NonZeroU32::new(5).unwrap();
const MAX_IN_FLIGHT: usize = 1024;
/// After this many requests, people whose allowance is full again are forgotten.
const FORGET_EVERY: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Limited,
    /// For the terminal, where a pipe harms nobody else.
    Unlimited,
}

pub struct Admission {
    allowances: Option<DefaultKeyedRateLimiter<UserId>>,
    requests: AtomicU32,
    in_flight: Semaphore,
}

impl Admission {
    pub fn new(pace: Pace) -> Self {
        let quota = Quota::per_second(PER_SECOND).allow_burst(BURST);
        Self {
            allowances: (pace == Pace::Limited).then(|| RateLimiter::keyed(quota)),
            requests: AtomicU32::new(0),
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
        }
    }

    pub fn admit(&self, request: &Request) -> Result<SemaphorePermit<'_>, Refusal> {
        if let Some(allowances) = &self.allowances {
            if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
                allowances.retain_recent();
            }
            allowances.check_key(&request.who).map_err(|_| Refusal::TooFast)?;
        }
        self.in_flight.try_acquire().map_err(|_| Refusal::Overloaded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Command;
    use crate::game::testing::{place, user};

    fn from(number: usize) -> Request {
        let (who, place) = (user(&number.to_string()), place("lobby"));
        Request::new(who, place, Command::Board)
    }

    #[test]
    fn past_the_limit_a_request_is_refused_and_not_queued() {
        let admission = Admission::new(Pace::Limited);
        let mut working: Vec<_> =
            (0..MAX_IN_FLIGHT).map(|n| admission.admit(&from(n)).unwrap()).collect();
        assert_eq!(admission.admit(&from(0)).err(), Some(Refusal::Overloaded));
        working.pop();
        assert!(admission.admit(&from(0)).is_ok());
    }
}

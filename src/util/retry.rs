//! Repeats an operation that may fail for a while, with exponential backoff.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::sleep;

/// The wait at which doubling stops. Jitter adds up to as much again, so that processes drift apart.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// An endless series of waits that double.
pub fn backoff(first: Duration) -> ExponentialBackoff {
    let doubling = ExponentialBuilder::new().with_min_delay(first).with_max_delay(LONGEST_WAIT);
    doubling.with_jitter().without_max_times().build()
}

/// What a retry policy knows of the attempts so far.
#[derive(Clone, Copy, Debug)]
pub struct Attempts {
    /// The number of attempts that have failed, the latest included.
    pub failed: u32,
    /// The wait that exponential backoff suggests before the next attempt.
    pub backoff: Duration,
}

/// Runs `operation` until it succeeds. After each failure, `policy` returns how long to wait, or `None` to
/// end with that error. backon's own loop takes no closure that borrows mutably.
pub async fn retry<T, E>(
    first_wait: Duration,
    mut operation: impl AsyncFnMut() -> Result<T, E>,
    mut policy: impl FnMut(&E, Attempts) -> Option<Duration>,
) -> Result<T, E> {
    for (failed, backoff) in (1..u32::MAX).zip(backoff(first_wait)) {
        match operation().await {
            Ok(value) => return Ok(value),
            Err(error) => sleep(policy(&error, Attempts { failed, backoff }).ok_or(error)?).await,
        }
    }
    operation().await
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Duration = Duration::from_millis(1);

    #[tokio::test]
    async fn the_policy_sees_doubling_waits_and_decides_when_to_stop() {
        let mut waits = Vec::new();
        let policy = |_: &&str, attempts: Attempts| {
            waits.push(attempts.backoff.as_millis().ilog2());
            (attempts.failed < 3).then_some(attempts.backoff)
        };
        assert_eq!(retry(FIRST, async || Err::<(), _>("down"), policy).await, Err("down"));
        assert_eq!(waits, [0, 1, 2]);
    }

    #[tokio::test]
    async fn a_success_ends_the_attempts() {
        let mut results = [Err("down"), Ok(7), Ok(8)].into_iter();
        let operation = async || results.next().unwrap();
        assert_eq!(retry(FIRST, operation, |_, attempts| Some(attempts.backoff)).await, Ok(7));
    }
}

//! Repeats an operation that may fail for a while, with exponential backoff.

use std::time::Duration;

use tokio::time::sleep;

const LONGEST_WAIT: Duration = Duration::from_secs(50);

/// A series of waits that double. Each gets up to a fifth of jitter, so that processes drift apart.
pub struct Backoff {
    first: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(first: Duration) -> Self {
        Self { first, next: first }
    }

    pub fn next_wait(&mut self) -> Duration {
        let wait = self.next.mul_f64(rand::random_range(1.0..1.2));
        self.next = (self.next * 2).min(LONGEST_WAIT);
        wait
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}

/// What a retry policy knows of the attempts so far.
#[derive(Clone, Copy, Debug)]
pub struct Attempts {
    /// The number of attempts that have failed, the latest included.
    pub failed: u32,
    /// The wait that exponential backoff suggests before the next attempt.
    pub backoff: Duration,
}

/// Runs `operation` until it succeeds, or until `policy` gives up.
///
/// After each failure, `policy` returns how long to wait, or `None` to end with that error.
pub async fn retry<T, E>(
    first_wait: Duration,
    mut operation: impl AsyncFnMut() -> Result<T, E>,
    mut policy: impl FnMut(&E, Attempts) -> Option<Duration>,
) -> Result<T, E> {
    let mut backoff = Backoff::new(first_wait);
    let mut failed: u32 = 0;
    loop {
        let error = match operation().await {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        failed = failed.saturating_add(1);
        match policy(&error, Attempts { failed, backoff: backoff.next_wait() }) {
            Some(Duration::ZERO) => {}
            Some(wait) => sleep(wait).await,
            None => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Duration = Duration::from_millis(1);

    #[tokio::test]
    async fn the_policy_sees_doubling_waits_and_decides_when_to_stop() {
        let mut waits = Vec::new();
        let policy = |_: &&str, attempts: Attempts| {
            waits.push(attempts.backoff.as_millis());
            (attempts.failed < 3).then_some(attempts.backoff)
        };
        assert_eq!(retry(FIRST, async || Err::<(), _>("down"), policy).await, Err("down"));
        assert_eq!(waits, [1, 2, 4]);
    }

    #[tokio::test]
    async fn a_success_ends_the_attempts() {
        let mut results = [Err("down"), Ok(7), Ok(8)].into_iter();
        let operation = async || results.next().unwrap();
        assert_eq!(retry(FIRST, operation, |_, attempts| Some(attempts.backoff)).await, Ok(7));
    }
}

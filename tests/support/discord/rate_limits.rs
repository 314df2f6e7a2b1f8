//! Discord's rate limits on a bot's own calls: 50 a second, and five in five seconds to one channel's messages.

use std::collections::HashMap;
use std::time::{Duration, Instant};

const IN_ALL: (usize, Duration) = (50, Duration::from_secs(1));
pub const IN_A_CHANNEL: (usize, Duration) = (5, Duration::from_secs(5));

#[derive(Default)]
pub struct RateLimits {
    /// When the present window of each bucket began, and the calls in it.
    windows: HashMap<String, (Instant, usize)>,
    /// The number of calls that were over the limit on all routes together.
    pub over_global_limit: usize,
    pub over_channel_limit: usize,
}

/// What is left of a bucket, and when it is full again.
pub type Allowance = (usize, Duration);

impl RateLimits {
    /// Counts a call, and gives what is left of its channel's limit. An error is the time to wait.
    pub fn count(&mut self, path: &str) -> Result<Option<Allowance>, Duration> {
        if path.contains("/interactions/") || path.contains("/webhooks/") {
            return Ok(None);
        }
        self.take("", IN_ALL).inspect_err(|_| self.over_global_limit += 1)?;
        path.split_once("/messages")
            .map(|(channel, _)| self.take(channel, IN_A_CHANNEL))
            .transpose()
            .inspect_err(|_| self.over_channel_limit += 1)
    }

    fn take(
        &mut self,
        bucket: &str,
        (most, length): (usize, Duration),
    ) -> Result<Allowance, Duration> {
        let (began, calls) = self.windows.entry(bucket.into()).or_insert((Instant::now(), 0));
        if began.elapsed() >= length {
            (*began, *calls) = (Instant::now(), 0);
        }
        let wait = length.saturating_sub(began.elapsed());
        if *calls == most {
            return Err(wait);
        }
        *calls += 1;
        Ok((most - *calls, wait))
    }
}

//! Discord resets the token of a bot that identifies too often in one day. The count that matters is
//! Discord's own, so asking for it before each identify also covers crash loops and other processes.

use std::time::Duration;

use serenity::all::SessionStartLimit;

const DAY: Duration = Duration::from_hours(24);

#[derive(Debug, PartialEq, Eq)]
pub enum Wait {
    None,
    /// The shard may identify after this wait.
    Paced(Duration),
    /// No identify is left to use, so Discord is asked again after this wait.
    Spent(Duration),
}

/// How long to wait before an identify.
///
/// The first fifth of the day's identifies are free. After that they come at a quarter of the rate
/// that Discord allows, and the last tenth are never used.
pub fn wait(limit: &SessionStartLimit) -> Wait {
    let reset = Duration::from_millis(limit.reset_after).clamp(Duration::from_secs(5), DAY);
    let total = u32::try_from(limit.total).unwrap_or(u32::MAX).max(1);
    match limit.remaining.saturating_mul(100) / u64::from(total) {
        80.. => Wait::None,
        10.. => Wait::Paced((DAY * 4 / total).min(reset)),
        _ => Wait::Spent(reset),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The identifies in one day of `processes` that each crash as soon as they have identified.
    fn crash_loop(processes: u64) -> u64 {
        let mut remaining = 1000;
        let mut left = DAY;
        while !left.is_zero() {
            let limit = serde_json::json!({
                "total": 1000, "remaining": remaining, "reset_after": left.as_millis() as u64, "max_concurrency": 1,
            });
            match wait(&serde_json::from_value(limit).unwrap()) {
                Wait::None => remaining -= processes,
                Wait::Paced(wait) => {
                    remaining -= processes;
                    left = left.saturating_sub(wait);
                }
                Wait::Spent(wait) => left = left.saturating_sub(wait),
            }
        }
        1000 - remaining
    }

    #[test]
    fn a_crash_loop_stays_inside_the_budget() {
        assert_eq!(crash_loop(1), 451);
        assert_eq!(crash_loop(16), 912);
    }
}

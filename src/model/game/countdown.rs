//! The countdown of one turn. It runs only while a move could have reached the bot.

use std::time::Duration;

use crate::model::{Period, Timestamp};

/// The least time that a player has left after an outage, unless their whole turn is shorter.
const MIN_AFTER_OUTAGE: Duration = Duration::from_mins(1);

/// How long a player may take before they are told of their turn, given its length.
pub fn reminder_delay(length: Duration) -> Duration {
    (length / 2).min(Duration::from_mins(1))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub started_at: Timestamp,
    /// The time that the turn may take.
    pub length: Duration,
}

impl Countdown {
    /// When the time runs out, given the periods in which the player could be heard.
    ///
    /// `uptime` is sorted by start, and its periods may overlap. Each gap in it is an outage, which
    /// gives back the time that it took. A turn that began before the first period starts afresh.
    pub fn deadline(self, uptime: &[Period]) -> Timestamp {
        self.deadline_leaving(MIN_AFTER_OUTAGE.min(self.length), uptime)
    }

    /// Like [`Self::deadline`], but an outage gives back no more than it took.
    pub fn exact_deadline(self, uptime: &[Period]) -> Timestamp {
        self.deadline_leaving(Duration::ZERO, uptime)
    }

    fn deadline_leaving(self, least_after_outage: Duration, uptime: &[Period]) -> Timestamp {
        let mut deadline = self.started_at + self.length;
        let mut counted_until = self.started_at;
        for period in uptime {
            let left = deadline.since(counted_until).max(least_after_outage);
            if period.start > counted_until && !left.is_zero() {
                deadline = period.start + left;
            }
            counted_until = counted_until.max(period.end);
        }
        deadline
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::game::testing::NOON;

    fn at(seconds: u64) -> Timestamp {
        NOON + Duration::from_secs(seconds)
    }

    fn deadline(length: u64, uptime: &[(u64, u64)]) -> u64 {
        let countdown = Countdown { started_at: at(100), length: Duration::from_secs(length) };
        let periods = uptime.iter().map(|&(start, end)| Period { start: at(start), end: at(end) });
        countdown.deadline(&periods.collect::<Vec<_>>()).since(NOON).as_secs()
    }

    #[test]
    fn an_outage_gives_back_the_time_that_it_took() {
        assert_eq!(deadline(600, &[(0, 900)]), 700);
        assert_eq!(deadline(600, &[(0, 200), (250, 300), (310, 900)]), 760);
    }

    #[test]
    fn an_outage_leaves_a_minute_or_the_whole_turn() {
        assert_eq!(deadline(600, &[(0, 690), (1000, 1000)]), 1060);
        assert_eq!(deadline(30, &[(0, 125), (1000, 1000)]), 1030);
    }

    #[test]
    fn a_turn_with_an_unknown_past_starts_afresh() {
        assert_eq!(deadline(600, &[(5000, 5000)]), 5600);
    }

    #[test]
    fn two_processes_that_overlap_have_no_outage() {
        assert_eq!(deadline(600, &[(0, 400), (150, 200), (390, 900)]), 700);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_long_turn_gets_exactly_its_length_in_uptime(
            spans in prop::collection::vec((1..500u64, 1..500u64), 0..8),
        ) {
            let mut uptime = vec![(0, 100)];
            for &(gap, up) in &spans {
                let start = uptime.last().unwrap().1 + gap;
                uptime.push((start, start + up));
            }
            let lost: u64 = spans.iter().map(|(gap, _)| gap).sum();
            prop_assert_eq!(deadline(86_400, &uptime), 100 + 86_400 + lost);
        }
    }
}

//! The score of a match, how far to trust it, and the time that it took.

use std::fmt;
use std::time::Duration;

use bot::engine::wilson_interval;

/// The chance that the sequential test errs, in either direction.
const ERROR_RATE: f64 = 0.05;

#[derive(Default)]
pub struct Tally {
    /// The number of losses, draws and wins.
    games: [u32; 3],
    /// The number of pairs in which the player scored 0 to 4 half points. The two games of an
    /// opening are not independent, but pairs are.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.into_iter().for_each(|result| self.games[result] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The generalised sequential probability ratio test (GSPRT) of a gain of `elo` against none.
    /// It returns whether there is one, or `None` while the games cannot tell.
    pub fn sequential_test(&self, elo: f64) -> Option<bool> {
        // Half a pair of each kind gives the first few pairs a variance.
        let counts = self.pairs.map(|count| f64::from(count) + 0.5);
        let pairs: f64 = counts.iter().sum();
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            let terms = counts.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]);
            terms.map(|(count, share)| count * term(share)).sum::<f64>() / pairs
        };
        let mean = mean_of(&|share| share);
        let variance = mean_of(&|share| (share - mean).powi(2));
        let with_gain = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_likelihood_ratio =
            pairs * (with_gain - 0.5) * (2.0 * mean - 0.5 - with_gain) / (2.0 * variance);
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        (log_likelihood_ratio.abs() >= bound).then_some(log_likelihood_ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let games = f64::from(wins + draws + losses);
        if games == 0.0 {
            return f.write_str("no games counted");
        }
        let share = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let (low, high) = wilson_interval(share, games);
        let [score, low, high] = [share, low, high].map(|share| 100.0 * share);
        write!(f, "{score:.1}% of {games} games, W-D-L {wins}-{draws}-{losses}, ")?;
        write!(f, "95% interval {low:.1}% to {high:.1}%")
    }
}

/// The wall-clock time of each of a player's moves. For `ttt` it includes starting the process.
#[derive(Default)]
pub struct Clock {
    millis: Vec<f64>,
}

impl Clock {
    pub fn add(&mut self, times: &[Duration]) {
        self.millis.extend(times.iter().map(|time| time.as_secs_f64() * 1e3));
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut millis = self.millis.clone();
        millis.sort_by(f64::total_cmp);
        let Some(longest) = millis.last() else { return f.write_str("no moves") };
        let count = millis.len();
        // Forced moves take no time and pull the mean down, so the median is given too.
        let mean = millis.iter().sum::<f64>() / count as f64;
        let median = millis[count / 2];
        write!(
            f,
            "{count} moves, mean {mean:.1} ms, median {median:.1} ms, longest {longest:.0} ms"
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    /// The number of 200 simulated matches in which the test finds a gain of 30 Elo.
    fn gains_found(chance_to_win: f64) -> usize {
        let finds_a_gain = |&number: &usize| {
            let mut rng = crate::rng_for(1, number);
            let mut tally = Tally::default();
            loop {
                tally.add_pair([(); 2].map(|()| 2 * usize::from(rng.random_bool(chance_to_win))));
                if let Some(is_gain) = tally.sequential_test(30.0) {
                    return is_gain;
                }
            }
        };
        (0..200).filter(finds_a_gain).count()
    }

    #[test]
    fn the_sequential_test_errs_about_as_often_as_it_says() {
        assert!((1..=18).contains(&gains_found(0.5)));
        assert!((182..=199).contains(&gains_found(0.543)));
    }
}

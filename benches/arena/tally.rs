//! The score of a match, and how far to trust it.

use std::fmt;

/// The number of standard deviations on either side of the mean that hold 95% of a normal
/// distribution.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

/// Each `add_` method returns the word for the result.
impl Tally {
    pub fn add_win(&mut self) -> &'static str {
        self.wins += 1;
        "won"
    }

    pub fn add_draw(&mut self) -> &'static str {
        self.draws += 1;
        "drew"
    }

    pub fn add_loss(&mut self) -> &'static str {
        self.losses += 1;
        "lost"
    }

    pub fn summary(&self) -> String {
        let games = f64::from(self.wins + self.draws + self.losses);
        if games == 0.0 {
            return "no games counted".to_owned();
        }
        let share = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let (low, high) = wilson_interval(share, games);
        let [score, low, high] = [share, low, high].map(|share| 100.0 * share);
        format!("{score:.1}% of {games} games, {self}, 95% interval {low:.1}% to {high:.1}%")
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "W-D-L {}-{}-{}", self.wins, self.draws, self.losses)
    }
}

/// The Wilson score interval. Unlike the usual normal interval, it keeps a width after a clean
/// sweep. It treats games as independent wins and losses, so draws and lopsided openings make it
/// err on the wide side.
fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    let pull = Z * Z / games;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let radius = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    ((centre - radius).max(0.0), (centre + radius).min(1.0))
}

//! An estimate of a person's skill in levels, from which `auto` picks an even opponent.

use super::{Level, logistic};

/// The most games that are remembered.
const REMEMBERED: usize = 16;
/// The weight of a game beside the next newer one, which lets the level follow a player who improves.
const DECAY: f64 = 0.9;
/// How much one level lowers the log-odds of beating the bot.
const LOGITS_PER_LEVEL: f64 = 1.0;
/// The mean and the standard deviation of a stranger's skill, in levels.
const PRIOR: (f64, f64) = (4.0, 3.5);

/// One game against the bot. A draw is not a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub level: Level,
    pub is_win: bool,
}

/// How one person has done against the bot in one variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The latest games, the newest first.
    pub recent: Vec<GameResult>,
    /// The highest level that they have beaten.
    pub best: Option<Level>,
}

impl Progress {
    /// Adds a game, and returns whether it is a win against a higher level than any before.
    pub fn record(&mut self, result: GameResult) -> bool {
        self.recent.insert(0, result);
        self.recent.truncate(REMEMBERED);
        let is_best = result.is_win && Some(result.level) > self.best;
        if is_best {
            self.best = Some(result.level);
        }
        is_best
    }

    /// The level that the person should beat in half of their games. That level is their skill, and
    /// this is the mean of its Bayesian posterior. So the steps are long while little is known.
    pub fn even_level(&self) -> Level {
        let skills = (-20..=130).map(|tenths| f64::from(tenths) / 10.0);
        let total: f64 = skills.clone().map(|skill| self.density(skill)).sum();
        let mean = skills.map(|skill| skill * self.density(skill)).sum::<f64>() / total;
        Level::all().rfind(|level| f64::from(level.number()) <= mean + 0.5).unwrap_or(Level::EASY)
    }

    /// How probable a skill is after the recent games, up to a constant factor.
    fn density(&self, skill: f64) -> f64 {
        let (mean, deviation) = PRIOR;
        let prior = (-((skill - mean) / deviation).powi(2) / 2.0).exp();
        let likelihood = |(age, result): (i32, &GameResult)| {
            let win = logistic(LOGITS_PER_LEVEL * (skill - f64::from(result.level.number())));
            (if result.is_win { win } else { 1.0 - win }).powf(DECAY.powi(age))
        };
        prior * (0..).zip(&self.recent).map(likelihood).product::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// Plays one game at the level of `auto`, as somebody who beats the level `skill` half of the
    /// time and the next one a quarter of the time. Returns whether they won.
    fn play(progress: &mut Progress, skill: f64, rng: &mut StdRng) -> bool {
        let level = progress.even_level();
        let is_win = rng.random_bool(1.0 / (1.0 + 3_f64.powf(f64::from(level.number()) - skill)));
        progress.record(GameResult { level, is_win });
        is_win
    }

    #[test]
    fn after_five_games_players_of_any_skill_win_about_half() {
        let rng = &mut StdRng::seed_from_u64(1);
        for skill in [1.5, 3.0, 5.0, 7.0, 8.5] {
            let wins_the_sixth = |_: &u32| {
                let mut progress = Progress::default();
                (0..6).fold(false, |_, _| play(&mut progress, skill, rng))
            };
            let wins = (0..300).filter(wins_the_sixth).count();
            assert!((110..=200).contains(&wins), "skill {skill} won {wins} of 300");
        }
    }

    #[test]
    fn it_follows_a_player_who_improves() {
        let rng = &mut StdRng::seed_from_u64(2);
        let mut progress = Progress::default();
        for skill in [2.0; 40].into_iter().chain([7.0; 20]) {
            play(&mut progress, skill, rng);
        }
        assert!((6..=8).contains(&progress.even_level().number()), "{progress:?}");
        assert_eq!(progress.recent.len(), REMEMBERED);
    }

    #[test]
    fn it_begins_at_medium_and_reaches_both_ends() {
        for (is_win, end) in [(false, Level::EASY), (true, Level::EXPERT)] {
            let mut progress = Progress::default();
            assert_eq!(progress.even_level(), Level::MEDIUM);
            for _ in 0..5 {
                progress.record(GameResult { level: progress.even_level(), is_win });
            }
            assert_eq!(progress.even_level(), end);
        }
    }
}

//! Runs the engine off the thread that answers people, and shares the cores fairly.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::engine::{self, Budget, Level, Variety};
use crate::game::{Action, Game, Seat};
use crate::rules::{AnyPosition, Move};

/// How long a search may wait for a core. With the default think time, an answer then needs no
/// deferring.
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// Enough to see a win, and to block one.
const LEAST_THOUGHT: Duration = Duration::from_millis(1);
/// How long coaching may wait for its turn, and again how long it may then take, pauses included.
const COACHING_PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(2);

/// How the bot plays, beside its level.
#[derive(Clone, Copy, Debug)]
pub struct Thinking {
    pub time: Duration,
    pub variety: Variety,
}

pub struct Thinker {
    thinking: Thinking,
    cores: u32,
    searches: Semaphore,
    /// Searches that are running or waiting to.
    demand: Arc<AtomicU32>,
    /// Half of the cores, which coaching may use while moves do not.
    spare: Semaphore,
}

impl Thinker {
    pub fn new(thinking: Thinking) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            thinking,
            cores: cores.try_into().unwrap_or(u32::MAX),
            searches: Semaphore::new(cores),
            demand: Arc::default(),
            spare: Semaphore::new(cores.div_ceil(2)),
        }
    }

    /// The game after the bot's move if it is the bot's turn, else the game as it is.
    pub async fn answer(&self, game: Game) -> Result<Game> {
        let Some(&Seat::Bot(level)) = game.seat_to_move() else { return Ok(game) };
        let cell =
            self.choose(game.position.clone(), level).await?.context("the engine found no move")?;
        game.apply(&Seat::Bot(level), Action::Play(cell.into()), game.updated_at)
            .map_err(|refusal| anyhow!("the engine's move {cell} was refused: {refusal:?}"))
    }

    /// Runs `work`, which stands still whenever moves need its core. `None` if it got no turn.
    pub async fn in_spare_time<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Ok(turn) = timeout(COACHING_PATIENCE, self.spare.acquire()).await else {
            return Ok(None);
        };
        let (_turn, deadline) = (turn?, Instant::now() + COACHING_PATIENCE);
        let (demand, other_cores) = (Arc::clone(&self.demand), self.cores / 2);
        let mut budget = Budget::until(deadline).giving_way(Arc::new(move || {
            while demand.load(Relaxed) > other_cores && Instant::now() < deadline {
                thread::sleep(PAUSE);
            }
        }));
        Ok(Some(tokio::task::spawn_blocking(move || work(&mut budget)).await?))
    }

    async fn choose(&self, board: AnyPosition, level: Level) -> Result<Option<Move>> {
        let (asked, Thinking { time, variety }) = (Instant::now(), self.thinking);
        let is_instant = engine::is_instant(&board);
        let search = move |time: Duration| {
            let mut budget = Budget::until(Instant::now() + time);
            engine::choose(&board, level, variety, &mut budget, &mut rand::rng())
        };
        // This costs less than waking a thread would, and never queues behind a long search.
        if is_instant {
            return Ok(search(time));
        }
        let _counted = Demand::count(&self.demand);
        let _core = self.searches.acquire().await?;
        let time = share(time, asked.elapsed(), self.demand.load(Relaxed), self.cores);
        Ok(tokio::task::spawn_blocking(move || search(time)).await?)
    }
}

/// Under load the bot thinks less rather than late: the time until this answer is due is split over
/// all the searches that want a core.
fn share(think_time: Duration, waited: Duration, demand: u32, cores: u32) -> Duration {
    let left = (think_time + LONGEST_WAIT).saturating_sub(waited);
    (left / demand.div_ceil(cores).max(1)).min(think_time).max(LEAST_THOUGHT)
}

struct Demand<'a>(&'a AtomicU32);

impl<'a> Demand<'a> {
    fn count(demand: &'a AtomicU32) -> Self {
        demand.fetch_add(1, Relaxed);
        Self(demand)
    }
}

impl Drop for Demand<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THINK: Duration = Duration::from_millis(300);

    #[tokio::test]
    async fn coaching_stands_still_while_moves_want_the_cores() {
        let thinker = Thinker::new(Thinking { time: THINK, variety: Variety::Off });
        let moves: Vec<_> = (0..thinker.cores).map(|_| Demand::count(&thinker.demand)).collect();
        let lesson = thinker.in_spare_time(|budget| (0..1000).all(|_| budget.spend()));
        let mut lesson = std::pin::pin!(lesson);
        assert!(timeout(THINK, &mut lesson).await.is_err());
        drop(moves);
        assert_eq!(lesson.await.unwrap(), Some(true));
    }

    #[test]
    fn a_light_load_gets_the_whole_think_time() {
        assert_eq!([1, 2, 6].map(|demand| share(THINK, Duration::ZERO, demand, 2)), [THINK; 3]);
    }

    #[test]
    fn a_crowd_is_answered_by_the_time_that_it_is_due() {
        let rounds = (1..=30).rev();
        let end = rounds.fold(Duration::ZERO, |now, left| now + share(THINK, now, 2 * left, 2));
        assert_eq!(end, THINK + LONGEST_WAIT);
    }
}

//! Runs the engine off the thread that answers people, and shares the cores fairly.
//!
//! Moves and coaching have separate slots, so neither waits for the other. A player gets one slot of
//! each kind at a time, and there are at least two, so nobody can keep everybody else waiting. All outside
//! engines together count as one player.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::engine::{self, Budget, Level, Variety, swap2};
use crate::model::{Action, Game, Player, Seat};
use crate::rules::{AnyPosition, Move, Position, Task};
use crate::util::sync::lock;

/// How long a move may wait for a slot. With the default think time, its reply then needs no
/// deferring.
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// How long an outside engine's move may wait behind those of the others.
const LONGEST_WAIT_OF_ENGINES: Duration = Duration::from_secs(90);
/// The least time for a move, which is enough to see a win and to block one.
const MIN_THINK_TIME: Duration = Duration::from_millis(1);
/// How long coaching may wait for a slot, and again how long it may then take.
const COACHING_TIMEOUT: Duration = Duration::from_secs(10);
const MIN_SLOTS: u32 = 2;

/// How the bot plays, beside its level.
#[derive(Clone, Copy, Debug)]
pub struct Thinking {
    pub time: Duration,
    pub variety: Variety,
}

pub struct Workers {
    thinking: Thinking,
    /// The number of moves that can be searched at once.
    slot_count: u32,
    move_slots: Semaphore,
    coaching_slots: Semaphore,
    /// The number of moves that are being searched or are waiting to be.
    queued: AtomicU32,
    /// The queue of each player who has a search running.
    player_queues: Mutex<HashMap<Player, Weak<Semaphore>>>,
    engines_queue: Arc<Semaphore>,
    lessons_queue: Semaphore,
}

impl Workers {
    pub fn new(thinking: Thinking) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let slot_count = u32::try_from(cores).unwrap_or(u32::MAX).max(MIN_SLOTS);
        Self {
            thinking,
            slot_count,
            move_slots: Semaphore::new(slot_count as usize),
            coaching_slots: Semaphore::new((slot_count / 2).max(MIN_SLOTS) as usize),
            queued: AtomicU32::new(0),
            player_queues: Mutex::default(),
            engines_queue: Arc::new(Semaphore::new(1)),
            lessons_queue: Semaphore::new(1),
        }
    }

    /// The game after the bot's turn if that has come, and else the game as it is.
    pub async fn reply_to(&self, game: Game) -> Result<Game> {
        let Some(&Seat::Bot(level)) = game.seat_to_move() else { return Ok(game) };
        let actions = self.think(&game, level).await?;
        ensure!(!actions.is_empty(), "the engine found no move");
        actions.into_iter().try_fold(game, |game, action| {
            game.apply(&Seat::Bot(level), action, game.updated_at)
                .map_err(|refusal| anyhow!("the engine's {action:?} was refused: {refusal:?}"))
        })
    }

    /// The longest that the bot takes to reply to a move in `game`. If the store `is_shared`, an outside
    /// engine's move may also be waiting in another process.
    pub fn longest_reply(&self, game: &Game, is_shared: bool) -> Duration {
        match (is_searched(game), is_shared && game.seats.has_engine()) {
            (false, _) => Duration::ZERO,
            (true, false) => self.thinking.time + LONGEST_WAIT,
            (true, true) => self.thinking.time + LONGEST_WAIT_OF_ENGINES,
        }
    }

    /// Whether the bot is to move in an outside engine's game, and is searching for another one.
    pub fn would_keep_engine_waiting(&self, game: &Game) -> bool {
        let is_to_move = matches!(game.seat_to_move(), Some(Seat::Bot(_)));
        is_to_move && is_searched(game) && self.engines_queue.available_permits() == 0
    }

    /// Runs one of the coach's searches of `position`. It returns `None` if no slot came free in time.
    pub async fn coach<T: Send + 'static>(
        &self,
        position: &AnyPosition,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        // The smallest game is searched in milliseconds, so it need not queue behind a long review.
        search_in((!engine::of(position).is_instant()).then_some(&self.coaching_slots), search)
            .await
    }

    /// Runs a search for a lesson. It returns `None` if its turn did not come in time.
    pub async fn teach<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Ok(_turn) = timeout(COACHING_TIMEOUT, self.lessons_queue.acquire()).await else {
            return Ok(None);
        };
        search_in(Some(&self.coaching_slots), search).await
    }

    /// Runs a short search for `player` that has no budget, such as judging a move in a puzzle. It
    /// waits as one of the bot's moves does.
    pub async fn run<T: Send + 'static>(
        &self,
        player: &Player,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _players_turn = self.queue_of(player).acquire_owned().await?;
        let _queued = Counted::new(&self.queued);
        let _slot = self.move_slots.acquire().await?;
        Ok(spawn_blocking(search).await?)
    }

    async fn think(&self, game: &Game, level: Level) -> Result<Vec<Action>> {
        let asked = Instant::now();
        let Thinking { time, variety } = self.thinking;
        let position = game.position.clone();
        let task = game.opening_task().map(|(_, task)| task);
        let search = move |time: Duration| {
            let mut budget = Budget::until(Instant::now() + time);
            bots_turn(&position, task, level, variety, &mut budget)
        };
        // This costs less than waking a thread would, and never queues behind a long search.
        if engine::of(&game.position).is_instant() {
            return Ok(search(time));
        }
        let (_, player) = game.seats.players().next().context("the bot has no opponent")?;
        let _players_turn = self.queue_of(player).acquire_owned().await?;
        let _queued = Counted::new(&self.queued);
        let _slot = self.move_slots.acquire().await?;
        let shared = share(time, asked.elapsed(), self.queued.load(Relaxed), self.slot_count);
        // Engines are rated against the levels, which therefore never hurry for them.
        let time = if player.is_engine() { time } else { shared };
        Ok(spawn_blocking(move || search(time)).await?)
    }

    /// The queue in which a player's searches wait for each other. It lasts while any is in it.
    fn queue_of(&self, player: &Player) -> Arc<Semaphore> {
        if player.is_engine() {
            return Arc::clone(&self.engines_queue);
        }
        let mut queues = lock(&self.player_queues);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(player).and_then(Weak::upgrade);
        let queue = queue.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        queues.insert(player.clone(), Arc::downgrade(&queue));
        queue
    }
}

/// Runs a search in one of the `slots`, if it needs one. It returns `None` if none came free in time.
async fn search_in<T: Send + 'static>(
    slots: Option<&Semaphore>,
    search: impl FnOnce(&mut Budget) -> T + Send + 'static,
) -> Result<Option<T>> {
    let mut _slot = None;
    if let Some(slots) = slots {
        let Ok(slot) = timeout(COACHING_TIMEOUT, slots.acquire()).await else { return Ok(None) };
        _slot = Some(slot?);
    }
    let mut budget = Budget::until(Instant::now() + COACHING_TIMEOUT);
    Ok(Some(spawn_blocking(move || search(&mut budget)).await?))
}

/// Whether the bot plays in `game`, and needs time for its moves.
fn is_searched(game: &Game) -> bool {
    game.is_against_bot() && !engine::of(&game.position).is_instant()
}

/// What the bot does in its turn. That is one move, except for the `task` of a Swap2 opening.
fn bots_turn(
    position: &AnyPosition,
    task: Option<Task>,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
) -> Vec<Action> {
    let rng = &mut rand::rng();
    let play = |cell: Move| Action::Play(cell.into());
    let mut actions = Vec::new();
    if let (Some(task), AnyPosition::KInARow(position)) = (task, position) {
        let decide = |part: &mut Budget| swap2::decide(position, task, level, part, rng);
        let decision = budget.part(swap2::percent_of_turn(task), u64::MAX, decide);
        actions.extend(decision.choice(task).map(Action::Choose));
        actions.extend(decision.stones().iter().copied().map(play));
        if decision != swap2::Decision::Take(position.to_move()) {
            return actions;
        }
    }
    actions.extend(engine::of(position).choose(level, variety, budget, rng).map(play));
    actions
}

/// The time for one search. Under load the bot thinks less rather than late: the time until this
/// reply is due is split over all the searches that want a slot.
fn share(think_time: Duration, waited: Duration, queued: u32, slots: u32) -> Duration {
    let left = (think_time + LONGEST_WAIT).saturating_sub(waited);
    (left / queued.div_ceil(slots).max(1)).min(think_time).max(MIN_THINK_TIME)
}

/// Adds one to a counter for as long as it lives.
struct Counted<'a>(&'a AtomicU32);

impl<'a> Counted<'a> {
    fn new(counter: &'a AtomicU32) -> Self {
        counter.fetch_add(1, Relaxed);
        Self(counter)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::model::game::testing::{against_bot, person, player};
    use crate::model::{GameId, Seats};
    use crate::rules::Variant;

    const THINK: Duration = Duration::from_millis(300);

    fn workers() -> Workers {
        Workers::new(Thinking { time: Duration::from_millis(1), variety: Variety::Off })
    }

    fn ultimate_against(name: &str) -> Game {
        let seats = Seats { x: Seat::Bot(Level::EXPERT), o: person(name) };
        Game::new(GameId(1), Variant::ULTIMATE, seats, Default::default())
    }

    #[tokio::test]
    async fn coaching_waits_for_no_move_and_classic_coaching_for_nothing() {
        let workers = workers();
        let _all_moving = workers.move_slots.acquire_many(workers.slot_count).await.unwrap();
        assert_eq!(workers.coach(&ultimate_against("ann").position, |_| 7).await.unwrap(), Some(7));

        workers.coaching_slots.forget_permits(usize::MAX);
        assert_eq!(workers.coach(&against_bot("").position, |_| 7).await.unwrap(), Some(7));
    }

    #[tokio::test]
    async fn one_players_searches_take_one_slot_between_them() {
        let workers = workers();
        let _anns_first = workers.queue_of(&player("ann")).acquire_owned().await.unwrap();
        let mut anns_second = Box::pin(workers.reply_to(ultimate_against("ann")));
        assert!((&mut anns_second).now_or_never().is_none());
        assert_eq!(workers.move_slots.available_permits(), workers.slot_count as usize);
        assert_eq!(workers.reply_to(ultimate_against("ben")).await.unwrap().moves.len(), 1);
    }

    #[test]
    fn a_light_load_gets_the_whole_think_time() {
        assert_eq!([1, 2, 6].map(|queued| share(THINK, Duration::ZERO, queued, 2)), [THINK; 3]);
    }

    #[test]
    fn a_crowd_is_answered_by_the_time_that_it_is_due() {
        let rounds = (1..=30).rev();
        let end = rounds.fold(Duration::ZERO, |now, left| now + share(THINK, now, 2 * left, 2));
        assert_eq!(end, THINK + LONGEST_WAIT);
    }
}

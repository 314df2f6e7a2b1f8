//! Chat on a real store, with a clock that tests move and a front end that takes notes.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
use tokio_util::sync::CancellationToken;

use super::delivery::{Courier, DailyCourier, Follower};
use super::*;
use crate::chat::command::{Controls, parse_invocation};
use crate::chat::view::{Plain, View};
use crate::engine::Variety;
use crate::i18n::Words;
use crate::model::game::testing::{NOON, user};
use crate::model::puzzle::testing::{right_move, wrong_moves};
use crate::model::puzzle::{Attempt, State};
use crate::model::{
    DisplayName, MessageId, Platform, Posted, Shard, TimeSource, Timestamp, UserId,
};
use crate::service::job::{Availability, Connection, Referee, Scheduler, Worker};
use crate::service::{DeliveryError, Membership, Thinking};
use crate::store::Location;
use crate::store::delivery::Receipt;

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);

pub fn options() -> Options {
    Options {
        turn_timeout: None,
        thinking: Thinking { time: Duration::from_millis(1), variety: Variety::Off },
        rate_limit: RateLimit::Off,
        time: Arc::new(Timestamp::now),
        web_url: None,
    }
}

/// A room, which is a community of its own.
pub fn room(name: &str) -> Place {
    Place::new(Platform::Discord, Some(name.into()), name.into())
}

/// A request from somebody whose display name is their id in capitals. Other than `host`,
/// they are a manager only while they give an admin's command.
pub fn request(who: &str, room_name: &str, line: &str) -> Request {
    Request {
        name: DisplayName::new(&who.to_uppercase()),
        is_manager: who == "host" || line.starts_with("admin"),
        controls: Controls::Typed,
        ..Request::new(user(who), room(room_name), parse_invocation(line).unwrap())
    }
}

fn text(view: &View) -> String {
    let words = Words::built_in(view.language);
    view.text(&words, &Plain(&words))
}

/// How a room treats what the scheduler sends there.
#[derive(Clone, Copy)]
pub enum Trouble {
    Transient,
    Permanent,
    Busy,
}

/// One process of the bot.
pub struct Process {
    pub service: Arc<Service>,
    pub chat: Chat,
    pub front_end: Recorder,
    location: Location,
    turn_timeout: Duration,
}

/// The front end of a [`Process`].
pub struct Recorder {
    now: Arc<AtomicI64>,
    since: Timestamp,
    pub is_connected: Cell<bool>,
    /// When the connection silently died, if it has.
    pub died_at: Cell<Option<Timestamp>>,
    pub troubles: RefCell<HashMap<&'static str, Trouble>>,
    /// The room and the text of each message that the scheduler has delivered.
    delivered: RefCell<Vec<(String, String)>>,
    /// The text of the latest edit in each room.
    edited: RefCell<HashMap<String, String>>,
    pub attempts: Cell<u32>,
    /// The room of each message that the scheduler has removed.
    pub removed: RefCell<Vec<String>>,
}

impl Process {
    pub async fn start(location: Location, turn_timeout: Duration) -> Self {
        Self::start_at(location, None, turn_timeout, Arc::new(NOON.0.into())).await
    }

    async fn start_at(
        location: Location,
        shared: Option<Arc<Store>>,
        turn_timeout: Duration,
        now: Arc<AtomicI64>,
    ) -> Self {
        let clock = Arc::clone(&now);
        let time: TimeSource = Arc::new(move || Timestamp(clock.load(Relaxed)));
        let front_end = Recorder {
            now,
            since: time(),
            is_connected: Cell::new(true),
            died_at: Cell::default(),
            troubles: RefCell::default(),
            delivered: RefCell::default(),
            edited: RefCell::default(),
            attempts: Cell::default(),
            removed: RefCell::default(),
        };
        let options = Options { turn_timeout: Some(turn_timeout), time, ..options() };
        let store = match shared {
            Some(store) => store,
            None => Store::open(&location).await.unwrap().into(),
        };
        let chat = Chat::new(store, options, Phrasebook::default());
        let process =
            Self { service: chat.service.clone(), chat, front_end, location, turn_timeout };
        process.run_jobs().await;
        process
    }

    /// Drops the process without a goodbye, and starts another after `outage`.
    pub async fn crash_for(self, outage: Duration) -> Self {
        self.front_end.advance(outage);
        self.service.store.close().await;
        drop((self.service, self.chat));
        Self::start_at(self.location, None, self.turn_timeout, self.front_end.now).await
    }

    /// Another process on the same store and the same clock. A SQLite store has room for only one, so
    /// there it is a second service that shares the open store.
    pub async fn second_copy(&self) -> Self {
        let is_sqlite = !matches!(self.location, Location::Postgres(_));
        let shared = is_sqlite.then(|| Arc::clone(&self.service.store));
        let now = Arc::clone(&self.front_end.now);
        Self::start_at(self.location.clone(), shared, self.turn_timeout, now).await
    }

    /// Handles a request, shows its reply as a front end would, and returns the reply's text.
    pub async fn send(&self, request: &Request) -> String {
        let reply = self.chat.handle(request).await;
        if let Content::Board(board) = &reply.content {
            self.chat.record(board, Outcome::Shown(Receipt::default())).await;
        }
        if let Content::Tournament(page) = &reply.content
            && !page.news.is_temporary()
        {
            self.chat.record_tournament_reply(page, MessageId("answer".into())).await;
        }
        text(&reply.view(Controls::Typed))
    }

    pub async fn say(&self, who: &str, room: &str, line: &str) -> String {
        self.send(&request(who, room, line)).await
    }

    /// Runs steps such as `ann challenge ben; ben accept`.
    pub async fn script(&self, room: &str, steps: &str) {
        for (who, line) in steps.split("; ").map(|step| step.split_once(' ').unwrap()) {
            self.say(who, room, line).await;
        }
    }

    /// Handles a request that must show a puzzle, and returns the attempt.
    pub async fn attempt(&self, request: &Request) -> Attempt {
        match self.chat.handle(request).await.content {
            Content::Puzzle(page) => page.status.attempt,
            other => panic!("no puzzle: {other:?}"),
        }
    }

    /// Opens a puzzle with `line`, makes this many wrong moves, and then solves it if tries are left.
    /// It returns the text of the last reply.
    pub async fn solve(&self, who: &str, room: &str, line: &str, misses: usize) -> String {
        let mut attempt = self.attempt(&request(who, room, line)).await;
        let mut wrong = wrong_moves(&attempt).into_iter().take(misses);
        loop {
            let cell = wrong.next().unwrap_or_else(|| right_move(&attempt));
            let reply = self.chat.handle(&request(who, room, &format!("solve {cell}"))).await;
            let Content::Puzzle(page) = &reply.content else { panic!("no puzzle: {reply:?}") };
            if page.status.attempt.state != State::Open {
                return text(&reply.view(Controls::Typed));
            }
            attempt = page.status.attempt.clone();
        }
    }

    /// Lets time pass, and then runs the jobs that are due.
    pub async fn wait(&self, time: Duration) {
        self.front_end.advance(time);
        self.run_jobs().await;
    }

    pub async fn run_jobs(&self) {
        let (service, front_end) = (&*self.service, &self.front_end);
        service.sweep().await.unwrap();
        self.run_queue(DailyCourier { service, front_end }).await;
        self.run_queue(Follower(Courier { service, front_end })).await;
        while self.run_queue(Referee).await | self.run_queue(Courier { service, front_end }).await {
        }
    }

    /// Runs the due jobs of one queue, and returns whether there were any.
    pub async fn run_queue(&self, worker: impl Worker) -> bool {
        let scheduler = Scheduler::new(&self.service, &self.front_end, worker);
        let batches = scheduler.poll().await;
        !join_all(batches.into_iter().map(|batch| scheduler.run_batch(batch))).await.is_empty()
    }

    /// Takes all that the scheduler has delivered in `room` since the last call.
    pub fn delivered(&self, room: &str) -> String {
        let mut delivered = self.front_end.delivered.borrow_mut();
        let here = delivered.extract_if(.., |(there, _)| there == room);
        here.map(|(_, text)| text).collect::<Vec<_>>().join("\n\n")
    }

    /// Takes the text of the latest edit in `room`.
    pub fn edited(&self, room: &str) -> String {
        self.front_end.edited.borrow_mut().remove(room).unwrap_or_default()
    }

    pub async fn live_games(&self) -> i64 {
        self.service.count_playing().await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        self.service.store.run(async |db| db.script(sql).await).await.unwrap();
    }

    /// The result of a query for one number.
    pub async fn count(&self, sql: &'static str) -> i64 {
        self.service.store.run(async |db| db.value(sql, &[]).await).await.unwrap().unwrap()
    }
}

impl Recorder {
    pub fn advance(&self, time: Duration) {
        self.now.fetch_add(time.as_millis() as i64, Relaxed);
    }
}

impl Connection for Recorder {
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    fn availability(&self) -> Vec<Availability> {
        let shard = Shard { platform: Platform::Discord, index: 0, count: 1 };
        let heard = self.died_at.get().unwrap_or(Timestamp(self.now.load(Relaxed)));
        let availability = Availability { shard, since: self.since, heard };
        Vec::from_iter(self.is_connected.get().then_some(availability))
    }

    fn is_busy(&self, room: &str) -> bool {
        matches!(self.troubles.borrow().get(room), Some(Trouble::Busy))
    }
}

impl FrontEnd for Recorder {
    const NAME: &'static str = "A test";
    const MAX_CHANNELS: usize = 8;
    const PACE: Duration = Duration::ZERO;
    const FOLLOW_PAUSE: Duration = Duration::ZERO;

    async fn look_up(&self, _: &str, _: &UserId, _: &[String]) -> Membership {
        Membership::Unknown
    }

    async fn serve(&self, stop: &CancellationToken) -> anyhow::Result<()> {
        stop.cancelled().await;
        Ok(())
    }

    fn health_check(&self) -> Box<dyn Fn() -> Option<&'static str> + Send + Sync> {
        Box::new(|| None)
    }

    async fn show_board(&self, board: BoardPost) -> std::result::Result<Receipt, DeliveryError> {
        self.post(board.post).await.map(|_| Receipt::default())
    }

    async fn post(&self, post: Post) -> std::result::Result<Posted, DeliveryError> {
        self.attempts.set(self.attempts.get() + 1);
        let cause = "a test says no".into();
        match self.troubles.borrow().get(post.channel.as_str()) {
            Some(Trouble::Transient | Trouble::Busy) => {
                Err(DeliveryError::Transient { cause, retry_after: SECOND })
            }
            Some(Trouble::Permanent) => Err(DeliveryError::Permanent { cause }),
            None => {
                self.delivered.borrow_mut().push((post.channel.clone(), text(&post.view)));
                Ok(Posted { channel: post.channel, message: MessageId(post.key) })
            }
        }
    }

    async fn edit(&self, _: &MessageId, post: Post) -> std::result::Result<(), DeliveryError> {
        self.edited.borrow_mut().insert(post.channel, text(&post.view));
        Ok(())
    }

    async fn direct_channel(&self, user: &UserId) -> std::result::Result<String, DeliveryError> {
        Ok(format!("inbox of {}", user.0))
    }

    async fn remove(&self, room: &str, _: &MessageId) -> std::result::Result<(), DeliveryError> {
        self.removed.borrow_mut().push(room.into());
        Ok(())
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The code in the text of a challenge.
pub fn code_in(text: &str) -> &str {
    &text.split_once("`join ").unwrap().1[..10]
}

//! What every handler and job works with.

use std::sync::Arc;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::watch;
use tracing::Span;

use super::admission::{Admission, RateLimit};
use super::error::{Error, Result};
use super::pending_edits::PendingEdits;
use super::workers::{Thinking, Workers};
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{GameId, TimeControl};
use crate::model::job::Job;
use crate::model::place::{Place, Shard};
use crate::model::player::Platform;
use crate::model::settings::Settings;
use crate::model::time::{TimeSource, Timestamp};
use crate::service::metrics::{Fault, Metrics};
use crate::store::{self, Db, Store, communities, games, jobs};
use crate::util::sync::lock;

pub struct Context {
    pub store: Arc<Store>,
    pub admission: Admission,
    pub workers: Workers,
    pub metrics: Metrics,
    /// The turn timeout of communities that have set none.
    pub host_timeout: Option<Duration>,
    pub pending_edits: PendingEdits,
    /// A signal to this process's schedulers that a job is due. Other processes find out by polling.
    pub job_is_due: watch::Sender<()>,
    /// The shards that were connected at their scheduler's latest poll.
    connected: Mutex<Vec<Shard>>,
    time: TimeSource,
}

impl Context {
    pub fn new(
        store: Arc<Store>,
        time: TimeSource,
        host_timeout: Option<Duration>,
        thinking: Thinking,
        rate_limit: RateLimit,
    ) -> Self {
        Self {
            store,
            admission: Admission::new(rate_limit),
            workers: Workers::new(thinking),
            metrics: Metrics::default(),
            host_timeout,
            pending_edits: PendingEdits::default(),
            job_is_due: watch::Sender::new(()),
            connected: Mutex::default(),
            time,
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    /// Records which shards of `platform` are connected, now that their uptime is stored.
    pub fn set_connected(&self, platform: Platform, shards: &[Shard]) {
        let mut connected = lock(&self.connected);
        connected.retain(|shard| shard.platform != platform);
        connected.extend(shards);
    }

    /// Whether the shard that hears `place` was connected at its scheduler's latest poll.
    pub fn is_connected_to(&self, place: &Place) -> bool {
        let hears =
            |shard: &Shard| shard.platform == place.platform && shard.hears(place.shard_key);
        lock(&self.connected).iter().any(hears)
    }

    /// The turn timeout in force under `settings`. `None` means that it is off.
    pub fn turn_timeout(&self, settings: &Settings) -> Option<Duration> {
        settings.timeout.or_host(self.host_timeout)
    }

    /// The time control of a new game: the one that was `asked` for, or else the community's turn
    /// timeout. The terminal has none, since no scheduler runs there.
    pub fn time_control(
        &self,
        board: &Delivery,
        asked: Option<TimeControl>,
    ) -> Option<TimeControl> {
        let usual = TimeControl::from_timeout(self.turn_timeout(&board.settings));
        (board.place.platform != Platform::Terminal).then(|| asked.unwrap_or(usual))
    }

    /// Finds the game that the current request is about, and names it in the request's span.
    pub async fn find_game(
        &self,
        query: impl AsyncFnOnce(&mut Db) -> store::Result<Option<StoredGame>>,
    ) -> Result<Option<StoredGame>> {
        let mut found = self.store.run(query).await?;
        if let Some(stored) = &mut found {
            self.pending_edits.apply(stored);
            Span::current().record("game", stored.game.id.0);
        }
        Ok(found)
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let mut found = self.store.run(async |db| games::by_id(db, id).await).await?;
        found.iter_mut().for_each(|stored| self.pending_edits.apply(stored));
        Ok(found)
    }

    /// The settings in force in `place`.
    pub async fn settings(&self, place: &Place) -> Result<Settings> {
        Ok(self.store.run(async |db| communities::settings(db, place).await).await?)
    }

    /// Like [`Self::settings`], and makes sure that the store knows the community of `place`.
    pub async fn register(&self, place: &Place) -> Result<Settings> {
        Ok(self.store.run(async |db| communities::register(db, place).await).await?)
    }

    /// Stores a job that is due at once.
    pub async fn schedule_now(&self, db: &mut Db, job: &Job, place: &Place) -> store::Result<()> {
        jobs::schedule(db, job, place, self.now()).await?;
        self.job_is_due.send_replace(());
        Ok(())
    }

    /// Logs and counts a fault.
    pub fn report(&self, error: &Error) {
        match error {
            Error::Delivery(_) => {
                self.metrics.failed(Fault::Delivery);
                return tracing::warn!("{error}");
            }
            Error::Store(store::Error::Database(_)) => self.metrics.failed(Fault::Store),
            _ => self.metrics.failed(Fault::Internal),
        }
        tracing::error!("{error}");
    }

    /// Reports a fault. A game that cannot be read is also set aside, or it would fail for ever.
    pub async fn handle_fault(&self, fault: &Error) {
        self.report(fault);
        if let &Error::Store(store::Error::Damaged { game, .. }) = fault {
            match self.store.run(async |db| games::set_aside(db, game).await).await {
                Ok(()) => {
                    tracing::warn!("Game {game} is set aside, and its players are free to play")
                }
                Err(error) => self.report(&error.into()),
            }
        }
    }
}

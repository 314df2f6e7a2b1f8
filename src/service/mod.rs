//! The API about games, puzzles, ratings and tournaments. It knows no command, view or phrase.
//!
//! Each method takes an [`Actor`], and gives plain data or a [`Refusal`]. Each feature's module adds its own
//! methods to [`Service`]. Every game is created, changed and ended in [`game::lifecycle`].

mod access;
mod actor;
mod admission;
mod challenge;
mod changes;
mod clock;
mod coach;
mod community;
mod daily;
mod delivery;
mod directory;
mod error;
mod fair_play;
mod feed;
mod game;
pub mod job;
mod lobby;
mod membership;
pub mod metrics;
mod moderation;
mod outside_engine;
mod preferences;
mod presence;
mod privacy;
mod puzzle;
mod rating;
mod session;
mod settings;
mod stats;
#[cfg(test)]
mod tests;
mod tournament;
mod workers;

use std::sync::Arc;
use std::time::Duration;

use url::Url;

pub use actor::{Actor, Channel};
pub use admission::RateLimit;
pub use challenge::Opponent;
pub use changes::Alarm;
pub use coach::Advice;
pub use daily::{DailyEdition, DailyStep};
pub use directory::{Access, Membership, Question};
pub use error::{DeliveryError, Error, Result, retry_conflicts};
pub use game::lifecycle::player_locks;
pub use game::snapshot::Snapshot;
pub use puzzle::PuzzleSession;
pub use session::{GUEST_LIFETIME, LINK_LIFETIME, SESSION_LIFETIME};
pub use tournament::TournamentSnapshot;
pub use workers::Thinking;

use crate::model::{Player, Refusal, TimeSource, Timestamp};
use crate::store::{self, Store};
use crate::util::panic::catch_panic;
use admission::Admission;
use coach::Coach;
use delivery::PendingEdits;
use directory::Directory;
use job::UptimeLog;
use metrics::{Fault, Metrics};
use presence::Attendance;
use workers::Workers;

/// What the host has chosen, and what the service takes from its surroundings.
pub struct Options {
    /// The turn timeout of communities that have set none. `None` means that it is off.
    pub turn_timeout: Option<Duration>,
    pub thinking: Thinking,
    pub rate_limit: RateLimit,
    pub time: TimeSource,
    /// The public address of the web board, to which the chats link.
    pub web_url: Option<Url>,
}

pub struct Service {
    pub store: Arc<Store>,
    pub metrics: Metrics,
    pub admission: Admission,
    pub pending_edits: PendingEdits,
    pub directory: Directory,
    pub web_url: Option<Url>,
    workers: Workers,
    coach: Coach,
    uptime: UptimeLog,
    host_timeout: Option<Duration>,
    time: TimeSource,
    attendance: Attendance,
    /// This is held while an open challenge is made, so that two which come at once still meet.
    matchmaking: tokio::sync::Mutex<()>,
}

impl Service {
    pub fn new(store: impl Into<Arc<Store>>, options: Options) -> Self {
        Self {
            store: store.into(),
            metrics: Metrics::default(),
            admission: Admission::new(options.rate_limit),
            pending_edits: PendingEdits::default(),
            workers: Workers::new(options.thinking),
            coach: Coach::default(),
            uptime: UptimeLog::default(),
            host_timeout: options.turn_timeout,
            time: options.time,
            attendance: Attendance::new(),
            matchmaking: Default::default(),
            directory: Directory::new(),
            web_url: options.web_url,
        }
    }

    /// Runs all the work for one request of `player`. It counts as in flight, starts over if another write came
    /// first, and cannot panic. A refusal is counted here, and a fault is logged, once.
    pub async fn attend<T>(
        &self,
        player: &Player,
        work: impl AsyncFnMut() -> Result<T>,
    ) -> Result<T> {
        let admitted = async {
            let _permit = self.admission.enter(player, self.now())?;
            retry_conflicts(work).await
        };
        self.guard(admitted).await
    }

    /// Like [`Self::attend`], for the request of somebody who is no player.
    pub async fn guard<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let result = catch_panic("a handler", work).await.unwrap_or_else(|panic| Err(panic.into()));
        match &result {
            Ok(_) => {}
            Err(Error::Refused(refusal)) => self.count_refusal(refusal),
            Err(fault) => self.handle_fault(fault).await,
        }
        result
    }

    pub fn now(&self) -> Timestamp {
        (self.time)()
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        self.metrics.refused(refusal.into());
    }

    /// Logs and counts a fault.
    pub fn report(&self, error: impl Into<Error>) {
        self.log(&error.into());
    }

    pub async fn is_store_writable(&self) -> bool {
        self.store.check_writable().await.is_ok()
    }

    pub async fn close(&self) {
        self.flush_edits().await.unwrap_or_else(|error| self.report(error));
        self.store.close().await;
    }

    fn log(&self, error: &Error) {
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
    async fn handle_fault(&self, fault: &Error) {
        self.log(fault);
        if let &Error::Store(store::Error::Damaged { game, .. }) = fault {
            match self.store.run(async |db| store::game::set_aside(db, game).await).await {
                Ok(()) => {
                    tracing::warn!("Game {game} is set aside, and its players are free to play")
                }
                Err(error) => self.report(error),
            }
        }
    }
}

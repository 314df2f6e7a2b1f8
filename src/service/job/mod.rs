//! Jobs: the scheduler that runs any queue of them, and the service's own queue.

mod scheduler;
mod uptime;

use std::time::Duration;

use tokio::time::sleep;

pub use self::scheduler::{Scheduler, Worker};
pub(super) use self::uptime::UptimeLog;
use super::{Result, Service};
use crate::model::job::{Job, Next, ServiceJob};
use crate::model::{Place, Platform, Shard, Timestamp};
use crate::store::{self, Db, job, kept_limits};

/// How often the kept limits that have ended, and the sessions that have expired, are deleted.
const SWEEP_EVERY: Duration = Duration::from_mins(1);

/// What the service must know of a connection that carries people's moves, so that nobody loses time in which
/// theirs would not have arrived.
pub trait Connection {
    fn platform(&self) -> Platform;

    /// The shards that are connected now. No job runs for any other.
    fn availability(&self) -> Vec<Availability>;

    /// Asks the platform for a sign of life, so that `heard` advances on a quiet connection.
    fn probe(&self, _: Shard) {}

    /// Whether a channel's jobs must wait, because a move that was made in time may not have been
    /// handled yet, or because nobody can move there for now.
    fn is_busy(&self, _channel: &str) -> bool {
        false
    }
}

/// The time in which a move in any of a shard's places has been able to reach this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    pub shard: Shard,
    /// The end of the last outage.
    pub since: Timestamp,
    /// The last moment at which the connection is known to have worked. It may have died since.
    pub heard: Timestamp,
}

/// The connection of those who call the service directly. It is up for as long as the service runs.
struct Direct<'a> {
    service: &'a Service,
    since: Timestamp,
}

impl Connection for Direct<'_> {
    fn platform(&self) -> Platform {
        Shard::DIRECT.platform
    }

    fn availability(&self) -> Vec<Availability> {
        vec![Availability { shard: Shard::DIRECT, since: self.since, heard: self.service.now() }]
    }
}

impl Service {
    /// Runs the clocks of those who play on the web, and the housekeeping, for as long as it is polled.
    pub async fn run(&self) {
        let direct = Direct { service: self, since: self.now() };
        let sweep = async {
            loop {
                self.sweep().await.unwrap_or_else(|error| self.report(error));
                sleep(SWEEP_EVERY).await;
            }
        };
        let referee = Scheduler::new(self, &direct, Referee);
        tokio::join!(referee.run(), self.poll_changes(), sweep);
    }

    /// Schedules a job that is due at once.
    pub async fn schedule_now(&self, db: &mut Db, due: impl Job, at: &Place) -> store::Result<()> {
        job::schedule_now(db, due, at, self.now()).await
    }

    pub async fn sweep(&self) -> Result<()> {
        self.store.run(async |db| kept_limits::delete_ended(db, self.now()).await).await?;
        self.sweep_sessions().await
    }
}

/// Runs the service's own jobs, in the places that one connection hears.
pub struct Referee;

impl Worker for Referee {
    type Job = ServiceJob;
    const MAX_CHANNELS: usize = 64;

    async fn shards(&self, service: &Service, heard: &dyn Connection) -> Result<Vec<Availability>> {
        service.flush_edits().await?;
        service.record_uptime(heard.platform(), heard.availability()).await
    }

    async fn run(&self, job: &ServiceJob, due: &Due<'_>) -> Result<Next> {
        let Due { service, connection, availability, .. } = *due;
        match job {
            ServiceJob::CheckClock(game) => {
                service.check_clock(connection, availability, *game).await
            }
            ServiceJob::AdvanceTournament(id) => service.advance_tournament(*id).await,
            ServiceJob::AdvanceMatch(id) => service.advance_match(*id).await,
            ServiceJob::EraseCommunity(id) => service.erase_community(availability, id).await,
        }
    }
}

/// The circumstances in which a job runs.
pub struct Due<'a> {
    pub service: &'a Service,
    connection: &'a dyn Connection,
    availability: Availability,
    pub channel: &'a str,
}

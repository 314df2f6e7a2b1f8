//! Runs the jobs of one queue that are due in the places that one connection hears.
//!
//! A channel's jobs run one at a time, in order, and channels run side by side. So messages keep
//! their order, and a channel that hangs holds up no other.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::{Notify, mpsc};
use tokio::time::sleep;
use tracing::{Instrument, error_span, field};

use super::{Availability, Connection, Due};
use crate::model::job::{Job, Next, ServiceJob};
use crate::service::{DeliveryError, Error, Result, Service, retry_conflicts};
use crate::store::job::JobRow;
use crate::store::{self, job};
use crate::util::panic::catch_panic;

/// How often the store is asked for jobs, which is how soon those from other processes are found.
const POLL_EVERY: Duration = Duration::from_millis(500);
/// The most due jobs that one statement reads.
const MAX_DUE: usize = 1024;
/// The most channels that one poll passes over because they are busy.
const MAX_SKIPPED: usize = 4096;
/// How long a claimed job is left to its process before another may take it over.
const LEASE: Duration = Duration::from_secs(20);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(5);
/// The attempts after which a job is given up. They span about eight hours.
const MAX_ATTEMPTS: i64 = 100;

/// Runs the jobs of one queue.
pub trait Worker {
    type Job: Job;
    /// The most channels whose jobs run at once.
    const MAX_CHANNELS: usize;
    /// The time between two jobs, for a queue that must leave part of a platform's rate limit to the others.
    const PACE: Duration = Duration::ZERO;

    /// The shards whose jobs may run now.
    async fn shards(&self, _: &Service, heard: &dyn Connection) -> Result<Vec<Availability>> {
        Ok(heard.availability())
    }

    async fn run(&self, job: &Self::Job, due: &Due<'_>) -> Result<Next>;
}

pub struct Scheduler<'a, W> {
    service: &'a Service,
    connection: &'a dyn Connection,
    worker: W,
    /// The channels whose jobs are running.
    running: RefCell<Vec<String>>,
    /// Whether the last poll may have left due jobs waiting for a running channel to finish.
    has_backlog: Cell<bool>,
    has_room: Notify,
}

/// The due jobs of one channel, the oldest first.
pub struct Batch {
    channel: String,
    availability: Availability,
    jobs: Vec<JobRow>,
    /// The wait before the batch begins, which keeps the worker's pace.
    gap: Duration,
}

impl<'a, W: Worker> Scheduler<'a, W> {
    pub fn new(service: &'a Service, connection: &'a dyn Connection, worker: W) -> Self {
        let (running, has_backlog, has_room) = Default::default();
        Self { service, connection, worker, running, has_backlog, has_room }
    }

    /// Runs for as long as it is polled.
    pub async fn run(&self) {
        let (sender, mut receiver) = mpsc::channel(W::MAX_CHANNELS);
        let find = async {
            let mut job_is_due = self.service.store.bus.job_is_due.subscribe();
            loop {
                for batch in self.poll().await {
                    if !batch.gap.is_zero() {
                        sleep(batch.gap).await;
                    }
                    // The receiver lives as long as this loop, and always has room.
                    let _ = sender.send(batch).await;
                }
                tokio::select! {
                    () = sleep(POLL_EVERY) => {}
                    _ = job_is_due.changed(), if W::PACE.is_zero() => {}
                    () = self.has_room.notified() => {}
                }
            }
        };
        let batches = stream::poll_fn(|context| receiver.poll_recv(context));
        tokio::join!(find, batches.for_each_concurrent(None, |batch| self.run_batch(batch)));
    }

    /// Finds the jobs that can run now, and marks their channels as running.
    pub async fn poll(&self) -> Vec<Batch> {
        let (began, mut batches) = (self.service.now(), Vec::new());
        let span = error_span!("scheduler", queue = W::Job::QUEUE);
        let polled = self.find_batches(&mut batches).instrument(span.clone()).await;
        // Only the clocks' rounds write, so only they notice a database that can be read but not written.
        if W::Job::QUEUE == ServiceJob::QUEUE {
            let (platform, now) = (self.connection.platform(), self.service.now());
            self.service.uptime.note_store(platform, polled.is_ok(), began, now);
        }
        polled.unwrap_or_else(|error| span.in_scope(|| self.service.report(error)));
        batches
    }

    async fn find_batches(&self, batches: &mut Vec<Batch>) -> Result<()> {
        let available = self.worker.shards(self.service, self.connection).await?;
        let shards: Vec<_> = available.iter().map(|availability| availability.shard).collect();
        let mut skipped = self.running.borrow().clone();
        self.has_backlog.set(!skipped.is_empty());
        // The store leaves out the channels that cannot run, so a crowd of jobs in one hides no other's.
        while self.running.borrow().len() < W::MAX_CHANNELS && skipped.len() < MAX_SKIPPED {
            let (queue, now) = (W::Job::QUEUE, self.service.now());
            let read =
                async |db: &mut _| job::due(db, queue, &shards, &skipped, now, MAX_DUE).await;
            let due = self.service.store.run(read).await?;
            let is_last = due.len() < MAX_DUE;
            let mut running = self.running.borrow_mut();
            for row in due {
                if let Some(batch) = batches.iter_mut().find(|batch| batch.channel == row.channel) {
                    batch.jobs.push(row);
                } else if running.len() >= W::MAX_CHANNELS {
                    self.has_backlog.set(true);
                } else if !skipped.contains(&row.channel)
                    && let Some(&availability) =
                        available.iter().find(|it| it.shard.hears(row.shard_key))
                {
                    skipped.push(row.channel.clone());
                    if !self.connection.is_busy(&row.channel) {
                        // A platform's limit is for the whole bot, so a process takes the share of its shards.
                        let gap = W::PACE * availability.shard.count / shards.len() as u32;
                        running.push(row.channel.clone());
                        let channel = row.channel.clone();
                        batches.push(Batch { channel, availability, jobs: vec![row], gap });
                    }
                }
            }
            if is_last {
                break;
            }
            self.has_backlog.set(true);
        }
        Ok(())
    }

    pub async fn run_batch(&self, Batch { channel, availability, jobs, .. }: Batch) {
        let Self { service, connection, .. } = *self;
        let due = Due { service, connection, availability, channel: &channel };
        for row in jobs.into_iter().take_while(|_| !connection.is_busy(&channel)) {
            let platform = availability.shard.platform.to_string();
            let span =
                error_span!("job", platform, command = row.kind, game = field::Empty, channel);
            let run = async {
                self.claim_and_run(row, &due).await.unwrap_or_else(|error| service.report(error))
            };
            run.instrument(span).await;
        }
        self.running.borrow_mut().retain(|running| *running != channel);
        if self.has_backlog.get() {
            self.has_room.notify_one();
        }
    }

    async fn claim_and_run(&self, row: JobRow, due: &Due<'_>) -> store::Result<()> {
        let service = self.service;
        // A claim that a power cut loses only makes its job due again.
        let claim =
            service.store.run_unsynced(async |db| job::claim(db, row, service.now() + LEASE).await);
        let Some(row) = claim.await? else { return Ok(()) };
        let (Some(job), ..=MAX_ATTEMPTS) = (row.job(), row.attempts) else {
            tracing::error!("A job is damaged or keeps failing, and is given up");
            return service.store.run(async |db| job::finish(db, &row).await).await;
        };
        let work = Box::pin(retry_conflicts(async || self.worker.run(&job, due).await));
        let (next, attempts) = match catch_panic("a job", work).await.map_err(Error::from).flatten()
        {
            Ok(next) => (next, 0),
            Err(error) => {
                service.handle_fault(&error).await;
                let wait = retry_wait(&error, row.attempts);
                (wait.map_or(Next::Done, |wait| Next::At(service.now() + wait)), row.attempts)
            }
        };
        let update = service.store.run(async |db| match next {
            Next::Done => job::finish(db, &row).await,
            Next::At(due_at) => job::postpone(db, &row, due_at, attempts).await.map(drop),
        });
        update.await
    }
}

/// How long a job waits after a failed attempt, or `None` if it can never succeed.
fn retry_wait(error: &Error, attempts: i64) -> Option<Duration> {
    let doublings = attempts.saturating_sub(1).clamp(0, 16);
    let backoff = (FIRST_RETRY * (1 << doublings)).min(LONGEST_RETRY);
    match error {
        Error::Delivery(DeliveryError::Permanent { .. }) => None,
        Error::Store(store::Error::Damaged { .. }) => None,
        Error::Delivery(DeliveryError::Transient { retry_after, .. }) => {
            Some(backoff.max(*retry_after))
        }
        Error::Refused(_) | Error::Store(_) | Error::Internal(_) => Some(backoff),
    }
}

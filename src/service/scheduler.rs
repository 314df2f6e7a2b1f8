//! Runs the jobs that are due in the places that one front end hears.
//!
//! A channel's jobs run one at a time, in order, and channels run side by side. So messages keep
//! their order, and a channel that hangs holds up no other. The daily posts have a queue of their
//! own, which runs beside that at a steady pace.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tracing::{Instrument, error_span};

use super::board::{self, Boards};
use super::context::Context;
use super::error::{Error, Result, retry_conflicts};
use super::front_end::{Availability, DeliveryError, FrontEnd};
use super::uptime::UptimeLog;
use super::{clock, coach, community, daily, notice, tournament};
use crate::chat::view::News;
use crate::model::job::{Job, Next, Queue};
use crate::model::time::Timestamp;
use crate::store;
use crate::store::jobs::{self, JobRow};
use crate::store::kept_limits;
use crate::util::panic::catch_panic;

/// How often the store is asked for jobs, which is how soon those from other processes are found.
const POLL_EVERY: Duration = Duration::from_millis(500);
/// The pause after a signal that a job is due. It lets that job's transaction commit, and gathers
/// a burst of signals into one poll.
const SIGNAL_DELAY: Duration = Duration::from_millis(25);
/// The most due jobs that one poll reads.
const MAX_DUE: u32 = 1024;
/// How often the store is asked for paced jobs while none is due.
const POLL_PACED_EVERY: Duration = Duration::from_secs(2);
/// How often the kept limits that have ended are deleted.
const SWEEP_EVERY: Duration = Duration::from_mins(1);
/// The most paced jobs that run at once.
const MAX_PACED: usize = 32;
/// How long a claimed job is left to its process before another may take it over.
const LEASE: Duration = Duration::from_secs(20);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(5);
/// The attempts after which a job is given up. They span about eight hours.
const MAX_ATTEMPTS: i64 = 100;

pub struct Scheduler<'a, F> {
    cx: &'a Context,
    front_end: &'a F,
    /// The channels whose jobs are running.
    running: RefCell<HashSet<String>>,
    /// Whether the last poll left due jobs waiting for others to finish.
    has_backlog: Cell<bool>,
    /// When the kept limits that have ended were last deleted.
    swept_at: Cell<Timestamp>,
}

/// The due jobs of one channel, the oldest first.
pub struct Batch {
    channel: String,
    availability: Availability,
    jobs: Vec<JobRow>,
}

impl<'a, F: FrontEnd> Scheduler<'a, F> {
    pub fn new(cx: &'a Context, front_end: &'a F) -> Self {
        Self {
            cx,
            front_end,
            running: RefCell::default(),
            has_backlog: Cell::new(false),
            swept_at: Cell::default(),
        }
    }

    /// Runs for as long as it is polled.
    pub async fn run(&self) {
        let (sender, mut receiver) = mpsc::channel(F::MAX_CHANNELS);
        let find = async {
            let mut uptime = UptimeLog::default();
            let mut job_is_due = self.cx.job_is_due.subscribe();
            loop {
                for batch in self.poll(&mut uptime).await {
                    // The receiver lives as long as this loop, and always has room.
                    let _ = sender.send(batch).await;
                }
                if timeout(POLL_EVERY, job_is_due.changed()).await.is_ok() {
                    sleep(SIGNAL_DELAY).await;
                    job_is_due.mark_unchanged();
                }
            }
        };
        let batches = stream::poll_fn(|context| receiver.poll_recv(context));
        let prompt = batches.for_each_concurrent(None, |batch| self.run_batch(batch));
        let paced = async {
            loop {
                if !self.run_paced().await {
                    sleep(POLL_PACED_EVERY).await;
                }
            }
        };
        tokio::join!(find, prompt, paced);
    }

    /// Runs paced jobs that are due, and returns whether more may be waiting.
    pub async fn run_paced(&self) -> bool {
        let cx = self.cx;
        let available = self.front_end.availability();
        let shards: Vec<_> = available.iter().map(|availability| availability.shard).collect();
        let Some(first) = shards.first() else { return false };
        let due =
            cx.store.run(async |db| jobs::due(db, Queue::Paced, &shards, cx.now(), MAX_DUE).await);
        // The other queue's poll reports a store that is away.
        let Ok(due) = due.await else { return false };
        let is_full = due.len() == MAX_DUE as usize;
        // The platform's limit is for the whole bot, so a process takes the share of its shards.
        let gap = F::PACE * first.count / shards.len() as u32;
        let runnable = due.into_iter().filter_map(|row| {
            let availability = *available.iter().find(|it| it.shard.hears(row.shard_key))?;
            (!self.front_end.is_busy(&row.channel)).then_some((row, availability))
        });
        let paced = stream::iter(runnable).then(async |job| {
            sleep(gap).await;
            job
        });
        let count = paced.map(|(row, availability)| self.run_row(row, availability));
        count.buffer_unordered(MAX_PACED).count().await > 0 && is_full
    }

    /// Finds the jobs that can run now, and marks their channels as running.
    pub async fn poll(&self, uptime: &mut UptimeLog) -> Vec<Batch> {
        let began = self.cx.now();
        let span = error_span!("scheduler", platform = F::PLATFORM.key());
        let polled = self.try_poll(uptime).instrument(span.clone()).await;
        uptime.note_store(polled.is_ok(), began);
        polled.inspect_err(|error| span.in_scope(|| self.cx.report(error))).unwrap_or_default()
    }

    async fn try_poll(&self, uptime: &mut UptimeLog) -> Result<Vec<Batch>> {
        let cx = self.cx;
        Boards(cx).flush().await?;
        if cx.now().since(self.swept_at.get()) >= SWEEP_EVERY {
            cx.store.run(async |db| kept_limits::delete_ended(db, cx.now()).await).await?;
            self.swept_at.set(cx.now());
        }
        let available = uptime.record(cx, self.front_end.availability()).await?;
        let shards: Vec<_> = available.iter().map(|availability| availability.shard).collect();
        cx.set_connected(F::PLATFORM, &shards);
        let due = cx
            .store
            .run(async |db| jobs::due(db, Queue::Prompt, &shards, cx.now(), MAX_DUE).await)
            .await?;
        self.has_backlog.set(due.len() == MAX_DUE as usize);
        Ok(self.batch_by_channel(due, &available))
    }

    fn batch_by_channel(&self, due: Vec<JobRow>, available: &[Availability]) -> Vec<Batch> {
        let mut running = self.running.borrow_mut();
        let mut batches: Vec<Batch> = Vec::new();
        for job in due {
            if let Some(batch) = batches.iter_mut().find(|batch| batch.channel == job.channel) {
                batch.jobs.push(job);
            } else if running.contains(&job.channel) || running.len() >= F::MAX_CHANNELS {
                self.has_backlog.set(true);
            } else if !self.front_end.is_busy(&job.channel)
                && let Some(&availability) =
                    available.iter().find(|it| it.shard.hears(job.shard_key))
            {
                running.insert(job.channel.clone());
                batches.push(Batch { channel: job.channel.clone(), availability, jobs: vec![job] });
            }
        }
        batches
    }

    pub async fn run_batch(&self, batch: Batch) {
        for row in batch.jobs {
            if self.front_end.is_busy(&batch.channel) {
                break;
            }
            self.run_row(row, batch.availability).await;
        }
        self.running.borrow_mut().remove(&batch.channel);
        if self.has_backlog.get() {
            self.cx.job_is_due.send_replace(());
        }
    }

    async fn run_row(&self, row: JobRow, availability: Availability) {
        let job = row.job();
        let span = error_span!(
            "job",
            platform = F::PLATFORM.key(),
            command = job.as_ref().map(Job::kind),
            game = job.as_ref().and_then(Job::game).map(|game| game.0),
            channel = row.channel
        );
        let run = async {
            if let Err(error) = self.claim_and_run(row, job, availability).await {
                self.cx.report(&error.into());
            }
        };
        run.instrument(span).await;
    }

    async fn claim_and_run(
        &self,
        row: JobRow,
        job: Option<Job>,
        availability: Availability,
    ) -> store::Result<()> {
        let cx = self.cx;
        let claim = cx.store.run(async |db| jobs::claim(db, row, cx.now() + LEASE).await);
        let Some(row) = claim.await? else { return Ok(()) };
        let Some(job) = job.filter(|_| row.attempts <= MAX_ATTEMPTS) else {
            tracing::error!("A job is damaged or keeps failing, and is given up");
            return cx.store.run(async |db| jobs::finish(db, &row).await).await;
        };
        let work = retry_conflicts(async || self.run_job(&job, &row.channel, availability).await);
        let (next, attempts) = match catch_panic("a job", work).await.map_err(Error::from).flatten()
        {
            Ok(next) => (next, 0),
            Err(error) => {
                cx.handle_fault(&error).await;
                let wait = retry_wait(&error, row.attempts);
                (wait.map_or(Next::Done, |wait| Next::At(cx.now() + wait)), row.attempts)
            }
        };
        let update = cx.store.run(async |db| match next {
            Next::Done => jobs::finish(db, &row).await,
            Next::At(due_at) => jobs::postpone(db, &row, due_at, attempts).await.map(drop),
        });
        update.await
    }

    async fn run_job(&self, job: &Job, channel: &str, availability: Availability) -> Result<Next> {
        let Self { cx, front_end, .. } = *self;
        let tell = |board, news| notice::send(cx, front_end, job, board, news);
        match job {
            &Job::CheckClock(game) => return clock::check(cx, front_end, availability, game).await,
            Job::EraseCommunity(id) => return community::erase(cx, availability, id).await,
            Job::PostDaily(id) => return Box::pin(daily::post(cx, front_end, id)).await,
            &Job::AdvanceTournament(id) => return Box::pin(tournament::advance(cx, id)).await,
            &Job::ShowSignUp(id) => Box::pin(tournament::sign_up::show(cx, front_end, id)).await?,
            &Job::AnnounceRound(id, round) => {
                Box::pin(tournament::announce_round(cx, front_end, id, round)).await?
            }
            &Job::AnnounceEnd(id) => Box::pin(tournament::announce_end(cx, front_end, id)).await?,
            &Job::PassRole(id) => Box::pin(tournament::pass_role(cx, front_end, id)).await?,
            &Job::ShowBoard { board, ping } => board::show(cx, front_end, board, ping).await?,
            &Job::AnnounceStart(board) | &Job::Remind(board) => tell(board, News::Turn).await?,
            &Job::Warn(board) => tell(board, News::LastWarning).await?,
            &Job::AnnounceLoss(board) => tell(board, News::LostOnTime).await?,
            &Job::AnnounceAcceptance { board, side } => tell(board, News::Accepted(side)).await?,
            &Job::AnnounceHint { board, side } => {
                coach::hint::announce_hint(cx, front_end, job, board, side).await?;
            }
            Job::RemoveMessage(message) => front_end.remove(channel, message).await?,
        }
        Ok(Next::Done)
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

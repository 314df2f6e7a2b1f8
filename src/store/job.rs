//! The table of jobs.
//!
//! A job is claimed by moving its due time to the end of a lease, on condition that it is still
//! what was read. So of several processes only one runs it, and if that one dies it falls due again.

use serde::Deserialize;
use serde_json::Value;

use super::db::{Sql, join, placeholders};
use super::game_row::unfinished;
use super::params::{Column, Param};
use super::{Db, Result};
use crate::model::job::Job;
use crate::model::{Community, Place, Shard, Timestamp};

/// A job as it stood in the table when it was read or claimed.
#[derive(Clone, Debug, Deserialize)]
pub struct JobRow {
    pub kind: String,
    pub subject: String,
    due_at: Timestamp,
    /// The number of times that the job has been claimed without success.
    pub attempts: i64,
    pub shard_key: i64,
    pub channel: String,
}

impl JobRow {
    /// The job, or `None` if the row is damaged.
    pub fn job<J: Job>(&self) -> Option<J> {
        serde_json::from_str(&format!("{{\"{}\":{}}}", self.kind, self.subject)).ok()
    }
}

/// The name of a job's case, and its fields as JSON. The store holds one job for each such pair.
pub fn kind_and_subject(job: &impl Job) -> [String; 2] {
    let Ok(Value::Object(tagged)) = serde_json::to_value(job) else { return Default::default() };
    tagged.into_iter().next().map(|(kind, subject)| [kind, subject.to_string()]).unwrap_or_default()
}

/// The statement that stores a job, or replaces it.
macro_rules! insert {
    () => {
        "INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel, queue) \
         VALUES ($1, $2, $3, 0, $4, $5, $6, $7) ON CONFLICT (kind, subject) \
         DO UPDATE SET due_at = $3, attempts = 0, platform = $4, shard_key = $5, channel = $6"
    };
}

/// Stores `job`, to be run by a process that hears `place`. It replaces the same job if that is there.
pub async fn schedule(db: &mut Db, job: impl Job, place: &Place, due_at: Timestamp) -> Result<()> {
    insert(db, insert!(), job, place, due_at).await
}

/// Like [`schedule`], and wakes this process's schedulers after the commit.
pub async fn schedule_now(db: &mut Db, job: impl Job, place: &Place, now: Timestamp) -> Result<()> {
    db.changes.has_due_job = true;
    schedule(db, job, place, now).await
}

/// Like [`schedule`], but leaves the same job as it is if that is due sooner.
pub async fn schedule_by(
    db: &mut Db,
    job: impl Job,
    place: &Place,
    latest: Timestamp,
) -> Result<()> {
    insert(db, concat!(insert!(), " WHERE jobs.due_at > $3"), job, place, latest).await
}

async fn insert<J: Job>(
    db: &mut Db,
    sql: &'static str,
    job: J,
    place: &Place,
    at: Timestamp,
) -> Result<()> {
    let ([kind, subject], Place { platform, shard_key, channel, .. }) =
        (kind_and_subject(&job), place);
    db.execute(sql, &[&kind, &subject, &at, platform, shard_key, channel, &J::QUEUE])
        .await
        .map(drop)
}

pub async fn cancel(db: &mut Db, job: impl Job) -> Result<()> {
    let [kind, subject] = kind_and_subject(&job);
    db.execute("DELETE FROM jobs WHERE kind = $1 AND subject = $2", &[&kind, &subject])
        .await
        .map(drop)
}

/// Cancels jobs of one kind in one statement.
pub async fn cancel_all(db: &mut Db, jobs: &[impl Job]) -> Result<()> {
    let Some([kind, _]) = jobs.first().map(kind_and_subject) else { return Ok(()) };
    let subjects: Vec<Param> = jobs.iter().map(|job| kind_and_subject(job)[1].param()).collect();
    let sql = format!(
        "DELETE FROM jobs WHERE kind = $1 AND subject IN ({})",
        placeholders(2, jobs.len())
    );
    db.execute(Sql::built(sql), &[&kind, &subjects]).await.map(drop)
}

/// Up to `most` of a queue's jobs that are due outside the `skipped` channels, the oldest first. The `shards`
/// are all of one connection to one platform, and so agree on their number.
pub async fn due(
    db: &mut Db,
    queue: &str,
    shards: &[Shard],
    skipped: &[String],
    now: Timestamp,
    most: usize,
) -> Result<Vec<JobRow>> {
    let Some(first) = shards.first() else { return Ok(Vec::new()) };
    // No channel has an empty id, which keeps the list from being empty.
    let skipped: Vec<Param> = skipped.iter().map(Column::param).chain(["".param()]).collect();
    let sql = Sql::built(format!(
        "SELECT kind, subject, due_at, attempts, shard_key, channel FROM jobs \
         WHERE platform = $1 AND queue = $2 AND due_at <= $3 AND shard_key % {} IN ({}) \
         AND channel NOT IN ({}) ORDER BY due_at LIMIT {most}",
        first.count,
        join(shards.iter().map(|shard| shard.index)),
        placeholders(4, skipped.len())
    ));
    let sql = if skipped.len() == 1 { sql.cached() } else { sql };
    db.all(sql, &[&first.platform, &queue, &now, &skipped]).await
}

/// Claims a job until `lease_ends`. It returns `None` if the job has changed since it was read.
pub async fn claim(db: &mut Db, job: JobRow, lease_ends: Timestamp) -> Result<Option<JobRow>> {
    let attempts = job.attempts.saturating_add(1);
    let is_claimed = postpone(db, &job, lease_ends, attempts).await?;
    Ok(is_claimed.then_some(JobRow { due_at: lease_ends, attempts, ..job }))
}

/// Makes a job due later, unless it has been scheduled anew. It returns whether it did.
pub async fn postpone(db: &mut Db, job: &JobRow, due_at: Timestamp, attempts: i64) -> Result<bool> {
    let sql = "UPDATE jobs SET due_at = $4, attempts = $5 WHERE kind = $1 AND subject = $2 AND due_at = $3";
    Ok(db.execute(sql, &[&job.kind, &job.subject, &job.due_at, &due_at, &attempts]).await? == 1)
}

/// Deletes a claimed job, unless it has been scheduled anew.
pub async fn finish(db: &mut Db, job: &JobRow) -> Result<()> {
    let sql = "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND due_at = $3";
    db.execute(sql, &[&job.kind, &job.subject, &job.due_at]).await.map(drop)
}

/// Brings forward to `now` each of a shard's clock checks that is due later than `beyond`.
pub async fn check_clocks_sooner(
    db: &mut Db,
    shard: Shard,
    beyond: Timestamp,
    now: Timestamp,
) -> Result<()> {
    let sql = "UPDATE jobs SET due_at = $5 \
               WHERE platform = $1 AND shard_key % $2 = $3 AND due_at > $4 AND kind = 'check-clock'";
    db.execute(sql, &[&shard, &beyond, &now]).await.map(drop)
}

/// Has the challenges in a community checked at once, since they follow its turn timeout.
pub async fn check_challenges_now(
    db: &mut Db,
    community: Community<'_>,
    now: Timestamp,
) -> Result<()> {
    let sql = concat!(
        "UPDATE jobs SET due_at = $3 WHERE kind = 'check-clock' AND subject IN (SELECT CAST(id AS TEXT) FROM games ",
        "WHERE pool_platform = $1 AND pool_community || '' = $2 AND state <> 'playing' AND ",
        unfinished!(),
        ")"
    );
    db.execute(sql, &[&community, &now]).await.map(drop)
}

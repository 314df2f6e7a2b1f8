//! The table of jobs.
//!
//! A job is claimed by moving its due time to the end of a lease, on condition that it is still
//! what was read. So of several processes only one runs it, and if that one dies it falls due again.

use sqlx::{AssertSqlSafe, Row};

use super::bind;
use super::db::{Db, Query};
use super::error::Result;
use super::row::unfinished;
use crate::model::job::{Job, Queue};
use crate::model::place::{Community, Place, Shard};
use crate::model::time::Timestamp;

/// A job as it stood in the table when it was read or claimed.
#[derive(Clone, Debug)]
pub struct JobRow {
    kind: String,
    subject: String,
    due_at: Timestamp,
    /// The number of times that the job has been claimed without success.
    pub attempts: i64,
    pub shard_key: i64,
    pub channel: String,
}

impl JobRow {
    /// The job, or `None` if the row is damaged.
    pub fn job(&self) -> Option<Job> {
        Job::parse(&self.kind, &self.subject)
    }

    /// Binds `$1` to `$3`, which find the row unless it has changed.
    fn query(&self, sql: &'static str) -> Query {
        sqlx::query(sql).bind(&self.kind).bind(&self.subject).bind(self.due_at.0)
    }
}

/// The statement that stores a job, or replaces it.
macro_rules! insert {
    () => {
        "INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel) \
         VALUES ($1, $2, $3, 0, $4, $5, $6) ON CONFLICT (kind, subject) \
         DO UPDATE SET due_at = $3, attempts = 0, platform = $4, shard_key = $5, channel = $6"
    };
}

/// Stores `job`, to be run by a process that hears `place`. It replaces the same job if that is there.
pub async fn schedule(db: &mut Db, job: &Job, place: &Place, due_at: Timestamp) -> Result<()> {
    insertion(insert!(), job, place, due_at).execute(db).await?;
    Ok(())
}

/// Like [`schedule`], but leaves the same job as it is if that is due sooner.
pub async fn schedule_by(db: &mut Db, job: &Job, place: &Place, latest: Timestamp) -> Result<()> {
    let sql = concat!(insert!(), " WHERE jobs.due_at > $3");
    insertion(sql, job, place, latest).execute(db).await?;
    Ok(())
}

fn insertion(sql: &'static str, job: &Job, place: &Place, due_at: Timestamp) -> Query {
    let query = sqlx::query(sql).bind(job.kind()).bind(job.subject()).bind(due_at.0);
    query.bind(place.platform.key()).bind(place.shard_key).bind(&place.channel)
}

pub async fn cancel(db: &mut Db, job: &Job) -> Result<()> {
    let sql = "DELETE FROM jobs WHERE kind = $1 AND subject = $2";
    sqlx::query(sql).bind(job.kind()).bind(job.subject()).execute(db).await?;
    Ok(())
}

/// Cancels jobs of one kind in one statement.
pub async fn cancel_all(db: &mut Db, jobs: &[Job]) -> Result<()> {
    let Some(first) = jobs.first() else { return Ok(()) };
    let parameters: Vec<String> = (2..).take(jobs.len()).map(|n| format!("${n}")).collect();
    let sql =
        format!("DELETE FROM jobs WHERE kind = $1 AND subject IN ({})", parameters.join(", "));
    // The text is made of constants and numbers only.
    let query = sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(first.kind());
    jobs.iter().fold(query, |query, job| query.bind(job.subject())).execute(db).await?;
    Ok(())
}

/// Up to `most` of the jobs that are due, the oldest first. The `shards` are all of one connection
/// to one platform, and so agree on their number.
pub async fn due(
    db: &mut Db,
    queue: Queue,
    shards: &[Shard],
    now: Timestamp,
    most: u32,
) -> Result<Vec<JobRow>> {
    let Some(first) = shards.first() else { return Ok(Vec::new()) };
    let indices: Vec<String> = shards.iter().map(|shard| shard.index.to_string()).collect();
    // Each condition is that of an index.
    let in_queue = match queue {
        Queue::Prompt => "kind <> 'post-daily'",
        Queue::Paced => "kind = 'post-daily'",
    };
    // The text is made of constants and numbers only.
    let sql = AssertSqlSafe(format!(
        "SELECT kind, subject, due_at, attempts, shard_key, channel FROM jobs \
         WHERE platform = $1 AND {in_queue} AND due_at <= $2 AND shard_key % {} IN ({}) \
         ORDER BY due_at LIMIT {most}",
        first.count,
        indices.join(", ")
    ));
    let rows = sqlx::query(sql).bind(first.platform.key()).bind(now.0).fetch_all(db).await?;
    let jobs = rows.iter().map(|row| {
        Ok(JobRow {
            kind: row.try_get("kind")?,
            subject: row.try_get("subject")?,
            due_at: Timestamp(row.try_get("due_at")?),
            attempts: row.try_get("attempts")?,
            shard_key: row.try_get("shard_key")?,
            channel: row.try_get("channel")?,
        })
    });
    jobs.collect()
}

/// Claims a job until `lease_ends`. It returns `None` if the job has changed since it was read.
pub async fn claim(db: &mut Db, job: JobRow, lease_ends: Timestamp) -> Result<Option<JobRow>> {
    let attempts = job.attempts.saturating_add(1);
    let is_claimed = postpone(db, &job, lease_ends, attempts).await?;
    Ok(is_claimed.then_some(JobRow { due_at: lease_ends, attempts, ..job }))
}

/// Makes a job due later, unless it has been scheduled anew. It returns whether it did.
pub async fn postpone(db: &mut Db, job: &JobRow, due_at: Timestamp, attempts: i64) -> Result<bool> {
    let sql = "UPDATE jobs SET due_at = $4, attempts = $5 \
               WHERE kind = $1 AND subject = $2 AND due_at = $3";
    Ok(job.query(sql).bind(due_at.0).bind(attempts).execute(db).await?.rows_affected() == 1)
}

/// Deletes a claimed job, unless it has been scheduled anew.
pub async fn finish(db: &mut Db, job: &JobRow) -> Result<()> {
    let sql = "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND due_at = $3";
    job.query(sql).execute(db).await?;
    Ok(())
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
    bind::shard(sql, shard).bind(beyond.0).bind(now.0).execute(db).await?;
    Ok(())
}

/// Has the clocks in a community checked at once, since some may follow its turn timeout.
pub async fn check_clocks_now(db: &mut Db, community: Community<'_>, now: Timestamp) -> Result<()> {
    let checks = concat!(
        "UPDATE jobs SET due_at = $3 WHERE kind = 'check-clock' ",
        "AND subject IN (SELECT CAST(id AS TEXT) FROM games WHERE ",
        unfinished!(),
        " AND EXISTS (SELECT 1 FROM boards WHERE game_id = games.id + 0 ",
        "AND boards.platform = $1 AND community || '' = $2))"
    );
    bind::community(checks, community).bind(now.0).execute(db).await?;
    Ok(())
}

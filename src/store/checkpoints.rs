//! Syncs SQLite's log to disk on a connection of its own, so that a move seldom waits for it.

use std::time::Duration;

use sqlx::Row;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::connection::Pool;
use super::db::Db;

/// The time between checkpoints, which is also about how much a power cut can lose.
const EVERY: Duration = Duration::from_secs(1);
/// The length, in pages, at which the log is made to start over. It does so only after a checkpoint
/// during which nothing was written, and under a steady load that never comes by itself.
const LONG_LOG: i64 = 24_000;
/// A number of pages that can be synced in a millisecond or two.
const SHORT_TAIL: i64 = 50;
const MAX_PASSES: u32 = 8;

/// The handle of the background task.
pub struct Checkpoints {
    stop: CancellationToken,
    task: TaskTracker,
}

impl Checkpoints {
    /// Starts checkpointing on `db`. The one connection of `writer` makes all commits.
    pub fn start(db: Db, writer: Pool) -> Self {
        let handle = Self { stop: CancellationToken::new(), task: TaskTracker::new() };
        let checkpointer = Checkpointer { db, writer, version: None };
        handle.task.spawn(checkpointer.run(handle.stop.clone()));
        handle.task.close();
        handle
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.task.wait().await;
    }
}

struct Checkpointer {
    db: Db,
    writer: Pool,
    /// SQLite's count of other connections' commits, just after the last checkpoint.
    version: Option<i64>,
}

impl Checkpointer {
    async fn run(mut self, stop: CancellationToken) {
        let mut was_failing = false;
        while stop.run_until_cancelled(sleep(EVERY)).await.is_some() {
            let result = self.sync_log(LONG_LOG).await;
            // Moves can succeed while this fails, so nothing else would report it.
            if let (Err(error), false) = (&result, was_failing) {
                tracing::error!(
                    "the store's log cannot be synced to disk, and is growing: {error}"
                );
            }
            was_failing = result.is_err();
        }
        let _ = self.db.close().await;
    }

    async fn sync_log(&mut self, long_log: i64) -> sqlx::Result<()> {
        let mut pages = self.checkpoint(false).await?;
        if pages < long_log {
            return Ok(());
        }
        // Each pass has only to sync what was written during the one before, so the last is short.
        for _ in 0..MAX_PASSES {
            let before = pages;
            pages = self.checkpoint(false).await?;
            if pages - before <= SHORT_TAIL {
                break;
            }
        }
        self.checkpoint(true).await.map(drop)
    }

    /// Makes one checkpoint, and returns the length of the log.
    ///
    /// Before 3.51.3, SQLite can corrupt a store if the log starts over just as a checkpoint begins
    /// (its "WAL-reset bug"), and matrix-sdk holds this program at 3.50.2. Only the first commit
    /// after a checkpoint can start the log over, so until there has been one, this stops the writer.
    async fn checkpoint(&mut self, stop_writer: bool) -> sqlx::Result<i64> {
        let before = self.version.take();
        let now = self.data_version().await?;
        let must_stop = stop_writer || before.is_none_or(|before| before == now);
        let stopped = if must_stop { Some(self.writer.acquire().await?) } else { None };
        let row = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut self.db).await;
        if let Some(writer) = stopped {
            writer.release();
        }
        self.version = Some(self.data_version().await?);
        row?.try_get(1)
    }

    async fn data_version(&mut self) -> sqlx::Result<i64> {
        sqlx::query_scalar("PRAGMA data_version").fetch_one(&mut self.db).await
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;
    use crate::store::connection::Connector;
    use crate::store::{Location, Store};

    /// A store that has no checkpointer but this one.
    async fn tended(folder: &tempfile::TempDir) -> (Store, Checkpointer) {
        let location = Location::Folder(folder.path().into());
        let store = Store::open(&location).await.unwrap();
        store.checkpoints.as_ref().unwrap().stop().await;
        let db = Connector::new(&location, false).unwrap().connect().await.unwrap();
        let checkpointer = Checkpointer { db, writer: store.pool.clone(), version: None };
        (store, checkpointer)
    }

    #[tokio::test]
    async fn it_runs_beside_the_writer_only_when_the_log_cannot_start_over() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut checkpointer) = tended(&folder).await;
        checkpointer.checkpoint(false).await.unwrap();
        store.check_writable().await.unwrap();

        let _writing = store.pool.acquire().await.unwrap();
        timeout(30 * EVERY, checkpointer.checkpoint(false)).await.unwrap().unwrap();
        assert!(timeout(EVERY / 4, checkpointer.checkpoint(false)).await.is_err());
    }

    #[tokio::test]
    async fn a_long_log_starts_over_under_a_steady_load() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut checkpointer) = tended(&folder).await;
        let written = std::cell::Cell::new(0);
        let write = async {
            while store.check_writable().await.is_ok() {
                written.set(written.get() + 1);
            }
        };
        let tend = async {
            while written.get() < 500 {
                tokio::time::sleep(EVERY / 100).await;
            }
            checkpointer.sync_log(100).await.unwrap();
            let at_restart = written.get();
            while written.get() < at_restart + 2 {
                tokio::task::yield_now().await;
            }
            let pages = checkpointer.checkpoint(true).await.unwrap();
            assert!(pages < written.get() - 400, "{pages} pages after {written:?} writes");
        };
        tokio::select! {
            () = write => panic!("a write failed"),
            () = tend => {}
        }
    }
}

//! Syncs SQLite's log to disk on a connection of its own, so that a move seldom waits for it.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Row};
use tokio_util::sync::CancellationToken;

use super::Kept;

/// Also about how much a power cut can lose.
const EVERY: Duration = Duration::from_secs(1);
/// In pages. The log starts over only after a checkpoint during which nothing was written, and under
/// a steady load that never comes by itself.
const LONG_LOG: i64 = 24_000;
/// Few enough pages to be synced in a millisecond or two.
const SHORT_TAIL: i64 = 50;
const MAX_PASSES: u32 = 8;

pub struct Checkpointer {
    connection: AnyConnection,
    writer: Arc<Kept>,
    /// SQLite's count of others' commits, just after the last checkpoint.
    version: Option<i64>,
}

impl Checkpointer {
    pub fn new(connection: AnyConnection, writer: Arc<Kept>) -> Self {
        Self { connection, writer, version: None }
    }

    pub async fn run(mut self, closing: CancellationToken) {
        while closing.run_until_cancelled(tokio::time::sleep(EVERY)).await.is_some() {
            // Whatever makes this fail also fails the next move, which reports it.
            let _ = self.tend(LONG_LOG).await;
        }
        let _ = self.connection.close().await;
    }

    async fn tend(&mut self, long_log: i64) -> sqlx::Result<()> {
        let mut pages = self.checkpoint(false).await?;
        if pages < long_log {
            return Ok(());
        }
        // Each pass has only to sync what was written during the one before, so the last is short.
        for _ in 0..MAX_PASSES {
            let before = std::mem::replace(&mut pages, self.checkpoint(false).await?);
            if pages - before <= SHORT_TAIL {
                break;
            }
        }
        self.checkpoint(true).await.map(drop)
    }

    /// Gives the length of the log.
    ///
    /// Before 3.51.3, SQLite can corrupt a store if the log starts over just as a checkpoint begins
    /// (its "WAL-reset bug"), and matrix-sdk holds this program at 3.50.2. Only the first commit
    /// after a checkpoint can start the log over, so until there has been one, this stops the writer.
    async fn checkpoint(&mut self, stop_writer: bool) -> sqlx::Result<i64> {
        let (before, now) = (self.version.take(), self.data_version().await?);
        let must_stop = stop_writer || before.is_none_or(|before| before == now);
        let stopped = if must_stop { Some(self.writer.lock().await) } else { None };
        let row =
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut self.connection).await;
        drop(stopped);
        self.version = Some(self.data_version().await?);
        row?.try_get(1)
    }

    async fn data_version(&mut self) -> sqlx::Result<i64> {
        sqlx::query_scalar("PRAGMA data_version").fetch_one(&mut self.connection).await
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;
    use crate::store::{Location, Store, open};

    /// A store that has no checkpointer but this one.
    async fn tended(folder: &tempfile::TempDir) -> (Store, Checkpointer) {
        let location = Location::Folder(folder.path().into());
        let store = Store::open(&location).await.unwrap();
        store.closing.cancel();
        let connection = open::connect(&open::connect_options(&location, "rw").unwrap()).await;
        let checkpointer = Checkpointer::new(connection.unwrap(), store.kept.clone().unwrap());
        (store, checkpointer)
    }

    #[tokio::test]
    async fn it_runs_beside_the_writer_only_when_the_log_cannot_start_over() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut checkpointer) = tended(&folder).await;
        checkpointer.checkpoint(false).await.unwrap();
        store.check_writable().await.unwrap();

        let _writing = store.kept.as_ref().unwrap().lock().await;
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
            checkpointer.tend(100).await.unwrap();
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

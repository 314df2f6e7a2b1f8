//! Folds SQLite's log into its file on a connection of its own, so that a move seldom waits for that.
//! After an erasure, it also empties the log and scrubs the file.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Files, scrub};
use crate::store::connection::Pool;
use crate::store::db::Driver;
use crate::store::{Db, Result};

const EVERY: Duration = Duration::from_secs(1);
/// The least time between two scrubs, since each holds up the writer.
const SCRUB_PAUSE: Duration = Duration::from_secs(4);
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
    wants_scrub: Arc<AtomicBool>,
    /// The store's file. Closing it would drop SQLite's own locks on it, so it outlives the connections.
    _file: Arc<File>,
}

impl Checkpoints {
    /// Starts checkpointing on `db`. The one connection of `writer` makes all commits.
    pub fn start(db: Db, files: &Files, writer: Pool) -> Result<Self> {
        let checkpointer = Checkpointer::new(db, files, writer)?;
        let handle = Self {
            stop: CancellationToken::new(),
            task: TaskTracker::new(),
            // The last process may have ended between an erasure and its scrub.
            wants_scrub: Arc::new(true.into()),
            _file: Arc::clone(&checkpointer.file),
        };
        handle.task.spawn(checkpointer.run(Arc::clone(&handle.wants_scrub), handle.stop.clone()));
        handle.task.close();
        Ok(handle)
    }

    /// Has what was deleted so far removed from the file and the log, within a few seconds.
    pub fn request_scrub(&self) {
        self.wants_scrub.store(true, Relaxed);
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.task.wait().await;
    }
}

struct Checkpointer {
    db: Db,
    file: Arc<File>,
    log: PathBuf,
    writer: Pool,
    /// SQLite's count of other connections' commits, just after the last checkpoint.
    version: Option<i64>,
    /// Whether the file has been read for a scrub that is yet to succeed.
    is_preloaded: bool,
}

impl Checkpointer {
    fn new(mut db: Db, files: &Files, writer: Pool) -> Result<Self> {
        // While it holds up the writer, it must not wait for a reader such as a backup.
        if let Driver::Sqlite(connection) = &mut db.driver {
            connection.busy_timeout = Duration::ZERO;
        }
        let file = File::options().read(true).write(true).open(&files.store)?.into();
        Ok(Self { db, file, log: files.log(), writer, version: None, is_preloaded: false })
    }

    async fn run(mut self, wants_scrub: Arc<AtomicBool>, stop: CancellationToken) {
        let mut was_failing = false;
        let mut next_scrub = Instant::now();
        loop {
            let is_last = stop.run_until_cancelled(sleep(EVERY)).await.is_none();
            let mut result = self.fold_log(LONG_LOG).await;
            if (is_last || Instant::now() >= next_scrub) && wants_scrub.swap(false, Relaxed) {
                let scrubbed = self.scrub().await;
                wants_scrub.fetch_or(!matches!(scrubbed, Ok(true)), Relaxed);
                if !matches!(scrubbed, Ok(false)) {
                    next_scrub = Instant::now() + SCRUB_PAUSE;
                }
                result = result.and(scrubbed.map(drop));
            }
            // Moves can succeed while this fails, so nothing else would report it.
            if let (Err(error), false) = (&result, was_failing) {
                tracing::error!("the store's log is growing, or keeps what was erased: {error}");
            }
            was_failing = result.is_err();
            if is_last {
                break;
            }
        }
        self.db.close().await;
    }

    /// Empties the log and scrubs the file. It returns false if a reader still needs the log.
    async fn scrub(&mut self) -> Result<bool> {
        // While a backup holds the log, this is tried every second.
        if !std::mem::replace(&mut self.is_preloaded, true) {
            self.on_file(scrub::preload).await?;
        }
        let mut writer = self.writer.acquire().await?;
        writer.expect_long_work();
        self.version = None;
        self.writer.log.may_start_over.store(true, Relaxed);
        self.db.script("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        // This lock keeps other programs from writing.
        writer.script("BEGIN IMMEDIATE").await?;
        let is_log_empty = self.log.metadata()?.len() == 0;
        if is_log_empty {
            // The writer must drop the pages that it has read, or it would write them back as they were.
            writer.script("PRAGMA shrink_memory").await?;
            self.on_file(scrub::scrub).await?;
        }
        writer.script("ROLLBACK").await?;
        writer.release(false);
        self.is_preloaded = !is_log_empty;
        self.on_file(File::sync_data).await?;
        Ok(is_log_empty)
    }

    async fn on_file(&self, work: fn(&File) -> io::Result<()>) -> io::Result<()> {
        let file = Arc::clone(&self.file);
        spawn_blocking(move || work(&file)).await?
    }

    async fn fold_log(&mut self, long_log: i64) -> Result<()> {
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
    async fn checkpoint(&mut self, stop_writer: bool) -> Result<i64> {
        let before = self.version.take();
        let now = self.data_version().await?;
        let must_stop = stop_writer || before.is_none_or(|before| before == now);
        let stopped = if must_stop { Some(self.writer.acquire().await?) } else { None };
        let rows = self.db.rows("PRAGMA wal_checkpoint(PASSIVE)", &[]).await;
        self.writer.log.may_start_over.store(true, Relaxed);
        if let Some(writer) = stopped {
            writer.release(false);
        }
        self.version = Some(self.data_version().await?);
        rows?.first().map_or(Ok(0), |row| row.get(1))
    }

    async fn data_version(&mut self) -> Result<i64> {
        self.db.count("PRAGMA data_version", &[]).await
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};
    use tokio::time::timeout;

    use super::*;
    use crate::store::connection::Connector;
    use crate::store::{Location, Store};

    /// A store that has no checkpointer but this one.
    async fn tended(folder: &tempfile::TempDir) -> (Store, Checkpointer) {
        let location = Location::Folder(folder.path().into());
        let store = Store::open(&location).await.unwrap();
        store.files.as_ref().unwrap().checkpoints.stop().await;
        let db = Connector::new(&location).unwrap().connect_to_write().await.unwrap();
        let files = Files::at(&location.file().unwrap()).unwrap();
        let checkpointer = Checkpointer::new(db, &files, store.pool.clone()).unwrap();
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
    async fn a_scrub_removes_the_copies_that_moved_rows_leave_and_changes_no_row() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut checkpointer) = tended(&folder).await;
        let name = |number: u32| format!("person-{number:03}-of-many");
        let fill = store.transaction(Default::default(), async |tx| {
            tx.script(
                "CREATE TABLE t (id BIGINT, who TEXT, moves TEXT); CREATE INDEX i ON t (who, id)",
            )
            .await?;
            let rng = &mut StdRng::seed_from_u64(1);
            for id in 0..5000_i64 {
                let moves = "1,1 ".repeat(if id % 100 == 0 { 900 } else { 5 });
                let who = name(rng.random_range(0..300));
                tx.execute("INSERT INTO t VALUES ($1, $2, $3)", &[&id, &who, &moves]).await?;
            }
            tx.script("DELETE FROM t WHERE who < 'person-150'").await?;
            Ok::<_, crate::store::Error>(())
        });
        fill.await.unwrap();
        let rows = async || {
            let sql = "SELECT GROUP_CONCAT(id || who || moves) || (SELECT * FROM pragma_integrity_check) FROM t";
            store.run(async |db| db.value::<String>(sql, &[]).await).await.unwrap().unwrap()
        };
        let traces = || {
            let bytes =
                ["ttt.db", "ttt.db-wal"].map(|it| std::fs::read(folder.path().join(it)).unwrap());
            let text = String::from_utf8_lossy(&bytes.concat()).into_owned();
            (0..150).filter(|&number| text.contains(&name(number))).count()
        };
        let before = rows().await;
        checkpointer.db.script("PRAGMA wal_checkpoint(TRUNCATE)").await.unwrap();
        assert!(traces() > 0, "SQLite leaves no copies by itself");

        assert!(checkpointer.scrub().await.unwrap());
        assert!(rows().await == before && before.ends_with("ok"));
        store.run(async |db| db.script("UPDATE t SET id = -id").await).await.unwrap();
        assert_eq!(traces(), 0);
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
            checkpointer.fold_log(100).await.unwrap();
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

//! Group commit: one sync of SQLite's write-ahead log serves every commit that waits for it.
//!
//! SQLite could sync each commit itself, but would hold its only writer meanwhile. Here the next
//! operations run during a sync, and are then synced together.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::Files;
use crate::util::private;

pub struct Log {
    file: Arc<LogFile>,
    /// The number of writes that are known to be in the log.
    written: AtomicU64,
    /// The number of writes that are on disk.
    synced: AtomicU64,
    /// The lock that is held during a sync, and on which the next group gathers.
    syncing: Mutex<()>,
}

struct LogFile {
    file: File,
    /// The store's path and the log's, each with the identity of the file that it led to at first.
    places: [(PathBuf, u64); 2],
}

impl Log {
    pub fn open(files: &Files) -> io::Result<Self> {
        private::sync_folder(files.folder())?;
        let place = |path: PathBuf| identity(&path).map(|identity| (path, identity));
        let file = LogFile {
            file: File::options().write(true).open(files.log())?,
            places: [place(files.store.clone())?, place(files.log())?],
        };
        // A process that crashed may have left commits that it never synced.
        file.sync()?;
        Ok(Self { file: file.into(), written: 0.into(), synced: 0.into(), syncing: Mutex::new(()) })
    }

    /// Waits until the first `writes` are on disk. They must all have been written to the log.
    pub async fn sync(&self, writes: u64) -> io::Result<()> {
        if self.synced.load(Relaxed) >= writes {
            return Ok(());
        }
        self.written.fetch_max(writes, Relaxed);
        let _turn = self.syncing.lock().await;
        if self.synced.load(Relaxed) < writes {
            let (written, file) = (self.written.load(Relaxed), Arc::clone(&self.file));
            spawn_blocking(move || file.sync()).await??;
            self.synced.store(written, Relaxed);
        }
        Ok(())
    }
}

impl LogFile {
    /// Fails if the store has been moved or deleted, since the next start would not find its commits.
    fn sync(&self) -> io::Result<()> {
        self.file.sync_data()?;
        match self.places.iter().find(|(path, first)| identity(path).ok() != Some(*first)) {
            Some((path, _)) => Err(io::Error::other(format!(
                "{} was moved or deleted while the bot ran; put it back, or start the bot again",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}

#[cfg(unix)]
fn identity(path: &std::path::Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::ino(&path.metadata()?))
}

/// Windows lets nobody move a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &std::path::Path) -> io::Result<u64> {
    Ok(0)
}

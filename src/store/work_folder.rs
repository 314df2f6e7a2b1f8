//! A private folder for the working copy of a backup.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::util::private;

const PREFIX: &str = ".ttt-work-";
/// The file that is locked for as long as its folder's process lives.
const LOCK: &str = "lock";

/// The folder goes when this is dropped. One that a killed process has left goes with the next.
pub struct WorkFolder {
    _lock: File,
    folder: TempDir,
}

impl WorkFolder {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        private::restrict(folder.path());
        let lock = File::create(folder.path().join(LOCK))?;
        lock.lock()?;
        Ok(Self { _lock: lock, folder })
    }

    /// The path of the working copy of a store, in this folder.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("backup.db")
    }

    /// Makes the working copy's file, which is empty, and returns it with its path.
    pub fn create_file(&self) -> io::Result<(File, PathBuf)> {
        let path = self.file();
        Ok((private::file_options().read(true).create_new(true).open(&path)?, path))
    }
}

fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_abandoned = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_abandoned {
            // One that cannot be removed is another user's.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

//! What a SQLite store needs beside its SQL: a driver, a lock, a log that is synced in groups, checkpoints,
//! and the scrubbing of what was deleted.

mod checkpoints;
mod driver;
mod files;
mod log;
mod scrub;

use std::fs::File;

pub use driver::Connection;
pub use files::{Files, with_suffix};

use super::OpenError;
use super::connection::{Connector, Pool};
use checkpoints::Checkpoints;
use log::Log;

/// A SQLite store's files, while this process uses them.
pub struct OpenFiles {
    pub log: Log,
    pub checkpoints: Checkpoints,
    /// The lock that keeps other processes out, until it is dropped.
    _lock: File,
}

impl OpenFiles {
    /// Opens the log and starts the checkpoints of a store whose `lock` is held, and whose commits are all made
    /// through `writer`.
    pub async fn start(
        files: &Files,
        lock: File,
        connector: &Connector,
        writer: &Pool,
    ) -> Result<Self, OpenError> {
        // This connection stays open, which keeps SQLite from deleting the log.
        let db = connector.connect_to_write().await?;
        let log = Log::open(files)?;
        Ok(Self { log, checkpoints: Checkpoints::start(db, files, writer.clone())?, _lock: lock })
    }
}

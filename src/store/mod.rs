//! All SQL. Every statement runs on SQLite and on PostgreSQL alike.
//!
//! [`Store`] lends out connections and transactions. The modules hold the statements, by feature. A
//! function that takes a [`Transaction`] relies on it, and one that takes a [`Db`] needs none.
//!
//! `column || ''` and `column + 0` keep a planner from choosing that column's index, where it would
//! mean reading a whole history or leaderboard.

mod advice;
mod backup;
mod bands;
mod changes;
mod checksum;
pub mod community;
mod connection;
pub mod daily;
mod db;
pub mod delivery;
mod doctor;
mod error;
pub mod feed;
pub mod game;
mod game_row;
pub mod job;
pub mod kept_limits;
pub mod ladder;
mod location;
mod lock;
pub mod matches;
pub mod outside_engine;
mod params;
mod postgres;
pub mod preferences;
pub mod presence;
pub mod privacy;
pub mod profile;
mod pseudonym;
pub mod puzzle;
pub mod puzzler;
pub mod rating;
mod restore;
mod row;
mod schema;
pub mod season;
pub mod session;
mod settings;
mod sqlite;
pub mod stats;
pub mod tournament;
mod tournament_row;
pub mod uptime;
mod work_folder;

use std::fs::File;
use std::sync::atomic::Ordering::Relaxed;

pub use backup::{back_up, send_backup};
pub use changes::{Changes, Revisions};
pub use db::Db;
pub use doctor::examine;
pub use error::{Error, OpenError, Result};
pub use location::Location;
pub use lock::{Locks, Transaction};
pub use restore::{Progress, restore};
pub use schema::Contents;
pub use sqlite::with_suffix;

use changes::Bus;
use connection::{Connector, Pool, PooledConnection};
use sqlite::{Files, OpenFiles};

/// An operation returns only when all that it wrote or read is on disk, so whatever is shown of it
/// outlasts a power cut.
pub struct Store {
    pub bus: Bus,
    pool: Pool,
    /// The files of a store on SQLite.
    files: Option<OpenFiles>,
    /// A store in memory lasts only as long as some connection to it, so this one is kept.
    anchor: Option<sqlite::Connection>,
}

impl Store {
    /// Makes the store if it is missing, and brings its format up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        Self::try_open(location).await.map_err(|error| location.explain(&error))
    }

    /// Like [`Self::open`], but with the cause of a failure.
    pub async fn try_open(location: &Location) -> std::result::Result<Self, OpenError> {
        let (connector, locked) = prepare(location).await?;
        let pool = Pool::new(connector.clone())?;
        let mut connection = pool.acquire().await?;
        schema::migrate(&connector).await?;
        connection.expect_long_work();
        connection::check_writable(&mut connection).await?;
        let anchor = match (location, &connector) {
            (Location::Memory, Connector::Sqlite { path, .. }) => {
                Some(sqlite::Connection::open(path.clone(), true).await?)
            }
            _ => None,
        };
        connection.release(true);
        let files = match locked {
            Some((files, lock)) => Some(OpenFiles::start(&files, lock, &connector, &pool).await?),
            None => None,
        };
        Ok(Self { bus: Bus::default(), pool, files, anchor })
    }

    /// Whether there is a store at `location`, or else nothing or another program's tables. It only reads.
    pub async fn contents(location: &Location) -> std::result::Result<Contents, OpenError> {
        if *location == Location::Memory || location.file().is_some_and(|file| !file.exists()) {
            return Ok(Contents::Nothing);
        }
        Connector::new(location)?.read_contents().await
    }

    pub async fn close(&self) {
        if let Some(files) = &self.files {
            files.checkpoints.stop().await;
        }
        self.pool.close().await;
    }

    /// Has what was deleted so far removed from a SQLite store's files too, within a few seconds.
    pub fn scrub(&self) {
        if let Some(files) = &self.files {
            files.checkpoints.request_scrub();
        }
    }

    /// Whether other processes may write to the store.
    pub fn is_shared(&self) -> bool {
        self.files.is_none() && self.anchor.is_none()
    }

    /// Runs `operation` on a connection, outside any transaction.
    pub async fn run<T>(&self, operation: impl AsyncFnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut connection = self.pool.acquire().await?;
        let result = operation(&mut connection).await;
        if !matches!(result, Err(Error::Database(_))) {
            self.release(connection).await?;
        }
        result
    }

    /// Like [`Self::run`], for bookkeeping that nobody is shown and that a power cut may lose. It does not
    /// wait for the disk.
    pub async fn run_unsynced<T>(
        &self,
        operation: impl AsyncFnOnce(&mut Db) -> Result<T>,
    ) -> Result<T> {
        let mut connection = self.pool.acquire().await?;
        let result = operation(&mut connection).await?;
        connection.release(false);
        Ok(result)
    }

    /// Runs `operation` in a transaction that holds `locks`. It commits if the operation succeeds,
    /// and rolls back if not.
    pub async fn transaction<T, E: From<Error>>(
        &self,
        locks: Locks,
        operation: impl AsyncFnOnce(&mut Transaction) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut transaction = self.begin(locks).await?;
        let result = operation(&mut transaction).await;
        self.end(transaction, result.is_ok()).await?;
        result
    }

    pub async fn check_writable(&self) -> Result<()> {
        self.run(connection::check_writable).await
    }

    async fn begin(&self, locks: Locks) -> Result<Transaction> {
        Transaction::begin(self.pool.acquire().await?, &locks).await
    }

    async fn end(&self, Transaction(mut connection): Transaction, commits: bool) -> Result<()> {
        if commits {
            connection.execute("COMMIT", &[]).await?;
        } else if connection.execute("ROLLBACK", &[]).await.is_ok() {
            connection.changes = Changes::default();
        } else {
            // The operation's own error is the one worth reporting.
            return Ok(());
        }
        self.release(connection).await
    }

    /// Hands a connection back, waits until all that it has written or seen is on disk, and publishes its changes.
    async fn release(&self, mut connection: PooledConnection) -> Result<()> {
        let changes = std::mem::take(&mut connection.changes);
        connection.release(true);
        if let Some(files) = &self.files {
            files.log.sync(self.pool.log.writes.load(Relaxed)).await?;
        }
        self.bus.publish(changes);
        Ok(())
    }
}

/// Checks that `location` has a store that this version can use, or room for one, and changes nothing
/// if not. A SQLite store is locked, made if it is missing, and closed to other users.
async fn prepare(
    location: &Location,
) -> std::result::Result<(Connector, Option<(Files, File)>), OpenError> {
    let contents = Store::contents(location).await?;
    let connector = Connector::new(location)?;
    let Some(file) = location.file() else { return Ok((connector, None)) };
    // A PostgreSQL database may be shared, but a SQLite file is set up for one program as a whole.
    if contents == Contents::OtherTables {
        return Err(OpenError::Foreign);
    }
    let files = Files::at(&file)?;
    let lock = files.lock()?;
    files.create()?;
    files.restrict();
    Ok((connector, Some((files, lock))))
}

#[cfg(test)]
mod format_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

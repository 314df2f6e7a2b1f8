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
mod bind;
pub mod boards;
mod checksum;
mod columns;
pub mod communities;
mod connection;
pub mod daily;
mod db;
mod doctor;
mod error;
pub mod games;
pub mod jobs;
pub mod kept_limits;
pub mod ladder;
mod location;
mod lock;
pub mod notices;
pub mod preferences;
pub mod privacy;
mod pseudonym;
pub mod puzzle;
pub mod ratings;
pub mod read_positions;
mod restore;
mod row;
mod schema;
pub mod seasons;
mod settings;
mod sqlite;
pub mod stats;
mod tls;
pub mod tournaments;
pub mod uptime;
mod work_folder;

use std::fs::File;
use std::time::Duration;

pub use backup::back_up;
pub use boards::Receipt;
pub use db::{Db, Transaction};
pub use doctor::examine;
pub use error::{Error, OpenError, Result};
pub use location::Location;
pub use lock::Locks;
pub use restore::{Progress, restore};
pub use schema::Contents;
pub use sqlite::with_suffix;

use connection::{Connector, Pool, PooledConnection, within};
use sqlite::{Files, OpenFiles};

/// The longest that an operation outside a transaction may take, once it has a connection.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);

/// An operation returns only when all that it wrote or read is on disk, so whatever is shown of it
/// outlasts a power cut.
pub struct Store {
    pool: Pool,
    /// The files of a store on SQLite.
    files: Option<OpenFiles>,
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
        schema::migrate(connection.db()?).await?;
        connection::check_writable(connection.db()?).await?;
        connection.release();
        let files = match locked {
            Some((files, lock)) => Some(OpenFiles::tend(&files, lock, &connector, &pool).await?),
            None => None,
        };
        Ok(Self { pool, files })
    }

    /// Whether there is a store at `location`, or else nothing or another program's tables. It only reads.
    pub async fn contents(location: &Location) -> std::result::Result<Contents, OpenError> {
        if location.file().is_some_and(|file| !file.exists()) {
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

    /// Runs `operation` on a connection, outside any transaction.
    pub async fn run<T>(&self, operation: impl AsyncFnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut connection = self.pool.acquire().await?;
        let result = within(OPERATION_TIMEOUT, operation(connection.db()?)).await?;
        if matches!(result, Err(Error::Database(_))) {
            return result;
        }
        self.release(connection).await?;
        result
    }

    /// Runs `operation` in a transaction that holds `locks`. It commits if the operation succeeds,
    /// and rolls back if not.
    pub async fn transaction<T, E: From<Error>>(
        &self,
        locks: Locks,
        operation: impl AsyncFnOnce(&mut Transaction<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut connection = self.pool.acquire().await.map_err(Error::from)?;
        let attempt = async {
            let mut transaction = locks.begin(connection.db()?).await?;
            let result = operation(&mut transaction).await;
            let is_reusable = match result {
                Ok(_) => transaction.commit().await.map(|()| true)?,
                // If this fails too, the operation's own error is the one worth reporting.
                Err(_) => transaction.rollback().await.is_ok(),
            };
            Ok((result, is_reusable))
        };
        let (result, is_reusable) =
            within(locks.time_limit(), attempt).await.flatten().map_err(Error::from)?;
        if is_reusable {
            self.release(connection).await?;
        }
        result
    }

    pub async fn check_writable(&self) -> Result<()> {
        self.run(async |db| Ok(connection::check_writable(db).await?)).await
    }

    /// Hands a connection back, and waits until every commit that it has made or seen is on disk.
    async fn release(&self, connection: PooledConnection) -> Result<()> {
        let commits = self.pool.commits();
        connection.release();
        let Some(files) = &self.files else { return Ok(()) };
        Ok(files.log.sync(commits).await.map_err(sqlx::Error::from)?)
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

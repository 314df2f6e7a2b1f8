//! All SQL. Every statement runs on SQLite and on PostgreSQL alike.
//!
//! [`Store`] lends out connections and transactions. The modules hold the statements, by feature. A
//! function that takes a [`Transaction`] relies on it, and one that takes a [`Db`] needs none.
//!
//! `column || ''` and `column + 0` keep a planner from choosing that column's index, where it would
//! mean reading a whole history or leaderboard.

mod backup;
mod bands;
mod bind;
pub mod boards;
mod checkpoints;
pub mod communities;
mod connection;
mod error;
pub mod games;
pub mod jobs;
mod location;
mod lock;
pub mod preferences;
pub mod privacy;
pub mod ratings;
mod row;
mod schema;
mod settings;
pub mod stats;
pub mod uptime;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use sqlx::{AssertSqlSafe, Connection, Executor};

pub use backup::back_up;
pub use boards::Receipt;
pub use connection::{Db, Transaction};
pub use error::{Error, Result};
pub use location::Location;
pub use lock::Locks;

use crate::retry::{Attempts, retry};
use checkpoints::Checkpoints;
use connection::{Connector, Pool, within};
use error::OpenError;

/// The longest that an operation outside a transaction may take, once it has a connection.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);
const OPEN_ATTEMPTS: u32 = 5;
const FIRST_OPEN_RETRY: Duration = Duration::from_millis(30);

pub struct Store {
    pool: Pool,
    /// The background task that syncs a SQLite file.
    checkpoints: Option<Checkpoints>,
}

impl Store {
    /// Makes the store if it is missing, and brings its format up to date.
    pub async fn open(location: &Location) -> anyhow::Result<Self> {
        // SQLite has no lock around migrations, so some of the processes that start together fail.
        let policy = |error: &OpenError, attempts: Attempts| {
            let may_be_race = location.file().is_some() && matches!(error, OpenError::Unusable(_));
            (may_be_race && attempts.failed < OPEN_ATTEMPTS).then_some(attempts.backoff)
        };
        let opened = retry(FIRST_OPEN_RETRY, async || Self::try_open(location).await, policy).await;
        opened.map_err(|error| location.explain(&error))
    }

    async fn try_open(location: &Location) -> std::result::Result<Self, OpenError> {
        if let Some(folder) = location.file().as_deref().and_then(Path::parent) {
            fs::create_dir_all(folder)?;
        }
        let connector = Connector::new(location, true)?;
        let mut reader = connector.connect().await?;
        schema::check_version(&mut reader).await?;
        reader.close().await?;

        let pool = Pool::new(connector.clone())?;
        let mut connection = pool.acquire().await?;
        schema::migrate(connection.db()?).await?;
        check_writable(connection.db()?).await?;
        connection.release();
        let checkpoints = match location.file() {
            Some(_) => Some(Checkpoints::start(connector.connect_to_write().await?, pool.clone())),
            None => None,
        };
        Ok(Self { pool, checkpoints })
    }

    pub async fn close(&self) {
        if let Some(checkpoints) = &self.checkpoints {
            checkpoints.stop().await;
        }
        self.pool.close().await;
    }

    /// Runs `operation` on a connection, outside any transaction.
    pub async fn run<T>(&self, operation: impl AsyncFnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut connection = self.pool.acquire().await?;
        let result = within(OPERATION_TIMEOUT, operation(connection.db()?)).await?;
        if !matches!(result, Err(Error::Database(_))) {
            connection.release();
        }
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
            let db = connection.db()?;
            let mut transaction = match self.pool.is_postgres() {
                // The text is made of constants and numbers only.
                true => db.begin_with(AssertSqlSafe(locks.begin_on_postgres())).await?,
                false => db.begin_with("BEGIN IMMEDIATE").await?,
            };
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
            connection.release();
        }
        result
    }

    pub async fn check_writable(&self) -> Result<()> {
        self.run(async |db| Ok(check_writable(db).await?)).await
    }
}

/// Commits a write of no meaning, since a read would succeed on a full or read-only disk.
async fn check_writable(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("UPDATE health_checks SET count = count + 1").execute(db).await.map(drop)
}

/// Says whether the store can be used, without making or migrating it.
pub async fn examine(location: &Location) -> anyhow::Result<String> {
    try_examine(location).await.map_err(|error| location.explain(&error))
}

async fn try_examine(location: &Location) -> std::result::Result<String, OpenError> {
    if let Some(file) = location.file().filter(|file| !file.exists()) {
        let file = std::path::absolute(file)?;
        let folder = file.ancestors().find(|folder| folder.exists()).context("no such folder")?;
        let probe = folder.join(format!(".ttt-doctor-{}", std::process::id()));
        fs::File::create_new(&probe)?;
        fs::remove_file(probe)?;
        return Ok(format!("There is no store yet, and {location} can be made."));
    }
    let mut db = Connector::new(location, false)?.connect().await?;
    if schema::check_version(&mut db).await? == schema::LATEST {
        check_writable(&mut db).await?;
    } else {
        // This is rolled back. It only tries the right to make tables, which migrating will need.
        db.begin().await?.execute("CREATE TABLE ttt_doctor (id BIGINT)").await?;
    }
    db.close().await?;
    Ok(format!("Games can be written to {location}."))
}

#[cfg(test)]
mod format_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

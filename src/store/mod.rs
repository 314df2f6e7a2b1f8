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
mod checkpoints;
mod columns;
pub mod communities;
mod connection;
pub mod daily;
mod db;
mod doctor;
mod error;
pub mod games;
pub mod jobs;
pub mod ladder;
mod location;
mod lock;
pub mod notices;
pub mod preferences;
pub mod privacy;
pub mod puzzle;
pub mod ratings;
mod restore;
mod row;
mod schema;
pub mod seasons;
mod settings;
pub mod stats;
pub mod tournaments;
pub mod uptime;

use std::time::Duration;

pub use backup::back_up;
pub use boards::Receipt;
pub use db::{Db, Transaction};
pub use doctor::examine;
pub use error::{Error, Result};
pub use location::Location;
pub use lock::Locks;
pub use restore::{Progress, restore};

use crate::retry::{Attempts, retry};
use checkpoints::Checkpoints;
use connection::{Pool, within};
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
            let may_be_race = location.file().is_some() && error.advice().is_none();
            (may_be_race && attempts.failed < OPEN_ATTEMPTS).then_some(attempts.backoff)
        };
        let opened = retry(FIRST_OPEN_RETRY, async || Self::try_open(location).await, policy).await;
        opened.map_err(|error| location.explain(&error))
    }

    async fn try_open(location: &Location) -> std::result::Result<Self, OpenError> {
        let connector = connection::create(location).await?;
        let pool = Pool::new(connector.clone())?;
        let mut connection = pool.acquire().await?;
        schema::migrate(connection.db()?).await?;
        connection::check_writable(connection.db()?).await?;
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
            connection.release();
        }
        result
    }

    pub async fn check_writable(&self) -> Result<()> {
        self.run(async |db| Ok(connection::check_writable(db).await?)).await
    }
}

#[cfg(test)]
mod format_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

//! All SQL. Every statement but those in `open` and `backup` runs on SQLite and PostgreSQL alike.

mod backup;
mod deadlines;
mod games;
mod open;
mod read;
mod row;
mod schema;
mod seats;
mod write;

use std::time::Duration;

use anyhow::Result;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool};
use tokio::time::timeout;

pub use deadlines::{Alarm, Shard};
pub use open::Location;
pub use seats::MAX_LIVE_GAMES;
pub use write::{Change, Saved};

/// The longest that any one operation may take, once it has a connection.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);

type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

#[derive(Clone, Debug)]
pub struct Store {
    pool: AnyPool,
}

impl Store {
    pub async fn close(&self) {
        self.pool.close().await;
    }

    /// Commits a write of no meaning, since a read would pass on a full or read-only disk.
    pub async fn check_writable(&self) -> Result<()> {
        self.execute(seats::turn(0)).await.map(drop)
    }

    /// Whether `error` came from the database, and not from one bad row or from other code.
    pub fn is_outage(error: &anyhow::Error) -> bool {
        error.is::<sqlx::Error>()
    }

    /// The number of rows that `statement` changed.
    async fn execute(&self, statement: Statement) -> Result<u64> {
        Ok(self.with(async |db| statement.execute(&mut **db).await).await?.rows_affected())
    }

    async fn fetch(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        self.with(async |db| statement.fetch_all(&mut **db).await).await
    }

    /// A database that has gone silent holds neither an answer nor a place in the pool for ever.
    async fn with<T>(
        &self,
        operation: impl AsyncFnOnce(&mut PoolConnection<Any>) -> sqlx::Result<T>,
    ) -> Result<T> {
        let mut connection = self.pool.acquire().await?;
        match timeout(OPERATION_TIMEOUT, operation(&mut connection)).await {
            Ok(result) => Ok(result?),
            Err(silence) => {
                drop(connection.detach());
                Err(sqlx::Error::Io(silence.into()).into())
            }
        }
    }
}

#[cfg(test)]
pub mod tests;

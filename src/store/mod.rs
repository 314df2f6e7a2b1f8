//! All SQL. Every statement that reads or writes a game runs on SQLite and PostgreSQL alike.
//!
//! `column || ''` and `column + 0` keep a planner from choosing that column's index, where it would
//! mean reading a whole history or leaderboard.

mod backup;
mod bands;
mod checkpoints;
mod communities;
mod deadlines;
mod erasure;
mod games;
mod location;
mod open;
mod preferences;
mod ratings;
mod read;
mod row;
mod schema;
mod seats;
mod settings;
mod statement;
mod tallies;
mod transaction;
mod write;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use sqlx::any::AnyRow;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Row};
use tokio::sync::Mutex;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use communities::Community;
pub use deadlines::{Alarm, Shard};
pub use location::Location;
pub use ratings::{Ladder, Rerating};
pub use seats::MAX_LIVE_GAMES;
pub use write::{Change, Saved};

use statement::Statement;
use transaction::{Demand, Transaction};

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// The longest that any one operation may take, once it has a connection.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);

/// SQLite's one connection stays here between operations. Handing it back to the pool would cost a
/// round trip to its thread each time.
type Kept = Mutex<Option<PoolConnection<Any>>>;

pub struct Store {
    pool: AnyPool,
    kept: Option<Arc<Kept>>,
    closing: CancellationToken,
    checkpointer: TaskTracker,
}

impl Store {
    pub async fn close(&self) {
        self.closing.cancel();
        self.checkpointer.close();
        self.checkpointer.wait().await;
        if let Some(kept) = &self.kept {
            kept.lock().await.take();
        }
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
        Ok(self
            .with(async |db| statement.into_query().execute(&mut **db).await)
            .await?
            .rows_affected())
    }

    /// All of them or none.
    async fn execute_together(&self, transaction: Transaction) -> Result<()> {
        let saved = self.with(async |db| transaction.run(db).await).await?;
        ensure!(saved == Saved::Yes, "a transaction clashed with another");
        Ok(())
    }

    async fn count(&self, statement: Statement) -> Result<i64> {
        Ok(self.fetch(statement).await?.first().map_or(Ok(0), |row| row.try_get(0))?)
    }

    async fn fetch(&self, statement: Statement) -> Result<Vec<AnyRow>> {
        self.with(async |db| statement.into_query().fetch_all(&mut **db).await).await
    }

    /// A database that has gone silent holds neither an answer nor a place in the pool for ever.
    async fn with<T>(
        &self,
        operation: impl AsyncFnOnce(&mut PoolConnection<Any>) -> sqlx::Result<T>,
    ) -> Result<T> {
        let mut kept = match &self.kept {
            Some(kept) => Some(
                timeout(ACQUIRE_TIMEOUT, kept.lock()).await.or(Err(sqlx::Error::PoolTimedOut))?,
            ),
            None => None,
        };
        let mut connection = match kept.as_mut().and_then(|kept| kept.take()) {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let Ok(result) = timeout(OPERATION_TIMEOUT, operation(&mut connection)).await else {
            drop(connection.detach());
            return Err(sqlx::Error::Io(io::ErrorKind::TimedOut.into()).into());
        };
        if let Some(kept) = kept.as_mut().filter(|_| result.is_ok()) {
            **kept = Some(connection);
        }
        Ok(result?)
    }
}

#[cfg(test)]
mod format_tests;
#[cfg(test)]
mod place_tests;
#[cfg(test)]
pub mod tests;

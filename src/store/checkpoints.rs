//! Syncs SQLite's log to disk on a connection of its own, so that a move seldom waits for it.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Row};
use tokio_util::sync::CancellationToken;

use super::Kept;

/// Also about how much a power cut can lose.
const EVERY: Duration = Duration::from_secs(1);
/// In pages. The log starts over only after a checkpoint during which nothing was written, and under
/// a steady load that never comes by itself.
const LONG_LOG: i64 = 24_000;
/// Few enough pages to be synced in a millisecond or two.
const SHORT_TAIL: i64 = 50;
const MAX_PASSES: u32 = 8;

pub async fn run(mut connection: AnyConnection, writer: Arc<Kept>, closing: CancellationToken) {
    while closing.run_until_cancelled(tokio::time::sleep(EVERY)).await.is_some() {
        // Whatever makes this fail also fails the next move, which reports it.
        let _ = tend(&mut connection, &writer).await;
    }
    let _ = connection.close().await;
}

async fn tend(connection: &mut AnyConnection, writer: &Kept) -> sqlx::Result<()> {
    let mut pages = checkpoint(connection).await?;
    if pages < LONG_LOG {
        return Ok(());
    }
    // Each pass has only to sync what was written during the one before, so the last is short.
    for _ in 0..MAX_PASSES {
        let before = std::mem::replace(&mut pages, checkpoint(connection).await?);
        if pages - before <= SHORT_TAIL {
            break;
        }
    }
    let _no_writes = writer.lock().await;
    checkpoint(connection).await.map(drop)
}

/// Gives the length of the log.
async fn checkpoint(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(connection).await?.try_get(1)
}

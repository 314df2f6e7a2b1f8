//! Syncs SQLite's log to disk on a connection of its own, so that a move seldom waits for it.

use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor};
use tokio_util::sync::CancellationToken;

/// Also about how much a power cut can lose.
const EVERY: Duration = Duration::from_secs(1);

pub async fn run(mut connection: AnyConnection, closing: CancellationToken) {
    while closing.run_until_cancelled(tokio::time::sleep(EVERY)).await.is_some() {
        // Whatever makes this fail also fails the next move, which reports it.
        let _ = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").await;
    }
    let _ = connection.close().await;
}

//! The panic guard, which keeps a bug in one piece of work from stopping any other.

use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;

/// Runs `work`, and turns a panic in it into an error that begins with `what`.
pub async fn catch_panic<T>(what: &str, work: impl Future<Output = T>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.map_err(|_| anyhow!("{what} panicked"))
}

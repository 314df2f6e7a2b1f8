//! How a handler or a job can stop short.

use std::time::Duration;

use super::front_end::DeliveryError;
use crate::model::refusal::Refusal;
use crate::store;
use crate::util::retry::{Attempts, retry};

/// How often work starts over after a conflict. Each conflict means that other work succeeded.
const MAX_ATTEMPTS: u32 = 8;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Delivery(#[from] DeliveryError),
    /// A bug, or trouble with the machine.
    #[error("{0:#}")]
    Internal(#[from] anyhow::Error),
}

impl Error {
    pub fn is_conflict(&self) -> bool {
        matches!(self, Self::Store(store::Error::Conflict))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Runs `work` again from its first read whenever another write came first.
pub async fn retry_conflicts<T>(work: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    let policy = |error: &Error, attempts: Attempts| {
        (error.is_conflict() && attempts.failed < MAX_ATTEMPTS).then_some(Duration::ZERO)
    };
    retry(Duration::ZERO, work, policy).await
}

//! How a request or a job can stop short.

use std::time::Duration;

use crate::model::Refusal;
use crate::store;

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

/// Why a job could not send its message.
#[derive(Debug, thiserror::Error)]
pub enum DeliveryError {
    /// The same message may get through later, though not before `retry_after`.
    #[error("a message was not delivered, and will be tried again: {cause}")]
    Transient { cause: String, retry_after: Duration },
    #[error("a message cannot be delivered: {cause}")]
    Permanent { cause: String },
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
pub async fn retry_conflicts<T>(mut work: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    for _ in 0..MAX_ATTEMPTS {
        match work().await {
            Err(error) if error.is_conflict() => {}
            result => return result,
        }
    }
    Err(Refusal::Overloaded.into())
}

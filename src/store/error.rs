//! How an operation on the store can fail.

use super::advice;
use crate::model::GameId;

/// PostgreSQL's codes for a deadlock and for a serialisation failure.
const CONFLICT_CODES: [&str; 2] = ["40P01", "40001"];
const RUN_DOCTOR: &str = "If this goes on, run `ttt doctor`.";

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Somebody else changed what was read. Nothing was written, and starting over may succeed.
    #[error("another write came first")]
    Conflict,
    /// One game cannot be read. The rest of the store may be sound.
    #[error("stored game {game} is damaged: {cause}")]
    Damaged { game: GameId, cause: String },
    #[error("the database failed: {0}. {advice}", advice = advice::for_error(.0).unwrap_or(RUN_DOCTOR))]
    Database(anyhow::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        match code {
            Some(code) if CONFLICT_CODES.contains(&code.as_ref()) => Self::Conflict,
            _ => Self::Database(error.into()),
        }
    }
}

macro_rules! database_errors {
    ($($type:ty),+) => {$(
        impl From<$type> for Error {
            fn from(error: $type) -> Self {
                Self::Database(error.into())
            }
        }
    )+};
}

database_errors!(rusqlite::Error, serde_json::Error, std::io::Error, tokio::task::JoinError);

impl From<tokio::time::error::Elapsed> for Error {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        std::io::Error::from(std::io::ErrorKind::TimedOut).into()
    }
}

/// Why a store cannot be opened, or cannot take a backup.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("a newer ttt wrote it (format {found}; this one knows {known})")]
    NewerFormat { found: i64, known: i64 },
    #[error("{0}")]
    Damaged(String),
    #[error("{0} of its unfinished games cannot be read")]
    UnreadableGames(usize),
    #[error("it has data already")]
    NotEmpty,
    #[error("another ttt is using it")]
    InUse,
    #[error("it is another program's database")]
    Foreign,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

impl From<Error> for OpenError {
    fn from(error: Error) -> Self {
        Self::Other(if let Error::Database(cause) = error { cause } else { error.into() })
    }
}

impl OpenError {
    /// What to do about it, if the error tells its cause.
    pub fn advice(&self) -> Option<&'static str> {
        match self {
            Self::NewerFormat { .. } => Some("It is untouched: upgrade ttt, or restore a backup."),
            Self::Damaged(_) => Some(advice::DAMAGED),
            Self::UnreadableGames(_) => Some(
                "The bot sets each aside when it meets it, and plays on. Restore a backup only if \
                 more keep coming.",
            ),
            Self::NotEmpty => Some(
                "Stop the bot first. Then name a new store, or add --replace to delete all that this one holds.",
            ),
            Self::InUse => Some(
                "Stop that one first. A SQLite store serves one process, and several need PostgreSQL.",
            ),
            Self::Foreign => Some("It is untouched. Give ttt a database of its own."),
            Self::Io(error) => advice::for_io(error),
            Self::Other(error) => advice::for_error(error),
        }
    }
}

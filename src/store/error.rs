//! How an operation on the store can fail.

use crate::game::GameId;

/// PostgreSQL's codes for a deadlock and for a serialisation failure.
const CONFLICT_CODES: [&str; 2] = ["40P01", "40001"];

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Somebody else changed what was read. Nothing was written, and starting over may succeed.
    #[error("another write came first")]
    Conflict,
    /// One game cannot be read. The rest of the store may be sound.
    #[error("stored game {game} is damaged: {cause}")]
    Damaged { game: GameId, cause: String },
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        match code {
            Some(code) if CONFLICT_CODES.contains(&code.as_ref()) => Self::Conflict,
            _ => Self::Database(error),
        }
    }
}

/// Why a store cannot be opened, sorted by what its host must do about it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("a newer ttt wrote it (format {found}; this one knows {known})")]
    NewerFormat { found: i64, known: i64 },
    #[error(transparent)]
    Corrupt(sqlx::Error),
    #[error(transparent)]
    Unusable(#[from] anyhow::Error),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_CORRUPT: &str = "11";
        const SQLITE_NOT_A_DATABASE: &str = "26";

        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            Some(SQLITE_CORRUPT | SQLITE_NOT_A_DATABASE) => Self::Corrupt(error),
            _ => Self::Unusable(error.into()),
        }
    }
}

impl From<std::io::Error> for OpenError {
    fn from(error: std::io::Error) -> Self {
        Self::Unusable(error.into())
    }
}

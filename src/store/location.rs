use std::fmt;
use std::path::PathBuf;

use anyhow::anyhow;

use super::schema;

const SQLITE_CORRUPT: &str = "11";
const SQLITE_NOT_A_DATABASE: &str = "26";

/// Where games are kept.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// Gone when the program ends.
    Memory,
    /// `ttt.db` in this folder.
    Folder(PathBuf),
    File(PathBuf),
    /// The address, which may hold a password.
    Postgres(String),
}

impl Location {
    pub(super) fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Folder(folder) => Some(folder.join("ttt.db")),
            Self::File(file) => Some(file.clone()),
            Self::Memory | Self::Postgres(_) => None,
        }
    }

    /// Names the setting behind this location, and what to do about `error`.
    pub(super) fn explain(&self, error: &anyhow::Error) -> anyhow::Error {
        let (variable, fix) = match self {
            Self::Postgres(_) => ("DATABASE_URL", "Check the address, and that the server is up."),
            Self::File(_) => ("DATABASE_URL", "Name a ttt store that this user can write."),
            _ => ("TTT_DATA_DIR", "Name a folder that this user can write, or change its owner."),
        };
        let code = error.downcast_ref::<sqlx::Error>().and_then(|e| e.as_database_error()?.code());
        let fix = match code.as_deref() {
            _ if error.is::<schema::NewerFormat>() => {
                "It is untouched: upgrade ttt, or restore a backup."
            }
            Some(SQLITE_CORRUPT | SQLITE_NOT_A_DATABASE) => {
                "Restore a backup, or move the file away."
            }
            _ => fix,
        };
        anyhow!("{variable}: cannot use {self}: {error}. {fix}")
    }
}

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file(), self) {
            (Some(file), _) => write!(f, "the SQLite store {}", file.display()),
            (None, Self::Memory) => f.write_str("a store in memory"),
            (None, _) => f.write_str("the PostgreSQL store"),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

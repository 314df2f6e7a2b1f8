//! Where a store is.

use std::fmt;
use std::path::PathBuf;

use anyhow::anyhow;

use super::OpenError;

/// Where games are kept.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A store that is gone when the program ends.
    Memory,
    /// The file `ttt.db` in this folder.
    Folder(PathBuf),
    File(PathBuf),
    /// The server's address, which may hold a password.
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
    pub fn explain(&self, error: &OpenError) -> anyhow::Error {
        let (variable, fix) = match self {
            Self::Postgres(_) => ("DATABASE_URL", "Check the address, and that the server is up."),
            Self::File(_) => ("DATABASE_URL", "Name a ttt store that this user can write."),
            _ => ("TTT_DATA_DIR", "Name a folder that this user can write, or change its owner."),
        };
        let fix = error.advice().unwrap_or(fix);
        anyhow!("{variable}: cannot use {self}: {error}. {fix}")
    }
}

/// The text never shows a password.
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

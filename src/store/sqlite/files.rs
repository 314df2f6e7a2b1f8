//! The files of a SQLite store, and the lock that gives them to one process.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::store::OpenError;
use crate::util::private;

pub struct Files {
    /// The store's own file. Links are followed, as SQLite follows them to place its other files.
    pub store: PathBuf,
}

impl Files {
    /// Finds a store's files, after making their folder if it is missing.
    pub fn at(store: &Path) -> io::Result<Self> {
        let files =
            Self { store: fs::canonicalize(store).or_else(|_| std::path::absolute(store))? };
        private::create_folder(files.folder())?;
        Ok(files)
    }

    pub fn folder(&self) -> &Path {
        self.store.parent().unwrap_or(&self.store)
    }

    /// The path of SQLite's write-ahead log.
    pub fn log(&self) -> PathBuf {
        with_suffix(&self.store, "-wal")
    }

    /// Takes the lock, which lasts until the returned file is dropped. The name of that file begins
    /// with a dot, so it stays behind when somebody moves `ttt.db*` away.
    pub fn lock(&self) -> Result<File, OpenError> {
        let name = self.store.file_name().unwrap_or_default().display();
        let path = self.folder().join(format!(".{name}.lock"));
        let lock = private::file_options().create(true).truncate(false).open(path)?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Makes the store's file if it is missing. SQLite gives its other files the rights of that one.
    pub fn create(&self) -> io::Result<()> {
        if !self.store.exists() {
            private::file_options().create_new(true).open(&self.store)?;
        }
        Ok(())
    }

    /// Closes the files that are there to other users.
    pub fn restrict(&self) {
        for suffix in ["", "-wal", "-shm"] {
            private::restrict(&with_suffix(&self.store, suffix));
        }
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

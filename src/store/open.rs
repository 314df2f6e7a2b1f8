//! Connecting to each kind of database.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, ConnectOptions, Connection, Executor};
use tokio::time::{sleep, timeout};

use super::checkpoints::Checkpointer;
use super::{ACQUIRE_TIMEOUT, Location, Store, schema, seats};

const OPEN_RETRIES: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 8;

/// A commit reaches the operating system before it is shown, so a crash loses nothing; the disk is
/// synced only at checkpoints, so a power cut can lose the latest moves, but never the store. The
/// writer makes none itself. What is deleted is overwritten, for `forget`'s sake.
/// A commit logs whole pages, so a new store gets small ones: there is a third as much to sync.
const SQLITE_SETTINGS: &str = "PRAGMA page_size = 1024; \
                               PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
                               PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = ON; \
                               PRAGMA journal_size_limit = 134217728";

impl Store {
    /// Makes the store if it is missing, and brings its format up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        // SQLite has no lock around migrations, so of processes that start together some fail at first.
        let mut retries = if location.file().is_some() { OPEN_RETRIES } else { 0 };
        loop {
            match Self::try_open(location).await {
                Err(_) if retries > 0 => retries -= 1,
                opened => return opened.map_err(|error| location.explain(&error)),
            }
            sleep(Duration::from_millis(rand::random_range(20..100))).await;
        }
    }

    /// Says whether the store can be used, without making or migrating it.
    pub async fn examine(location: &Location) -> Result<String> {
        Self::try_examine(location).await.map_err(|error| location.explain(&error))
    }

    async fn try_examine(location: &Location) -> Result<String> {
        if let Some(file) = location.file().filter(|file| !file.exists()) {
            let file = std::path::absolute(file)?;
            let folder =
                file.ancestors().find(|folder| folder.exists()).context("no such folder")?;
            let probe = folder.join(format!(".ttt-doctor-{}", std::process::id()));
            fs::File::create_new(&probe)?;
            fs::remove_file(probe)?;
            return Ok(format!("There is no store yet, and {location} can be made."));
        }
        let mut connection = connect(&connect_options(location, "rw")?).await?;
        if schema::check_version(&mut connection).await? {
            seats::turn(0).into_query().execute(&mut connection).await?;
        } else {
            // Rolled back: this only tries the right to make tables.
            connection.begin().await?.execute("CREATE TABLE ttt_doctor (id BIGINT)").await?;
        }
        connection.close().await?;
        Ok(format!("Games can be written to {location}."))
    }

    async fn try_open(location: &Location) -> Result<Self> {
        if let Some(folder) = location.file().as_deref().and_then(Path::parent) {
            fs::create_dir_all(folder)?;
        }
        let options = connect_options(location, "rwc")?;
        // A pool hides why it cannot connect behind its own timeout; a single connection says.
        let mut first = connect(&options).await?;
        schema::check_version(&mut first).await?;

        let pool = AnyPoolOptions::new().acquire_timeout(ACQUIRE_TIMEOUT);
        let pool = match location {
            Location::Postgres(_) => pool.max_connections(POSTGRES_CONNECTIONS),
            // SQLite has one writer at a time anyway, and a lone connection keeps its cache warm.
            _ => pool
                .max_connections(1)
                .idle_timeout(None)
                .max_lifetime(None)
                .test_before_acquire(false)
                .after_connect(|connection, _| {
                    Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
                }),
        };
        if location.file().is_some() {
            first.execute(SQLITE_SETTINGS).await?;
        }
        let pool = pool.connect_with(options).await?;
        schema::migrate(&mut *pool.acquire().await?).await?;
        let kept = (!matches!(location, Location::Postgres(_))).then(Default::default);
        let store =
            Self { pool, kept, closing: Default::default(), checkpointer: Default::default() };
        store.check_writable().await?;
        match location.file().and(store.kept.clone()) {
            Some(writer) => {
                store
                    .checkpointer
                    .spawn(Checkpointer::new(first, writer).run(store.closing.clone()));
            }
            None => first.close().await?,
        }
        Ok(store)
    }
}

pub(super) async fn connect(options: &AnyConnectOptions) -> Result<AnyConnection> {
    Ok(timeout(ACQUIRE_TIMEOUT, AnyConnection::connect_with(options))
        .await
        .context("no answer")??)
}

pub(super) fn connect_options(location: &Location, sqlite_mode: &str) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let url = match (location.file(), location) {
        (Some(file), _) => {
            // Absolute, so that SQLite takes no name for `:memory:` or a `file:` address.
            let file = std::path::absolute(file)?;
            let file = file.to_str().context("the path is not Unicode")?;
            format!("sqlite:{}?mode={sqlite_mode}", utf8_percent_encode(file, NON_ALPHANUMERIC))
        }
        (None, Location::Postgres(url)) => url.clone(),
        (None, _) => "sqlite::memory:".into(),
    };
    Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
}

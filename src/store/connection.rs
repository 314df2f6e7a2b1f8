//! Opening connections, and their pool.
//!
//! The pool is deadpool's, because sqlx's own pings a connection each time that it is handed back,
//! which would double the round trips of a move.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleResult};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};
use tokio::time::timeout;

use super::db::Db;
use super::error::OpenError;
use super::location::Location;
use super::schema;

/// The longest wait for a connection, whether a new one or one from the pool.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const POSTGRES_CONNECTIONS: usize = 8;
/// A PostgreSQL connection that has been idle for this long is pinged first, since its server may
/// have restarted.
const PING_AFTER: Duration = Duration::from_secs(1);

/// A commit reaches the operating system before it is shown, so a crash loses nothing. The disk is
/// synced only at checkpoints, so a power cut can lose the latest moves, but never the store. What
/// is deleted is overwritten, for the sake of `forget`. A commit logs whole pages, so a new store
/// gets small ones.
const SQLITE_PRAGMAS: &str = "PRAGMA page_size = 1024; \
                              PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
                              PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = ON; \
                              PRAGMA journal_size_limit = 134217728";

/// Opens connections to one store.
#[derive(Clone)]
pub enum Connector {
    Sqlite(SqliteConnectOptions),
    Postgres(PgConnectOptions),
}

impl Connector {
    /// With `may_create`, a SQLite file that is missing is made.
    pub fn new(location: &Location, may_create: bool) -> anyhow::Result<Self> {
        if let Location::Postgres(url) = location {
            // The store has no floats, and PgBouncer refuses a client that sets their format.
            let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None);
            return Ok(Self::Postgres(options.disable_statement_logging()));
        }
        let options = match location.file() {
            // The path is absolute, so that SQLite takes no name for `:memory:` or a URI.
            Some(file) => SqliteConnectOptions::new().filename(std::path::absolute(file)?),
            None => "sqlite::memory:".parse()?,
        };
        Ok(Self::Sqlite(options.create_if_missing(may_create).disable_statement_logging()))
    }

    /// Connects without changing anything in the database.
    pub async fn connect(&self) -> sqlx::Result<Db> {
        let connecting = async {
            match self {
                Self::Sqlite(options) => options.connect().await.map(Db::Sqlite),
                Self::Postgres(options) => options.connect().await.map(Db::Postgres),
            }
        };
        within(CONNECT_TIMEOUT, connecting).await?
    }

    /// Reads the store's format on a connection of its own, and fails if that is too new.
    pub async fn read_format(&self) -> Result<i64, OpenError> {
        let mut db = self.connect().await?;
        let format = schema::check_version(&mut db).await?;
        db.close().await?;
        Ok(format)
    }

    /// Connects, and sets the connection up for writing.
    pub async fn connect_to_write(&self) -> sqlx::Result<Db> {
        let mut db = self.connect().await?;
        if !db.is_postgres() {
            db.execute(SQLITE_PRAGMAS).await?;
        }
        Ok(db)
    }
}

impl managed::Manager for Connector {
    type Type = Db;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Db> {
        self.connect_to_write().await
    }

    async fn recycle(&self, db: &mut Db, metrics: &Metrics) -> RecycleResult<sqlx::Error> {
        if db.is_postgres() && metrics.last_used() > PING_AFTER {
            db.ping().await?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Pool(managed::Pool<Connector>);

impl Pool {
    pub fn new(connector: Connector) -> anyhow::Result<Self> {
        // SQLite has one writer at a time anyway, and a lone connection keeps its cache warm.
        let size = match connector {
            Connector::Sqlite(_) => 1,
            Connector::Postgres(_) => POSTGRES_CONNECTIONS,
        };
        Ok(Self(managed::Pool::builder(connector).max_size(size).build()?))
    }

    pub async fn acquire(&self) -> sqlx::Result<PooledConnection> {
        match within(CONNECT_TIMEOUT, self.0.get()).await? {
            Ok(connection) => Ok(PooledConnection(Some(connection))),
            Err(PoolError::Backend(error)) => Err(error),
            Err(_) => Err(sqlx::Error::PoolClosed),
        }
    }

    /// Closes the idle connections in good order, which lets SQLite fold its log into the store.
    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        for db in idle {
            // A connection that cannot say goodbye is closed all the same.
            let _ = db.close().await;
        }
    }
}

/// A connection on loan from the pool. Unless it is released, it is closed: work that failed or
/// was cancelled may have left it in the middle of a transaction.
pub struct PooledConnection(Option<Object<Connector>>);

impl PooledConnection {
    pub fn db(&mut self) -> sqlx::Result<&mut Db> {
        self.0.as_deref_mut().ok_or(sqlx::Error::PoolClosed)
    }

    pub fn release(mut self) {
        self.0.take();
    }
}

impl Drop for PooledConnection {
    fn drop(&mut self) {
        if let Some(connection) = self.0.take() {
            drop(Object::take(connection));
        }
    }
}

/// Bounds `work` in time, so that a database which has gone silent holds nobody for ever.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> sqlx::Result<T> {
    timeout(limit, work).await.map_err(|_| io::Error::from(io::ErrorKind::TimedOut).into())
}

/// Commits a write of no meaning, since a read would succeed on a full or read-only disk.
pub(super) async fn check_writable(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("UPDATE health_checks SET count = count + 1").execute(db).await.map(drop)
}

/// Makes the store if it is missing, and checks that this version can use it. It is not migrated.
pub(super) async fn create(location: &Location) -> Result<Connector, OpenError> {
    if let Some(folder) = location.file().as_deref().and_then(Path::parent) {
        fs::create_dir_all(folder)?;
    }
    let connector = Connector::new(location, true)?;
    connector.read_format().await?;
    Ok(connector)
}

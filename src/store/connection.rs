//! Opening connections, and their pool.
//!
//! The pool is deadpool's, because sqlx's own pings a connection each time that it is handed back,
//! which would double the round trips of a move.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleResult};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};
use tokio::time::timeout;

use super::db::Db;
use super::error::OpenError;
use super::location::Location;
use super::schema::{self, Contents};
use super::tls;

/// The longest wait for a connection, whether a new one or one from the pool.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const POSTGRES_CONNECTIONS: usize = 8;
/// A PostgreSQL connection that has been idle for this long is pinged first, since its server may
/// have restarted.
const PING_AFTER: Duration = Duration::from_secs(1);

/// SQLite leaves the syncing of commits and the checkpoints to [`super::sqlite`]. What is deleted is
/// overwritten, for the sake of `forget`. A commit logs whole pages, so a new store gets small ones.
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
    pub fn new(location: &Location) -> anyhow::Result<Self> {
        if let Location::Postgres(url) = location {
            // The store has no floats, and PgBouncer refuses a client that sets their format.
            let options = tls::options(url)?.extra_float_digits(None);
            return Ok(Self::Postgres(options.disable_statement_logging()));
        }
        let options = match location.file() {
            // The path is absolute, so that SQLite takes no name for `:memory:` or a URI.
            Some(file) => SqliteConnectOptions::new().filename(std::path::absolute(file)?),
            None => "sqlite::memory:".parse()?,
        };
        Ok(Self::Sqlite(options.disable_statement_logging()))
    }

    /// The same connector, whose connections cannot change a SQLite file, not even as they close.
    pub fn read_only(&self) -> Self {
        match self {
            Self::Sqlite(options) => Self::Sqlite(options.clone().read_only(true)),
            Self::Postgres(_) => self.clone(),
        }
    }

    /// Connects without changing any setting of the database.
    pub async fn connect(&self) -> sqlx::Result<Db> {
        let connecting = async {
            match self {
                Self::Sqlite(options) => options.connect().await.map(Db::Sqlite),
                Self::Postgres(options) => options.connect().await.map(Db::Postgres),
            }
        };
        // This future is large, and would otherwise be part of every operation's.
        within(CONNECT_TIMEOUT, Box::pin(connecting)).await?
    }

    /// Looks at the database on a connection of its own, and fails if its format is too new.
    pub async fn read_contents(&self) -> Result<Contents, OpenError> {
        let mut db = self.read_only().connect().await?;
        let contents = schema::contents(&mut db).await?;
        db.close().await?;
        Ok(contents)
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

/// Makes the pool's connections.
struct Manager {
    connector: Connector,
    /// The number of commits that SQLite has begun on them.
    commits: Arc<AtomicU64>,
}

impl managed::Manager for Manager {
    type Type = Db;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Db> {
        let mut db = self.connector.connect_to_write().await?;
        if let Db::Sqlite(connection) = &mut db {
            let commits = Arc::clone(&self.commits);
            connection.lock_handle().await?.set_commit_hook(move || {
                commits.fetch_add(1, Relaxed);
                true
            });
        }
        Ok(db)
    }

    async fn recycle(&self, db: &mut Db, metrics: &Metrics) -> RecycleResult<sqlx::Error> {
        if db.is_postgres() && metrics.last_used() > PING_AFTER {
            db.ping().await?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Pool(managed::Pool<Manager>);

impl Pool {
    pub fn new(connector: Connector) -> anyhow::Result<Self> {
        // SQLite has one writer at a time anyway, and a lone connection keeps its cache warm.
        let size = match connector {
            Connector::Sqlite(_) => 1,
            Connector::Postgres(_) => POSTGRES_CONNECTIONS,
        };
        let manager = Manager { connector, commits: Arc::default() };
        Ok(Self(managed::Pool::builder(manager).max_size(size).build()?))
    }

    /// The number of commits that SQLite has begun.
    pub fn commits(&self) -> u64 {
        self.0.manager().commits.load(Relaxed)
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
pub struct PooledConnection(Option<Object<Manager>>);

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

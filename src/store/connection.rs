//! Opening connections, and their pool.
//!
//! The pool is deadpool's, because sqlx's own pings a connection each time that it is handed back,
//! which would double the round trips of a move.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tokio::time::{Instant, timeout};

use super::db::Driver;
use super::{Contents, Db, Error, Location, OpenError, Result, postgres, schema, sqlite};

/// The longest wait for a connection, whether a new one or one from the pool.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The longest that an operation may take, once it has a connection.
const OPERATION_TIMEOUT: Duration = Duration::from_secs(10);
const LONG_OPERATION_TIMEOUT: Duration = Duration::from_mins(1);
const POSTGRES_CONNECTIONS: usize = 8;
/// A PostgreSQL connection that has been idle for this long is pinged first, since its server may
/// have restarted.
const PING_AFTER: Duration = Duration::from_secs(1);

/// SQLite leaves the syncing of commits and the checkpoints to [`super::sqlite`]. What is deleted is
/// overwritten, for the sake of `forget`. A commit logs whole pages, so a new store gets small ones.
const SQLITE_PRAGMAS: &str = "PRAGMA page_size = 1024; PRAGMA foreign_keys = ON; \
                              PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
                              PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = ON; \
                              PRAGMA journal_size_limit = 134217728";

/// Opens connections to one store.
#[derive(Clone)]
pub enum Connector {
    /// A connection that is read-only cannot change the file, not even as it closes.
    Sqlite {
        path: PathBuf,
        is_read_only: bool,
    },
    Postgres(Box<PgConnectOptions>),
}

impl Connector {
    pub fn new(location: &Location) -> anyhow::Result<Self> {
        if let Location::Postgres(url) = location {
            // The store has no floats, and PgBouncer refuses a client that sets their format.
            let options = postgres::options(url)?.extra_float_digits(None);
            return Ok(Self::Postgres(options.disable_statement_logging().into()));
        }
        let path = match location.file() {
            // The path is absolute, so that SQLite takes no name for `:memory:` or a URI.
            Some(file) => std::path::absolute(file)?,
            None => format!("file:/ttt-{}?vfs=memdb", rand::random::<u64>()).into(),
        };
        Ok(Self::Sqlite { path, is_read_only: false })
    }

    pub fn read_only(&self) -> Self {
        match self {
            Self::Sqlite { path, .. } => Self::Sqlite { path: path.clone(), is_read_only: true },
            Self::Postgres(_) => self.clone(),
        }
    }

    /// Connects without changing any setting of the database.
    pub async fn connect(&self) -> Result<Db> {
        Ok(Db::new(match self {
            Self::Sqlite { path, is_read_only } => {
                Driver::Sqlite(sqlite::Connection::open(path.clone(), *is_read_only).await?)
            }
            // This future is large, and would otherwise be part of every operation's.
            Self::Postgres(options) => Driver::Postgres(
                timeout(CONNECT_TIMEOUT, Box::pin(options.connect())).await??.into(),
            ),
        }))
    }

    /// Looks at the database on a connection of its own, and fails if its format is too new.
    pub async fn read_contents(&self) -> std::result::Result<Contents, OpenError> {
        let mut db = self.read_only().connect().await?;
        let contents = schema::contents(&mut db).await;
        db.close().await;
        contents
    }

    /// Connects, and sets the connection up for writing.
    pub async fn connect_to_write(&self) -> Result<Db> {
        let mut db = self.connect().await?;
        if !db.is_postgres() {
            db.script(SQLITE_PRAGMAS).await?;
        }
        Ok(db)
    }
}

impl managed::Manager for Connector {
    type Type = Db;
    type Error = Error;

    async fn create(&self) -> Result<Db> {
        self.connect_to_write().await
    }

    async fn recycle(&self, db: &mut Db, metrics: &Metrics) -> RecycleResult<Error> {
        match &mut db.driver {
            Driver::Closed => Err(RecycleError::message("it was closed")),
            Driver::Postgres(connection) if metrics.last_used() > PING_AFTER => {
                Ok(connection.ping().await.map_err(Error::from)?)
            }
            Driver::Sqlite(_) | Driver::Postgres(_) => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Pool {
    connections: managed::Pool<Connector>,
    pub log: Arc<LogState>,
}

/// What the users of SQLite's one connection know of its log.
#[derive(Default)]
pub struct LogState {
    /// The number of operations that have written something which must be synced before it is shown.
    pub writes: AtomicU64,
    /// Whether nothing has been written since a checkpoint. SQLite then syncs the log at the next write.
    pub may_start_over: AtomicBool,
}

impl Pool {
    pub fn new(connector: Connector) -> anyhow::Result<Self> {
        // SQLite has one writer at a time anyway, and a lone connection keeps its cache warm.
        let size = match connector {
            Connector::Sqlite { .. } => 1,
            Connector::Postgres(_) => POSTGRES_CONNECTIONS,
        };
        let connections = managed::Pool::builder(connector).max_size(size).build()?;
        Ok(Self { connections, log: Arc::default() })
    }

    pub async fn acquire(&self) -> Result<PooledConnection> {
        let mut db = match timeout(CONNECT_TIMEOUT, self.connections.get()).await? {
            Ok(db) => db,
            Err(PoolError::Backend(error)) => return Err(error),
            Err(other) => return Err(Error::Database(anyhow::anyhow!("{other}"))),
        };
        db.deadline = Some(Instant::now() + OPERATION_TIMEOUT);
        if let Driver::Sqlite(connection) = &mut db.driver {
            connection.is_inline = !self.log.may_start_over.load(Relaxed);
        }
        let log = Some(Arc::clone(&self.log));
        Ok(PooledConnection { changes_before: total_changes(&db), db, log })
    }

    pub async fn close(&self) {
        let idle = self.connections.retain(|_, _| false).removed;
        self.connections.close();
        for db in idle {
            db.close().await;
        }
    }
}

/// A connection on loan from the pool. Unless it is released, it is closed: work that failed or
/// was cancelled may have left it in the middle of a transaction.
pub struct PooledConnection {
    db: Object<Connector>,
    changes_before: u64,
    /// This is taken when the connection is released.
    log: Option<Arc<LogState>>,
}

impl PooledConnection {
    /// Gives the operation more time, and on SQLite another thread.
    pub fn expect_long_work(&mut self) {
        self.db.deadline = Some(Instant::now() + LONG_OPERATION_TIMEOUT);
        if let Driver::Sqlite(connection) = &mut self.db.driver {
            connection.is_inline = false;
        }
    }

    /// Hands the connection back. With `needs_sync`, what it has written counts among the log's writes.
    pub fn release(mut self, needs_sync: bool) {
        if let Some(log) = self.log.take()
            && total_changes(&self.db) != self.changes_before
        {
            log.writes.fetch_add(needs_sync.into(), Relaxed);
            log.may_start_over.store(false, Relaxed);
        }
    }
}

impl Drop for PooledConnection {
    fn drop(&mut self) {
        if let Some(log) = self.log.take() {
            *self.db = Db::new(Driver::Closed);
            log.writes.fetch_add(1, Relaxed);
        }
    }
}

impl Deref for PooledConnection {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.db
    }
}

impl DerefMut for PooledConnection {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.db
    }
}

fn total_changes(db: &Db) -> u64 {
    if let Driver::Sqlite(connection) = &db.driver { connection.total_changes() } else { 0 }
}

/// Commits a write of no meaning, since a read would succeed on a full or read-only disk.
pub(super) async fn check_writable(db: &mut Db) -> Result<()> {
    db.script("UPDATE health_checks SET count = count + 1").await
}

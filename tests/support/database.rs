//! A fresh store of either kind.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use url::Url;

use super::discord::poll_until;

pub struct Database {
    pub url: String,
    folder: Option<TempDir>,
}

impl Database {
    pub async fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite:{}/ttt.db", folder.path().display()), folder: Some(folder) }
    }

    pub fn at(file: &std::path::Path) -> Self {
        Self { url: format!("sqlite:{}", file.display()), folder: None }
    }

    /// A new database on the server at `TEST_POSTGRES_URL`, which should be one to throw away.
    pub async fn postgres() -> Self {
        let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL names a server");
        let mut url = Url::parse(&server).unwrap();
        assert!(matches!(url.host_str(), Some("127.0.0.1" | "localhost")), "loopback only");
        let name = format!("ttt_test_{}", rand::random::<u64>());
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        connect(&server).await.execute(create).await.unwrap();
        url.set_path(&name);
        Self { url: url.into(), folder: None }
    }

    pub async fn connect(&self) -> AnyConnection {
        connect(&self.url).await
    }

    /// The store's tables, as the database itself lists them.
    pub async fn tables(&self) -> Vec<String> {
        let mut db = self.connect().await;
        let sql = match db.backend_name() {
            "SQLite" => "SELECT name FROM sqlite_master WHERE type = 'table'",
            _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
        };
        let mut tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut db).await.unwrap();
        tables.retain(|table| table != "_sqlx_migrations");
        tables
    }

    /// Every row of every table, a line each, in a fixed order.
    pub async fn dump(&self) -> String {
        let mut db = self.connect().await;
        let mut lines = Vec::new();
        for table in self.tables().await {
            let all = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let rows = all.fetch_all(&mut db).await.unwrap();
            lines.extend(rows.iter().map(|row| format!("{table}:{}\n", describe(row))));
        }
        lines.sort();
        lines.concat()
    }

    /// Ages the games of a stopped bot, as if it had been down for `span`.
    pub async fn age_by_outage(&self, span: Duration) {
        let mut db = self.connect().await;
        for sql in [
            "UPDATE games SET created_at = created_at - $1, updated_at = updated_at - $1, \
             turn_started_at = turn_started_at - $1",
            "UPDATE deliveries SET created_at = created_at - $1",
            "UPDATE jobs SET due_at = due_at - $1",
            "UPDATE uptime SET started_at = started_at - $1, ended_at = ended_at - $1",
        ] {
            sqlx::query(sql).bind(span.as_millis() as i64).execute(&mut db).await.unwrap();
        }
    }

    /// Ages the games of a stopped bot, as if it had been connected for `span`, and through its next
    /// start. Any gap would count as an outage, which leaves each player a minute.
    pub async fn age_by_uptime(&self, span: Duration) {
        self.age_by_outage(span).await;
        let sql = "UPDATE uptime SET ended_at = ended_at + $1 \
                   WHERE started_at = (SELECT MAX(started_at) FROM uptime WHERE platform <> 'web')";
        let extension = span + Duration::from_mins(2);
        let query = sqlx::query(sql).bind(extension.as_millis() as i64);
        query.execute(&mut self.connect().await).await.unwrap();
    }

    /// Waits until a query for a count gives 0.
    pub async fn until_none(&self, sql: &'static str) {
        let mut db = self.connect().await;
        poll_until(sql, async || {
            sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut db).await.unwrap() == 0
        })
        .await;
    }

    /// Waits until every board is recorded as shown, and no message is left to send or to remove.
    pub async fn until_delivered(&self) {
        self.until_none(
            "SELECT (SELECT COUNT(*) FROM jobs WHERE queue = 'chat') + COUNT(*) FROM games JOIN deliveries \
             ON game_id = id WHERE shown_revision IS DISTINCT FROM revision AND rematch_id IS NULL AND replies_only = 0",
        )
        .await;
    }

    /// Waits until the dump has `text`, since some things are recorded only after their reply.
    pub async fn until_holds(&self, text: &str) {
        poll_until(text, async || self.dump().await.contains(text)).await;
    }
}

fn describe(row: &AnyRow) -> String {
    let value = |index: usize| match row.try_get::<Option<i64>, _>(index) {
        Ok(number) => number.map_or("NULL".into(), |number| format!("#{number}")),
        Err(_) => row.get::<String, _>(index),
    };
    row.columns().iter().map(|it| format!(" {}={}", it.name(), value(it.ordinal()))).collect()
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// A TCP proxy between the bot and PostgreSQL, with which a test can take the database away.
pub struct Proxy {
    pub url: String,
    /// This is `None` while the proxy is offline.
    connections: Arc<Mutex<Option<JoinSet<()>>>>,
}

impl Proxy {
    pub async fn to(database: &Database) -> Self {
        let mut url = Url::parse(&database.url).unwrap();
        let server = SocketAddr::from(([127, 0, 0, 1], url.port().unwrap_or(5432)));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let proxy =
            Self { url: url.into(), connections: Arc::new(Mutex::new(Some(JoinSet::new()))) };
        let connections = proxy.connections.clone();
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                if let Some(connections) = connections.lock().unwrap().as_mut() {
                    connections.spawn(async move {
                        let mut far = TcpStream::connect(server).await.unwrap();
                        let _ = tokio::io::copy_bidirectional(&mut near, &mut far).await;
                    });
                }
            }
        });
        proxy
    }

    pub fn set_online(&self, is_online: bool) {
        *self.connections.lock().unwrap() = is_online.then(JoinSet::new);
    }
}

/// Makes two tests of each `async fn(Database)`.
#[macro_export]
macro_rules! on_both_databases {
    ($($test:ident),+) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                super::$test($crate::support::Database::sqlite().await).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
            async fn postgres() {
                super::$test($crate::support::Database::postgres().await).await;
            }
        }
    )+};
}

//! The driver for SQLite.
//!
//! A request's statements take microseconds, which is far less than waking another thread would. So they run on
//! the caller's thread. Whatever may wait for the disk or for a lock, or may read much, runs on another.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{ErrorCode, OpenFlags, Statement};
use serde_json::Value;
use tokio::task::spawn_blocking;

use crate::store::Result;
use crate::store::db::{Output, Sql};
use crate::store::params::Param;
use crate::store::row::Row;
use crate::util::sync::lock;

/// The number of statements that are kept prepared, which is more than a busy bot uses.
const CACHED_STATEMENTS: usize = 100;

#[derive(Clone)]
pub struct Connection {
    shared: Arc<Mutex<rusqlite::Connection>>,
    /// Whether statements run on the caller's thread.
    pub is_inline: bool,
    /// How long a statement waits for another program's lock.
    pub busy_timeout: Duration,
}

impl Connection {
    pub async fn open(path: PathBuf, is_read_only: bool) -> Result<Self> {
        let access = if is_read_only {
            OpenFlags::SQLITE_OPEN_READ_ONLY
        } else {
            OpenFlags::SQLITE_OPEN_READ_WRITE
        };
        let flags = access | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection =
            spawn_blocking(move || rusqlite::Connection::open_with_flags(path, flags)).await??;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        let shared = Arc::new(connection.into());
        Ok(Self { shared, is_inline: false, busy_timeout: Duration::from_secs(5) })
    }

    /// Runs a statement, or without `params` a script.
    pub async fn run(&self, sql: Sql, params: Option<Vec<Param>>) -> Result<Output> {
        if self.is_inline {
            match self.run_here(&sql, params.as_deref(), Duration::ZERO) {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {}
                result => return Ok(result?),
            }
        }
        let this = self.clone();
        Ok(spawn_blocking(move || this.run_here(&sql, params.as_deref(), this.busy_timeout))
            .await??)
    }

    /// The number of rows that this connection has written.
    pub fn total_changes(&self) -> u64 {
        lock(&self.shared).total_changes()
    }

    pub async fn close(self) {
        let _ = spawn_blocking(move || drop(self)).await;
    }

    fn run_here(
        &self,
        sql: &Sql,
        params: Option<&[Param]>,
        busy_timeout: Duration,
    ) -> rusqlite::Result<Output> {
        let connection = lock(&self.shared);
        connection.busy_timeout(busy_timeout)?;
        let rows = match params {
            None => connection.execute_batch(&sql.text).map(|()| Vec::new()),
            Some(params) if sql.is_cached => {
                query(&mut *connection.prepare_cached(&sql.text)?, params)
            }
            Some(params) => query(&mut connection.prepare(&sql.text)?, params),
        };
        Ok(Output { rows: rows?, changed: connection.changes() })
    }
}

fn query(statement: &mut Statement<'_>, params: &[Param]) -> rusqlite::Result<Vec<Row>> {
    for index in 1..=statement.parameter_count() {
        // SQLite takes `$2` for a name, and numbers its parameters in the order in which they appear.
        let name = statement.parameter_name(index).unwrap_or_default();
        let number = name.trim_start_matches('$').parse::<usize>().ok();
        let value = match number.and_then(|number| params.get(number.checked_sub(1)?)) {
            Some(&Param::Integer(Some(number))) => ValueRef::Integer(number),
            Some(Param::Text(Some(text))) => ValueRef::Text(text.as_bytes()),
            Some(_) => ValueRef::Null,
            None => return Err(rusqlite::Error::InvalidParameterName(name.into())),
        };
        statement.raw_bind_parameter(index, ToSqlOutput::Borrowed(value))?;
    }
    let names: Arc<[String]> = statement.column_names().into_iter().map(String::from).collect();
    let read = |row: &rusqlite::Row<'_>| {
        let values = (0..names.len()).map(|index| match row.get_ref(index)? {
            ValueRef::Null => Ok(Value::Null),
            ValueRef::Integer(number) => Ok(number.into()),
            _ => row.get::<_, String>(index).map(Value::String),
        });
        Ok(Row { values: values.collect::<rusqlite::Result<_>>()?, names: Arc::clone(&names) })
    };
    statement.raw_query().mapped(read).collect()
}

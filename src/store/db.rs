//! A connection to either kind of database, and the ways to run a statement on it.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, timeout_at};

use super::params::{Bind, Param};
use super::row::Row;
use super::{Changes, Error, Result, postgres, sqlite};

/// The parameters of a statement, from `$1` on.
pub type Params<'a> = &'a [&'a dyn Bind];
/// Values, each with the name of its column. One that fills several columns has their names parted by commas.
pub type Columns<'a> = &'a [(&'static str, &'a dyn Bind)];

/// The text of a statement.
#[derive(Clone)]
pub struct Sql {
    pub(super) text: Cow<'static, str>,
    /// Whether the connection keeps the statement prepared.
    pub(super) is_cached: bool,
}

impl Sql {
    /// A statement whose text is made of constants and numbers only, and is seldom the same.
    pub fn built(text: String) -> Self {
        Self { text: text.into(), is_cached: false }
    }

    pub fn cached(self) -> Self {
        Self { is_cached: true, ..self }
    }
}

impl From<&'static str> for Sql {
    fn from(text: &'static str) -> Self {
        Self { text: text.into(), is_cached: true }
    }
}

/// What a statement gave.
#[derive(Default)]
pub struct Output {
    pub rows: Vec<Row>,
    /// The number of rows that it wrote.
    pub changed: u64,
}

/// A connection. A statement that runs on one commits by itself.
pub struct Db {
    pub(super) driver: Driver,
    /// When the operation under way is given up, so that a database which has gone silent holds nobody for ever.
    pub(super) deadline: Option<Instant>,
    /// What the operation under way has changed.
    pub(super) changes: Changes,
}

pub(super) enum Driver {
    Sqlite(sqlite::Connection),
    Postgres(Box<PgConnection>),
    Closed,
}

impl Db {
    pub(super) fn new(driver: Driver) -> Self {
        Self { driver, deadline: None, changes: Changes::default() }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.driver, Driver::Postgres(_))
    }

    /// Returns the number of rows that the statement wrote.
    pub async fn execute(&mut self, sql: impl Into<Sql>, params: Params<'_>) -> Result<u64> {
        Ok(self.run(sql.into(), Some(flatten(params.iter().copied()))).await?.changed)
    }

    /// Runs one or more statements that have no parameters.
    pub async fn script(&mut self, sql: impl Into<Sql>) -> Result<()> {
        self.run(sql.into(), None).await.map(drop)
    }

    pub async fn rows(&mut self, sql: impl Into<Sql>, params: Params<'_>) -> Result<Vec<Row>> {
        Ok(self.run(sql.into(), Some(flatten(params.iter().copied()))).await?.rows)
    }

    pub async fn all<T: DeserializeOwned>(
        &mut self,
        sql: impl Into<Sql>,
        params: Params<'_>,
    ) -> Result<Vec<T>> {
        self.rows(sql, params).await?.iter().map(|row| Ok(row.decode()?)).collect()
    }

    pub async fn first<T: DeserializeOwned>(
        &mut self,
        sql: &'static str,
        params: Params<'_>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, params).await?.first().map(Row::decode).transpose()?)
    }

    /// The first column of each row.
    pub async fn column<T: DeserializeOwned>(
        &mut self,
        sql: impl Into<Sql>,
        params: Params<'_>,
    ) -> Result<Vec<T>> {
        self.rows(sql, params).await?.iter().map(|row| row.get(0)).collect()
    }

    /// The first two columns of each row.
    pub async fn pairs<A: DeserializeOwned, B: DeserializeOwned>(
        &mut self,
        sql: impl Into<Sql>,
        params: Params<'_>,
    ) -> Result<Vec<(A, B)>> {
        self.rows(sql, params).await?.iter().map(|row| Ok((row.get(0)?, row.get(1)?))).collect()
    }

    /// The first column of the first row, unless there is no row or that is null.
    pub async fn value<T: DeserializeOwned>(
        &mut self,
        sql: &'static str,
        params: Params<'_>,
    ) -> Result<Option<T>> {
        self.rows(sql, params).await?.first().map_or(Ok(None), |row| row.get(0))
    }

    pub async fn exists(&mut self, sql: &'static str, params: Params<'_>) -> Result<bool> {
        Ok(!self.rows(sql, params).await?.is_empty())
    }

    pub async fn count(&mut self, sql: &'static str, params: Params<'_>) -> Result<i64> {
        Ok(self.value(sql, params).await?.unwrap_or(0))
    }

    /// Inserts a row, unless one with the same key is there. It returns whether it did.
    pub async fn insert(&mut self, table: &'static str, columns: Columns<'_>) -> Result<bool> {
        self.write(format!("{} ON CONFLICT DO NOTHING", insertion(table, &[columns])), &[columns])
            .await
    }

    /// Inserts a row, or else sets the `values` of the one that has its `key`.
    pub async fn upsert(
        &mut self,
        table: &'static str,
        key: Columns<'_>,
        values: Columns<'_>,
    ) -> Result<()> {
        let insert = insertion(table, &[key, values]);
        let set = join(names(&[values]).map(|name| format!("{name} = excluded.{name}")));
        let sql = format!("{insert} ON CONFLICT ({}) DO UPDATE SET {set}", join(names(&[key])));
        self.write(sql, &[key, values]).await.map(drop)
    }

    /// Sets the `values` of the row that has `key`, and returns whether there was one.
    pub async fn update(
        &mut self,
        table: &'static str,
        key: Columns<'_>,
        values: Columns<'_>,
    ) -> Result<bool> {
        let mut terms = Vec::from_iter(
            names(&[key, values]).zip(1..).map(|(name, n)| format!("{name} = ${n}")),
        );
        let set = terms.split_off(names(&[key]).count()).join(", ");
        let sql = format!("UPDATE {table} SET {set} WHERE {}", terms.join(" AND "));
        self.write(sql, &[key, values]).await
    }

    /// Closes the connection in good order, which lets SQLite fold its log into the store.
    pub async fn close(self) {
        match self.driver {
            Driver::Sqlite(connection) => connection.close().await,
            // A connection that cannot say goodbye is closed all the same.
            Driver::Postgres(connection) => drop(connection.close().await),
            Driver::Closed => {}
        }
    }

    async fn write(&mut self, sql: String, columns: &[Columns<'_>]) -> Result<bool> {
        let params = flatten(columns.iter().copied().flatten().map(|&(_, value)| value));
        Ok(self.run(Sql::built(sql).cached(), Some(params)).await?.changed == 1)
    }

    /// Runs a statement, or without `params` a script.
    async fn run(&mut self, sql: Sql, params: Option<Vec<Param>>) -> Result<Output> {
        let running = async {
            match &mut self.driver {
                Driver::Sqlite(connection) => connection.run(sql, params).await,
                Driver::Postgres(connection) => {
                    Box::pin(postgres::run(connection, sql, params)).await
                }
                Driver::Closed => Err(Error::Database(anyhow::anyhow!("the connection is closed"))),
            }
        };
        match self.deadline {
            Some(deadline) => timeout_at(deadline, running).await?,
            None => running.await,
        }
    }
}

/// Ends `query` with the condition that `id` is one of `ids`, which must be written as numbers. SQL allows no empty
/// list, so it also gets -1, which is no row's id.
pub fn among(query: &str, ids: &[impl ToString]) -> Sql {
    let list = join(ids.iter().map(ToString::to_string).chain(["-1".to_owned()]));
    Sql::built(format!("{query} id IN ({list})"))
}

/// The placeholders of `count` parameters, from the one with the number `first` on.
pub fn placeholders(first: usize, count: usize) -> String {
    join((first..first + count).map(|number| format!("${number}")))
}

pub fn join(parts: impl Iterator<Item = impl ToString>) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(", ")
}

fn insertion(table: &str, columns: &[Columns<'_>]) -> String {
    let values = placeholders(1, names(columns).count());
    format!("INSERT INTO {table} ({}) VALUES ({values})", join(names(columns)))
}

fn names(columns: &[Columns<'_>]) -> std::vec::IntoIter<&'static str> {
    Vec::from_iter(columns.iter().copied().flatten().flat_map(|(names, _)| names.split(", ")))
        .into_iter()
}

fn flatten<'a>(values: impl Iterator<Item = &'a dyn Bind>) -> Vec<Param> {
    let mut params = Vec::new();
    values.for_each(|value| value.bind(&mut params));
    params
}

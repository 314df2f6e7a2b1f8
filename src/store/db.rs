//! A connection to either kind of database, and a transaction on one.
//!
//! sqlx's own `AnyConnection` can be made only from a URL, which leaves no way to drop a start-up
//! parameter that PgBouncer refuses. This one runs the same `Any` statements on the same drivers.

use std::ops::{Deref, DerefMut};

use futures_util::future::{self, BoxFuture};
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::{
    Any, Connection, Either, Execute, Executor, PgConnection, SqlSafeStr, SqlStr, SqliteConnection,
};
use sqlx_core::any::AnyConnectionBackend;

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// A connection. A statement that runs on one commits by itself.
#[derive(Debug)]
pub enum Db {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Db {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Begins a transaction with `statement`, which is `BEGIN` and whatever must come with it.
    pub async fn begin(&mut self, statement: impl SqlSafeStr) -> sqlx::Result<Transaction<'_>> {
        self.driver().begin(Some(statement.into_sql_str())).await?;
        Ok(Transaction(self))
    }

    pub async fn ping(&mut self) -> sqlx::Result<()> {
        self.driver().ping().await
    }

    pub async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => Connection::close(connection).await,
            Self::Postgres(connection) => Connection::close(connection).await,
        }
    }

    fn driver(&mut self) -> &mut dyn AnyConnectionBackend {
        match self {
            Self::Sqlite(connection) => connection,
            Self::Postgres(connection) => connection,
        }
    }
}

impl<'c> Executor<'c> for &'c mut Db {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let is_cached = query.persistent();
        match query.take_arguments() {
            Ok(arguments) => self.driver().fetch_many(query.sql(), is_cached, arguments),
            Err(error) => stream::iter([Err(sqlx::Error::Encode(error))]).boxed(),
        }
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        let is_cached = query.persistent();
        match query.take_arguments() {
            Ok(arguments) => self.driver().fetch_optional(query.sql(), is_cached, arguments),
            Err(error) => future::err(sqlx::Error::Encode(error)).boxed(),
        }
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &[AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.driver().prepare_with(sql, parameters)
    }
}

/// A transaction, which is rolled back if it is dropped.
pub struct Transaction<'c>(&'c mut Db);

impl Transaction<'_> {
    pub async fn commit(self) -> sqlx::Result<()> {
        self.0.driver().commit().await
    }

    pub async fn rollback(self) -> sqlx::Result<()> {
        self.0.driver().rollback().await
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        let driver = self.0.driver();
        if driver.is_in_transaction() {
            driver.start_rollback();
        }
    }
}

impl Deref for Transaction<'_> {
    type Target = Db;

    fn deref(&self) -> &Db {
        self.0
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Db {
        self.0
    }
}

//! The driver for PostgreSQL, and whether its connection needs TLS.

use std::env;
use std::net::IpAddr;

use anyhow::ensure;
use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::postgres::{PgConnectOptions, PgRow, PgSslMode};
use sqlx::{AssertSqlSafe, Column, Either, Executor, PgConnection, Row as _};
use url::Url;

use super::Result;
use super::db::{Output, Sql};
use super::params::Param;
use super::row::Row;

/// Runs a statement, or without `params` a script.
pub async fn run(
    connection: &mut PgConnection,
    sql: Sql,
    params: Option<Vec<Param>>,
) -> Result<Output> {
    let text = AssertSqlSafe(sql.text.into_owned());
    let mut output = Output::default();
    let Some(params) = params else { return Ok(connection.execute(text).await.map(|_| output)?) };
    let query = sqlx::query(text).persistent(sql.is_cached);
    let query = params.into_iter().fold(query, |query, param| match param {
        Param::Integer(number) => query.bind(number),
        Param::Text(text) => query.bind(text),
    });
    let mut results = connection.fetch_many(query);
    while let Some(result) = results.try_next().await? {
        match result {
            Either::Left(done) => output.changed += done.rows_affected(),
            Either::Right(row) => {
                let read_names = || row.columns().iter().map(|it| it.name().to_owned()).collect();
                let names =
                    output.rows.first().map_or_else(read_names, |first| first.names.clone());
                let values =
                    (0..row.len()).map(|index| value(&row, index)).collect::<Result<_>>()?;
                output.rows.push(Row { names, values });
            }
        }
    }
    Ok(output)
}

fn value(row: &PgRow, index: usize) -> Result<Value> {
    Ok(match row.column(index).type_info().to_string().as_str() {
        "INT8" => row.try_get::<Option<i64>, _>(index)?.into(),
        "INT4" => row.try_get::<Option<i32>, _>(index)?.into(),
        _ => row.try_get::<Option<String>, _>(index)?.into(),
    })
}

/// Reads a server's address. One on another host needs TLS with a verified certificate, unless the
/// address or `PGSSLMODE` names a mode.
pub fn options(url: &str) -> anyhow::Result<PgConnectOptions> {
    let mode = env::var("PGSSLMODE").ok().filter(|mode| !mode.is_empty());
    // sqlx would take a misspelt mode for one that checks nothing.
    ensure!(
        mode.as_ref().is_none_or(|mode| mode.parse::<PgSslMode>().is_ok()),
        "PGSSLMODE must be verify-full, verify-ca, require, prefer, allow or disable"
    );
    let options: PgConnectOptions = url.parse()?;
    let url = Url::parse(url)?;
    let parameter =
        |name: &str| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into());
    let names_mode = mode.or(parameter("sslmode")).or(parameter("ssl-mode")).is_some();
    let address = parameter("hostaddr").or(env::var("PGHOSTADDR").ok());
    let is_local = options.get_socket().is_some()
        || is_this_host(address.as_deref().unwrap_or(options.get_host()));
    Ok(if names_mode || is_local { options } else { options.ssl_mode(PgSslMode::VerifyFull) })
}

fn is_this_host(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_server_on_this_host_or_a_named_mode_goes_unverified() {
        let is_verified = |rest: &str| {
            let options = options(&format!("postgres://ttt@{rest}")).unwrap();
            matches!(options.get_ssl_mode(), PgSslMode::VerifyFull)
        };
        for rest in [
            "db.example.org/ttt",
            "postgres/ttt",
            "192.0.2.7:6432/ttt",
            "localhost/ttt?host=db",
            "localhost/ttt?hostaddr=192.0.2.7",
        ] {
            assert!(is_verified(rest), "{rest}");
        }
        for rest in [
            "localhost/ttt",
            "127.0.0.1/ttt",
            "[::1]/ttt",
            "%2Frun%2Fpostgresql/ttt",
            "db/ttt?host=/run/postgresql",
            "db/ttt?sslmode=disable",
            "db/ttt?ssl-mode=require",
        ] {
            assert!(!is_verified(rest), "{rest}");
        }
    }
}

//! Loading a backup into an empty store of either kind.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Executor, Row};
use tokio::task::spawn_blocking;

use super::connection::Connector;
use super::db::{Db, Query, Transaction};
use super::doctor::check_integrity;
use super::error::OpenError;
use super::location::Location;
use super::lock::Locks;
use super::schema::{self, Contents, TABLES};
use super::work_folder::WorkFolder;
use super::{advice, checksum, prepare};

/// The tables that have rows as soon as a bot has run. A store with no others counts as empty.
const BOOKKEEPING: [&str; 3] = ["uptime", "read_positions", "health_checks"];
/// SQLite finds each parameter by a linear search, so longer statements would load more slowly.
const ROWS_PER_INSERT: usize = 32;

/// How many of a backup's rows have been loaded.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub loaded: u64,
    pub total: u64,
}

/// Loads a backup of any released format in one transaction, and returns its number of rows.
pub async fn restore(
    mut backup: impl Read + Send + 'static,
    location: &Location,
    report: impl FnMut(Progress),
) -> Result<u64> {
    // An older backup must be migrated, so all work is on a copy.
    let folder = WorkFolder::new_in(&env::temp_dir());
    let folder = folder.context("Cannot make a temporary folder. Set TMPDIR")?;
    let no_room = "Cannot copy the backup. Check that TMPDIR has room for it";
    let (mut file, path) = folder.create_file().context(no_room)?;
    // A pipe may stall, and must not hold the thread that hears signals.
    let copied = spawn_blocking(move || io::copy(&mut backup, &mut file).map(|_| file)).await?;
    let opened = open_backup(copied.context(no_room)?, &path).await;
    let (mut source, total) = opened.map_err(|error| explain_backup(&error))?;

    let loaded = load(&mut source, total, location, report).await;
    // The copy is about to be deleted, however it closes.
    let _ = source.close().await;
    loaded.map_err(|error| anyhow!("{} Nothing was restored.", location.explain(&error)))
}

/// Checks all of a backup's copy and migrates it. It returns a connection, and the number of rows.
async fn open_backup(file: File, path: &Path) -> Result<(Db, u64), OpenError> {
    checksum::check(&file)?;
    drop(file);
    let mut db = Connector::new(&Location::File(path.into()))?.connect().await?;
    check_integrity(&mut db).await?;
    let Contents::Store(_) = schema::contents(&mut db).await? else {
        return Err(OpenError::Foreign);
    };
    schema::migrate(&mut db).await?;
    if db.fetch_optional("PRAGMA foreign_key_check").await?.is_some() {
        return Err(OpenError::Damaged("it has a row whose game or tournament is missing".into()));
    }
    let mut total = 0;
    for table in TABLES {
        total += check_table(&mut db, table).await?;
    }
    Ok((db, total))
}

/// Reads every value of a table, and returns its number of rows.
async fn check_table(source: &mut Db, table: &str) -> Result<u64, OpenError> {
    let columns = Columns::of(source, table).await?;
    let count =
        async |count: u64, row: AnyRow| columns.bind(sqlx::query(""), &row).map(|_| count + 1);
    let counted = columns.select(table).fetch(source).try_fold(0, count).await;
    counted
        .map_err(|error| OpenError::Damaged(format!("its table {table} cannot be read: {error}")))
}

fn explain_backup(error: &OpenError) -> anyhow::Error {
    let fix = match (error, error.advice()) {
        (OpenError::NewerFormat { .. }, _) => "Upgrade ttt.",
        (OpenError::Database(_) | OpenError::Io(_), Some(advice)) if advice != advice::DAMAGED => {
            advice
        }
        _ => "Name a whole file that `ttt backup` made.",
    };
    anyhow!("Cannot use the backup: {error}. {fix} Nothing was restored.")
}

async fn load(
    source: &mut Db,
    total: u64,
    location: &Location,
    mut report: impl FnMut(Progress),
) -> Result<u64, OpenError> {
    let mut progress = Progress { loaded: 0, total };
    let (connector, _locked) = prepare(location).await?;
    let mut target = connector.connect_to_write().await?;
    if !target.is_postgres() {
        target.execute("PRAGMA synchronous = FULL").await?;
    }
    schema::migrate(&mut target).await?;
    let mut tx = Locks::everything().begin(&mut target).await?;
    make_room(&mut tx).await?;
    for table in TABLES {
        let advance = |rows| {
            progress.loaded += rows;
            report(progress);
        };
        copy_table(source, &mut tx, table, advance).await?;
    }
    if tx.is_postgres() {
        // Without statistics, the planner would take these tables for empty for a while.
        tx.execute(AssertSqlSafe(format!("ANALYZE {}", TABLES.join(", ")))).await?;
    }
    tx.commit().await?;
    // The rows are safe by now, whether or not the connection says goodbye.
    let _ = target.close().await;
    Ok(progress.loaded)
}

/// Checks that the store is empty, and clears its bookkeeping, which the backup brings along.
async fn make_room(tx: &mut Transaction<'_>) -> Result<(), OpenError> {
    for table in TABLES {
        if BOOKKEEPING.contains(&table) {
            tx.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
        } else if count_rows(tx, table).await? > 0 {
            return Err(OpenError::NotEmpty);
        }
    }
    Ok(())
}

async fn count_rows(db: &mut Db, table: &str) -> sqlx::Result<u64> {
    let sql = AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
    Ok(sqlx::query_scalar::<_, i64>(sql).fetch_one(db).await?.unsigned_abs())
}

async fn copy_table(
    source: &mut Db,
    tx: &mut Transaction<'_>,
    table: &str,
    mut advance: impl FnMut(u64),
) -> Result<(), OpenError> {
    let columns = Columns::of(source, table).await?;
    let mut batches = columns.select(table).fetch(source).try_chunks(ROWS_PER_INSERT);
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        advance(insert(tx, table, &columns, &rows).await?);
    }
    Ok(())
}

/// The columns of a table. Every one holds either text or an integer.
struct Columns {
    /// Their names, quoted and parted by commas.
    names: String,
    is_text: Vec<bool>,
}

impl Columns {
    async fn of(source: &mut Db, table: &str) -> Result<Self, OpenError> {
        let sql = "SELECT name, type FROM pragma_table_info($1)";
        let columns: Vec<(String, String)> =
            sqlx::query_as(sql).bind(table).fetch_all(source).await?;
        let quote = |(name, _): &(String, String)| -> Result<String> {
            let is_plain = name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
            ensure!(is_plain, "the backup's table {table} has a column that ttt did not make");
            Ok(format!("\"{name}\""))
        };
        Ok(Self {
            names: columns.iter().map(quote).collect::<Result<Vec<_>>>()?.join(", "),
            is_text: columns.iter().map(|(_, kind)| kind == "TEXT").collect(),
        })
    }

    fn select(&self, table: &str) -> Query {
        sqlx::query(AssertSqlSafe(format!("SELECT {} FROM {table}", self.names)))
    }

    /// Binds the values of `row` as the next parameters of `query`.
    fn bind(&self, query: Query, row: &AnyRow) -> sqlx::Result<Query> {
        self.is_text.iter().enumerate().try_fold(query, |query, (column, is_text)| {
            Ok(match is_text {
                true => query.bind(row.try_get::<Option<String>, _>(column)?),
                false => query.bind(row.try_get::<Option<i64>, _>(column)?),
            })
        })
    }
}

async fn insert(db: &mut Db, table: &str, columns: &Columns, rows: &[AnyRow]) -> sqlx::Result<u64> {
    let width = columns.is_text.len();
    let placeholders = |row: usize| {
        let numbers = (1..=width).map(|column| format!("${}", row * width + column));
        format!("({})", numbers.collect::<Vec<_>>().join(", "))
    };
    let values = (0..rows.len()).map(placeholders).collect::<Vec<_>>().join(", ");
    let sql = format!("INSERT INTO {table} ({}) VALUES {values}", columns.names);
    let query = sqlx::query(AssertSqlSafe(sql));
    let query = rows.iter().try_fold(query, |query, row| columns.bind(query, row))?;
    Ok(query.execute(db).await?.rows_affected())
}

//! Loading a backup into an empty store of either kind.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use tokio::task::spawn_blocking;

use super::connection::Connector;
use super::db::{Sql, join, placeholders};
use super::doctor::check_integrity;
use super::params::Param;
use super::row::Row;
use super::schema::{self, TABLES};
use super::work_folder::WorkFolder;
use super::{Contents, Db, Location, Locks, OpenError, advice, checksum, prepare};

/// The tables that have rows as soon as a bot has run. A store with no others counts as empty.
const BOOKKEEPING: [&str; 3] = ["uptime", "read_positions", "health_checks"];
/// SQLite finds each parameter by a linear search, so longer statements would load more slowly.
const ROWS_PER_INSERT: usize = 32;
const ROWS_PER_READ: usize = 32 * ROWS_PER_INSERT;

/// How many of a backup's rows have been loaded.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub loaded: u64,
    pub total: u64,
}

/// Loads a backup of any released format in one transaction, and returns its number of rows. Unless it
/// `replaces` what the store holds, that must be nothing.
pub async fn restore(
    mut backup: impl Read + Send + 'static,
    location: &Location,
    replaces: bool,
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

    let loaded = load(&mut source, total, location, replaces, report).await;
    source.close().await;
    loaded.map_err(|error| anyhow!("{} Nothing was restored.", location.explain(&error)))
}

/// Checks all of a backup's copy and migrates it. It returns a connection, and the number of rows.
async fn open_backup(file: File, path: &Path) -> Result<(Db, u64), OpenError> {
    checksum::check(&file)?;
    drop(file);
    let connector = Connector::new(&Location::File(path.into()))?;
    let mut db = connector.connect().await?;
    check_integrity(&mut db).await?;
    let Contents::Store(_) = schema::contents(&mut db).await? else {
        return Err(OpenError::Foreign);
    };
    schema::migrate(&connector).await?;
    if db.exists("PRAGMA foreign_key_check", &[]).await? {
        return Err(OpenError::Damaged("it has a row whose game or tournament is missing".into()));
    }
    let mut total = 0;
    for table in TABLES {
        total += check_table(&mut db, table).await?;
    }
    Ok((db, total))
}

/// Reads every value of a table, and returns its number of rows.
async fn check_table(source: &mut Db, table: &'static str) -> Result<u64, OpenError> {
    let mut reader = TableReader::new(source, table).await?;
    let damaged = |error| OpenError::Damaged(format!("its table {table} cannot be read: {error}"));
    let mut count = 0;
    while let rows @ [_, ..] = reader.next_rows(source).await.map_err(damaged)?.as_slice() {
        count += rows.len() as u64;
    }
    Ok(count)
}

fn explain_backup(error: &OpenError) -> anyhow::Error {
    let fix = match (error, error.advice()) {
        (OpenError::NewerFormat { .. }, _) => "Upgrade ttt.",
        (OpenError::Other(_) | OpenError::Io(_), Some(advice)) if advice != advice::DAMAGED => {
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
    replaces: bool,
    mut report: impl FnMut(Progress),
) -> Result<u64, OpenError> {
    let mut progress = Progress { loaded: 0, total };
    let (connector, _locked) = prepare(location).await?;
    let mut target = connector.connect_to_write().await?;
    if !target.is_postgres() {
        target.script("PRAGMA synchronous = FULL").await?;
    }
    schema::migrate(&connector).await?;
    Locks::everything().take(&mut target).await?;
    make_room(&mut target, replaces).await?;
    for table in TABLES {
        let mut reader = TableReader::new(source, table).await?;
        while let rows @ [_, ..] = reader.next_rows(source).await?.as_slice() {
            for rows in rows.chunks(ROWS_PER_INSERT) {
                progress.loaded +=
                    target.execute(reader.insertion(rows.len()), &[&rows.concat()]).await?;
                report(progress);
            }
        }
    }
    if target.is_postgres() {
        // Without statistics, the planner would take these tables for empty for a while.
        target.script(Sql::built(format!("ANALYZE {}", TABLES.join(", ")))).await?;
    }
    target.script("COMMIT").await?;
    target.close().await;
    Ok(progress.loaded)
}

/// Empties the store, or checks that it has nothing but bookkeeping, which the backup brings along.
async fn make_room(target: &mut Db, replaces: bool) -> Result<(), OpenError> {
    for table in TABLES.into_iter().rev() {
        if replaces || BOOKKEEPING.contains(&table) {
            target.script(Sql::built(format!("DELETE FROM {table}"))).await?;
        } else if !target
            .rows(Sql::built(format!("SELECT 1 FROM {table} LIMIT 1")), &[])
            .await?
            .is_empty()
        {
            return Err(OpenError::NotEmpty);
        }
    }
    Ok(())
}

/// Reads a table of the backup, part by part.
struct TableReader {
    table: &'static str,
    columns: Vec<ColumnInfo>,
    last_row: i64,
}

/// A column, which holds either text or integers.
#[derive(Deserialize)]
struct ColumnInfo {
    name: String,
    r#type: String,
}

impl TableReader {
    async fn new(source: &mut Db, table: &'static str) -> Result<Self, OpenError> {
        let columns: Vec<ColumnInfo> =
            source.all("SELECT name, type FROM pragma_table_info($1)", &[&table]).await?;
        let is_plain = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_');
        if !columns.iter().all(|column| column.name.chars().all(is_plain)) {
            return Err(
                anyhow!("the backup's table {table} has a column that ttt did not make").into()
            );
        }
        Ok(Self { table, columns, last_row: i64::MIN })
    }

    /// The values of the next rows. There are none at the end.
    async fn next_rows(&mut self, source: &mut Db) -> Result<Vec<Vec<Param>>, OpenError> {
        let sql = format!(
            "SELECT {}, rowid FROM {} WHERE rowid > $1 ORDER BY rowid LIMIT {ROWS_PER_READ}",
            self.names(),
            self.table
        );
        let rows = source.rows(Sql::built(sql), &[&self.last_row]).await?;
        if let Some(last) = rows.last() {
            self.last_row = last.get(self.columns.len())?;
        }
        let values = |row: &Row| -> super::Result<Vec<Param>> {
            let value = |(index, column): (usize, &ColumnInfo)| match column.r#type.as_str() {
                "TEXT" => row.get(index).map(Param::Text),
                _ => row.get(index).map(Param::Integer),
            };
            self.columns.iter().enumerate().map(value).collect()
        };
        Ok(rows.iter().map(values).collect::<super::Result<_>>()?)
    }

    fn insertion(&self, rows: usize) -> Sql {
        let width = self.columns.len();
        let values =
            join((0..rows).map(|row| format!("({})", placeholders(1 + row * width, width))));
        Sql::built(format!("INSERT INTO {} ({}) VALUES {values}", self.table, self.names()))
            .cached()
    }

    fn names(&self) -> String {
        join(self.columns.iter().map(|column| format!("\"{}\"", column.name)))
    }
}

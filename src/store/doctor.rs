//! The store's part of `ttt doctor`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::connection::{Connector, check_writable};
use super::db::Sql;
use super::{Contents, Db, Location, OpenError, game, schema};

type Result<T> = std::result::Result<T, OpenError>;

/// Says whether the store can be used, and writes nothing to it.
pub async fn examine(location: &Location) -> anyhow::Result<String> {
    let examined = match location.file().filter(|file| !file.exists()) {
        Some(file) => check_can_be_made(&file)
            .map(|()| format!("There is no store yet, and {location} can be made.")),
        None => {
            check_store(location).await.map(|()| format!("Games can be written to {location}."))
        }
    };
    examined.map_err(|error| location.explain(&error))
}

fn check_can_be_made(file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder =
        file.ancestors().skip(1).find(|folder| folder.exists()).context("no such folder")?;
    let mut probe = tempfile::tempfile_in(folder)?;
    // A full disk may still have room for an empty file.
    Ok(probe.write_all(&[0; 1 << 16])?)
}

async fn check_store(location: &Location) -> Result<()> {
    if let Some(file) = location.file() {
        File::options().append(true).open(&file)?;
        check_can_be_made(&file)?;
    }
    let connector = Connector::new(location)?.read_only();
    // As when the bot starts, two connections are used. That shows up a pooler which shares one.
    connector.read_contents().await?;
    let mut db = connector.connect().await?;
    let contents = schema::contents(&mut db).await?;
    check_integrity(&mut db).await?;
    let is_current = contents == Contents::Store(schema::LATEST);
    if db.is_postgres() {
        // This is rolled back. It only tries the right to write, or to make the tables of a migration.
        db.script("BEGIN").await?;
        if is_current {
            check_writable(&mut db).await?;
        } else {
            db.script("CREATE TABLE ttt_doctor (id BIGINT)").await?;
        }
        db.script("ROLLBACK").await?;
    } else if contents == Contents::OtherTables {
        return Err(OpenError::Foreign);
    }
    if is_current {
        check_readable(&mut db).await?;
    }
    db.close().await;
    Ok(())
}

/// Has SQLite read its whole file. PostgreSQL has no such check built in.
pub async fn check_integrity(db: &mut Db) -> Result<()> {
    if db.is_postgres() {
        return Ok(());
    }
    let verdict: String = db.value("PRAGMA integrity_check(1)", &[]).await?.unwrap_or_default();
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(OpenError::Damaged(fault.unwrap_or_default().into())),
    }
}

/// Reads every table, and every game that somebody may still press a button of.
async fn check_readable(db: &mut Db) -> Result<()> {
    for table in schema::TABLES {
        db.rows(Sql::built(format!("SELECT COUNT(*) FROM {table}")), &[]).await?;
    }
    match game::count_unreadable(db).await? {
        0 => Ok(()),
        count => Err(OpenError::UnreadableGames(count)),
    }
}

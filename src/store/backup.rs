//! Copying a SQLite store while it is in use.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::advice;
use super::connection::Connector;
use super::location::Location;

/// Copies a SQLite store as it was at one moment, while a bot may go on writing to it. `target`
/// appears only once it is whole.
pub async fn back_up(location: &Location, target: &Path) -> Result<()> {
    let Some(source) = location.file() else {
        bail!("DATABASE_URL: only a SQLite store can be copied here. For PostgreSQL use pg_dump.");
    };
    ensure!(
        source.is_file(),
        "There is no store at {}. Set TTT_DATA_DIR or DATABASE_URL as the bot has it.",
        source.display()
    );
    ensure!(target != "-", "A backup cannot go to standard output. Name a file.");
    ensure!(!target.exists(), "{} exists already. Name a new file.", target.display());

    let mut partial = std::path::absolute(target)?.into_os_string();
    partial.push(format!(".partial-{}", std::process::id()));
    let partial = PathBuf::from(partial);
    let copied = copy(location, &partial).await.and_then(|()| Ok(fs::rename(&partial, target)?));
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
    }
    copied.map_err(|error| {
        let advice = error.downcast_ref().and_then(advice::for_database).unwrap_or_default();
        anyhow!("Cannot write {}: {error}. {advice}", target.display())
    })
}

async fn copy(location: &Location, target: &Path) -> Result<()> {
    let file = File::create_new(target)?;
    let mut source = Connector::new(location, false)?.connect().await?;
    let name = target.to_str().context("the path is not Unicode")?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut source).await?;
    source.close().await?;
    Ok(file.sync_all()?)
}

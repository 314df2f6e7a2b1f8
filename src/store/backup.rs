//! Copying a SQLite store while it is in use.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempPath;
use tokio::task::spawn_blocking;

use super::connection::Connector;
use super::work_folder::WorkFolder;
use super::{Error, Location, advice, checksum};
use crate::util::private;

/// Copies a SQLite store as it was at one moment, while a bot may go on writing to it. `target`
/// appears only once it is whole, and nothing stays behind if this fails or is dropped.
pub async fn back_up(location: &Location, target: &Path) -> Result<()> {
    let Some(source) = location.file() else {
        bail!("DATABASE_URL: only a SQLite store can be copied here. For PostgreSQL use pg_dump.");
    };
    ensure!(
        source.is_file(),
        "There is no store at {}. Set TTT_DATA_DIR or DATABASE_URL as the bot has it.",
        source.display()
    );
    ensure!(!target.exists(), "{} exists already. Name a new file.", target.display());

    copy(location, target).await.map_err(|error| {
        let error = match error.downcast() {
            Ok(Error::Database(cause)) | Err(cause) => cause,
            Ok(other) => other.into(),
        };
        let advice = advice::for_error(&error).unwrap_or_default();
        anyhow!("Cannot write {}: {error}. {advice}", target.display())
    })
}

/// Writes a whole backup to `output`, by way of a temporary file.
pub async fn send_backup(
    location: &Location,
    mut output: impl Write + Send + 'static,
) -> Result<()> {
    let folder = WorkFolder::new_in(&env::temp_dir())
        .context("Cannot make a temporary folder. Set TMPDIR")?;
    let path = folder.file();
    back_up(location, &path).await?;
    // A pipe may stall, and must not hold the thread that hears signals.
    let sent = spawn_blocking(move || {
        io::copy(&mut File::open(path)?, &mut output).and_then(|_| output.flush())
    });
    // A reader that has stopped early has no backup, so here a closed pipe is a failure.
    sent.await?.map_err(|error| anyhow!("Cannot write all of the backup: {error}."))
}

async fn copy(location: &Location, target: &Path) -> Result<()> {
    let target = std::path::absolute(target)?;
    let folder = target.parent().context("it is in no folder")?;
    let work = WorkFolder::new_in(folder)?;
    let (file, path) = work.create_file()?;
    let mut source = Connector::new(location)?.read_only().connect().await?;
    let name = path.to_str().context("the path is not Unicode")?;
    source.execute("VACUUM INTO $1", &[&name]).await?;
    source.close().await;
    checksum::add(&file)?;
    file.sync_all()?;
    TempPath::try_from_path(path)?.persist_noclobber(&target)?;
    Ok(private::sync_folder(folder)?)
}

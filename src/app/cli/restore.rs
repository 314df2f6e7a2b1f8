//! `ttt restore`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::signals;
use super::stdout::{remark, say};
use super::values::is_stdio;
use crate::app::config::Config;
use crate::store::{self, Progress};

/// Progress is reported after each tenth of the rows.
const STEPS: u64 = 10;

pub async fn run(file: &Path, replaces: bool) -> Result<()> {
    let location = Config::load()?.certain_store()?;
    let backup = open(file)?;
    let stop = signals::stop_token()?;
    let mut reported = 0;
    let report = |Progress { loaded, total }| {
        let step = loaded * STEPS / total.max(1);
        if step > reported {
            reported = step;
            remark(&format!("Loaded {loaded} of {total} rows."));
        }
    };
    remark(&format!("Checking the backup, and loading it into {location}."));
    let restored =
        stop.run_until_cancelled(store::restore(backup, &location, replaces, report)).await;
    let rows = restored.context("Stopped before the end. Nothing was restored.")??;
    say(&format!("Restored {rows} rows. You can start the bot now."))
}

fn open(file: &Path) -> Result<Box<dyn Read + Send>> {
    if is_stdio(file) {
        ensure!(!io::stdin().is_terminal(), "Name the backup, or send it in with < FILE.");
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!file.is_dir(), "{} is a folder. Name a file that `ttt backup` made.", file.display());
    let log = store::with_suffix(file, "-wal");
    ensure!(
        !fs::metadata(&log).is_ok_and(|log| log.len() > 0),
        "{} is a store whose latest moves are in {}. Copy it with `ttt backup`, and restore the copy.",
        file.display(),
        log.display()
    );
    Ok(Box::new(File::open(file).with_context(|| format!("Cannot read {}", file.display()))?))
}

//! `ttt backup`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::signals;
use super::stdout::{remark, say};
use super::values::is_stdio;
use crate::app::config::Config;
use crate::store;

const STOPPED: &str = "Stopped before the end. No backup was made.";

pub async fn run(file: &Path) -> Result<()> {
    let location = Config::load()?.certain_store()?;
    let stop = signals::stop_token()?;
    if !is_stdio(file) {
        stop.run_until_cancelled(store::back_up(&location, file)).await.context(STOPPED)??;
        return say(&format!("Copied {location} to {}.", file.display()));
    }
    ensure!(!io::stdout().is_terminal(), "Name a file, or send the backup on with > FILE.");
    stop.run_until_cancelled(store::send_backup(&location, io::stdout()))
        .await
        .context(STOPPED)??;
    remark(&format!("Copied {location} to standard output."));
    Ok(())
}

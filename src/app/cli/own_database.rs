//! Keeps the commands that need no setting away from another program's database.

use anyhow::Result;

use super::stdout::remark;
use crate::app::config::{Config, Topic};
use crate::store::{Contents, Location, OpenError, Store};

/// Checks the configuration, and takes `DATABASE_URL` out of it unless that is meant for this program.
pub async fn checked(mut config: Config) -> Result<Config> {
    if config.has_saved_database_url {
        // Many other programs have that variable, and take databases that this one does not.
        config.problems.retain(|problem| problem.topic != Topic::Database);
    }
    let mut config = super::start_logging(config.checked()?);
    if let Some(database) = &config.database
        && !is_ours(database, &config).await
    {
        remark("No store of ttt was found at DATABASE_URL, so that database is left alone.");
        config.database = None;
    }
    Ok(config)
}

/// Whether `database` is meant for this program. The working folder may be another project's, whose
/// `.env` names a database that has no tables yet.
async fn is_ours(database: &Location, config: &Config) -> bool {
    match Store::contents(database).await {
        Ok(Contents::Store(_)) | Err(OpenError::NewerFormat { .. }) => true,
        Ok(Contents::OtherTables) | Err(OpenError::Foreign) => false,
        Ok(Contents::Nothing) | Err(_) => !config.has_saved_database_url,
    }
}

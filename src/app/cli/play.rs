//! `ttt play`.

use anyhow::Result;

use super::stdout::remark;
use super::{signals, start_logging};
use crate::app::config::{Config, Topic};
use crate::chat::Chat;
use crate::frontend::terminal::{self, Greeting};
use crate::service::{Options, RateLimit};
use crate::store::{Contents, Location, OpenError, Store};

pub async fn run(mut config: Config, greeting: Greeting) -> Result<()> {
    if config.has_saved_database_url {
        // Many other programs have that variable, and take databases that this one does not.
        config.problems.retain(|problem| problem.topic != Topic::Database);
    }
    let config = start_logging(config.checked()?);
    let stop = signals::stop_token()?;
    let Some(store) = stop.run_until_cancelled(open_store(&config)).await else { return Ok(()) };
    // Nobody waits for a player at the keyboard, so there is no clock.
    let options = Options { turn_timeout: None, ..config.service_options(RateLimit::Off) };
    let chat = Chat::new(store?, options, config.rewordings.phrasebook());
    let result = terminal::run(&chat, greeting, &stop).await;
    chat.service.close().await;
    result
}

/// Opens the store that is configured. With none, or one that is in use, the games stay in memory.
async fn open_store(config: &Config) -> Result<Store> {
    let mut location = config.database.clone();
    if let Some(database) = &location
        && !is_ours(database, config).await
    {
        remark("No store of ttt was found at DATABASE_URL, so that database is left alone.");
        location = None;
    }
    let location = location.or(config.data_folder.clone().map(Location::Folder));
    let location = &location.unwrap_or(Location::Memory);
    match Store::try_open(location).await {
        Err(OpenError::InUse) => {
            remark(&format!("Another ttt is using {location}, so these games are not kept."));
            Store::open(&Location::Memory).await
        }
        opened => opened.map_err(|error| location.explain(&error)),
    }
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

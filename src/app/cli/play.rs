//! `ttt play`.

use anyhow::{Context, Result};

use super::stdout::remark;
use super::{own_database, signals, values};
use crate::app::config::Config;
use crate::chat::Chat;
use crate::frontend::terminal::{self, Greeting};
use crate::model::Difficulty;
use crate::rules::Variant;
use crate::service::{self, RateLimit};
use crate::store::{Location, OpenError, Store};

#[derive(Default, clap::Args)]
pub struct Options {
    /// The game to start, such as gomoku or 7x7:4 [default: go on with the last one, or else classic]
    #[arg(value_parser = values::variant)]
    variant: Option<Variant>,
    /// From 1 to 10, or easy, medium, hard, expert or auto
    #[arg(long, value_parser = difficulty)]
    level: Option<Difficulty>,
}

fn difficulty(name: &str) -> Result<Difficulty> {
    Difficulty::named(&name.trim().to_lowercase())
        .context("the levels are 1 to 10, easy, medium, hard, expert and auto")
}

pub async fn run(config: Config, greeting: Greeting, chosen: &Options) -> Result<()> {
    let stop = signals::stop_token()?;
    let Some(opened) = stop.run_until_cancelled(open_store(config)).await else { return Ok(()) };
    let (config, store) = opened?;
    // Nobody waits for a player at the keyboard, so there is no clock, and nobody serves the web board.
    let options = service::Options {
        turn_timeout: None,
        web_url: None,
        ..config.service_options(RateLimit::Off)
    };
    let chat = Chat::new(store, options, config.rewordings.phrasebook());
    let result = terminal::run(&chat, greeting, (chosen.variant, chosen.level), &stop).await;
    chat.service.close().await;
    result
}

/// Opens the store that is configured. With none, or one that is in use, the games stay in memory.
async fn open_store(config: Config) -> Result<(Config, Store)> {
    let config = own_database::checked(config).await?;
    let location = config.database.clone().or(config.data_folder.clone().map(Location::Folder));
    let location = &location.unwrap_or(Location::Memory);
    let store = match Store::try_open(location).await {
        Err(OpenError::InUse) => {
            remark(&format!("Another ttt is using {location}, so these games are not kept."));
            Store::open(&Location::Memory).await?
        }
        opened => opened.map_err(|error| location.explain(&error))?,
    };
    Ok((config, store))
}

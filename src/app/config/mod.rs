//! The host's configuration, from the environment and `.env`.

mod env_file;
#[cfg_attr(not(feature = "matrix"), path = "no_matrix.rs")]
mod matrix;
mod reader;
mod rewordings;
mod values;
mod variables;
mod web;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use reader::Topic;
pub use values::think_time;

use crate::engine::Variety;
use crate::frontend::discord::{self, Token};
use crate::frontend::web::Site;
use crate::model::Timestamp;
use crate::service::{self, RateLimit, Thinking};
use crate::store::Location;
use reader::{Problem, Reader};
use rewordings::Rewordings;
use variables::{Unknown, Variables};

const DEFAULT_DATA_DIR: &str = "data";
const DEFAULT_THINK_TIME: Duration = Duration::from_millis(300);
const DEFAULT_TURN_TIMEOUT: Duration = Duration::from_mins(15);

#[derive(Debug)]
pub struct Config {
    /// The Discord account, if a token is set.
    pub discord: Option<discord::Account>,
    /// The Matrix account, if one is set.
    pub matrix: Option<matrix::Account>,
    /// The database, if the host has named one.
    pub database: Option<Location>,
    /// Whether `DATABASE_URL` comes from `.env`, and not from the environment.
    pub has_saved_database_url: bool,
    /// The folder for the bot's files, if the host has named one.
    pub data_folder: Option<PathBuf>,
    /// The turn timeout, which is `None` if it is off.
    pub turn_timeout: Option<Duration>,
    pub thinking: Thinking,
    pub rewordings: Rewordings,
    pub http_address: Option<SocketAddr>,
    pub web: Site,
    pub log_filter: Option<String>,
    /// Variables that look like settings and are not.
    pub unknown: Vec<Unknown>,
    /// The bad values. The default stands in for each.
    pub problems: Vec<Problem>,
}

impl Config {
    /// Reads the configuration, and fails on any bad value.
    pub fn load() -> Result<Self> {
        Self::inspect()?.checked()
    }

    /// Reads the configuration, and puts the variables of `.env` into the environment, where libraries
    /// look for theirs. So it must be called before any other thread starts.
    pub fn inspect() -> Result<Self> {
        let saved = Variables::of_file()?;
        let has_saved_database_url = saved.contains("DATABASE_URL");
        saved.export()?;
        Ok(Self { has_saved_database_url, ..Self::read(Variables::of_environment()) })
    }

    /// Fails on any bad value.
    pub fn checked(self) -> Result<Self> {
        let problems: Vec<&str> = self.problems.iter().map(|it| it.text.as_str()).collect();
        ensure!(problems.is_empty(), "{}", problems.join("\n"));
        Ok(self)
    }

    /// A sentence for each thing that the host has set up, and that is ignored.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let misnamed = variables::misnamed_file().map(|name| {
            format!("The file {name} is not read. Rename it to .env, with nothing before or after.")
        });
        let unknown = self.unknown.iter().map(|Unknown { name, meant }| match meant {
            Some(meant) => {
                format!("{name} is not a setting of this version. Did you mean {meant}?")
            }
            None => format!(
                "{name} is not a setting of this version. Check its spelling, or remove it."
            ),
        });
        misnamed.into_iter().chain(self.rewordings.flaws.iter().cloned()).chain(unknown)
    }

    pub fn has_account(&self) -> bool {
        self.discord.is_some() || self.matrix.is_some()
    }

    pub fn store(&self) -> Location {
        let folder = self.data_folder.clone().unwrap_or(DEFAULT_DATA_DIR.into());
        self.database.clone().unwrap_or(Location::Folder(folder))
    }

    /// The store, unless it is only the default because a setting is misspelt.
    pub fn certain_store(&self) -> Result<Location> {
        for Unknown { name, meant } in &self.unknown {
            if let Some(meant @ ("TTT_DATA_DIR" | "DATABASE_URL" | "DATABASE_URL_FILE")) =
                meant.as_deref()
                && self.database.is_none()
                && self.data_folder.is_none()
            {
                bail!(
                    "{name} is not a setting, so nothing was done. Rename it to {meant}, or name the store as well."
                );
            }
        }
        Ok(self.store())
    }

    pub fn service_options(&self, rate_limit: RateLimit) -> service::Options {
        service::Options {
            turn_timeout: self.turn_timeout,
            thinking: self.thinking,
            rate_limit,
            time: Arc::new(Timestamp::now),
            web_url: self.web.url.clone(),
        }
    }

    fn read(variables: Variables) -> Self {
        let mut reader = Reader { variables, problems: Vec::new(), topic: Topic::Account };
        let token = reader.secret("DISCORD_TOKEN", values::token);
        let api_url = reader.value("DISCORD_API_URL", values::api_url);
        let shards = reader.value("DISCORD_SHARDS", values::shards).flatten();
        // A bad proxy address must never mean Discord's own.
        let token = if reader.problems.is_empty() { token } else { None };
        let discord =
            token.map(|token| discord::Account { token: Token::new(&token), api_url, shards });
        let folder = reader.value("TTT_DATA_DIR", values::path);
        let matrix = matrix::read(&mut reader, folder.clone().unwrap_or(DEFAULT_DATA_DIR.into()));

        reader.topic = Topic::Other;
        let turn_timeout = reader.value("TTT_TURN_TIMEOUT", values::turn_timeout);
        let thinking = Thinking {
            time: reader.value("TTT_THINK_TIME", values::think_time).unwrap_or(DEFAULT_THINK_TIME),
            variety: reader.value("TTT_VARIETY", values::variety).unwrap_or(Variety::On),
        };

        reader.topic = Topic::Database;
        let database = reader.secret("DATABASE_URL", values::database);

        reader.topic = Topic::Other;
        let http_address = reader.value("TTT_HTTP_ADDR", values::http_address).flatten();
        Self {
            discord,
            matrix,
            database,
            has_saved_database_url: false,
            data_folder: folder,
            turn_timeout: turn_timeout.unwrap_or(Some(DEFAULT_TURN_TIMEOUT)),
            thinking,
            rewordings: reader.rewordings().unwrap_or_default(),
            http_address,
            web: web::read(&mut reader, http_address),
            log_filter: reader.value("RUST_LOG", values::log_filter),
            unknown: reader.variables.unknown(),
            problems: reader.problems,
        }
    }
}

#[cfg(test)]
mod tests;

//! The program's settings.

mod env_file;
#[cfg_attr(not(feature = "matrix"), path = "no_matrix.rs")]
mod matrix;
mod rewordings;
mod values;
mod variables;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};

pub use values::think_time;

use crate::discord::{self, Token};
use crate::engine::Variety;
use crate::game::Clock;
use crate::service::Thinking;
use crate::store::Location;
use rewordings::Rewordings;
use values::Parsed;
use variables::Variables;

const DEFAULT_DATA_DIR: &str = "data";
const DEFAULT_THINK_TIME: Duration = Duration::from_millis(300);
const DEFAULT_TURN_TIMEOUT: Duration = Duration::from_mins(15);

#[derive(Debug)]
pub struct Config {
    /// `None` without a token.
    pub discord: Option<discord::Settings>,
    /// `None` without an account.
    pub matrix: Option<matrix::Settings>,
    /// `None` unless the host has named one.
    pub chosen_store: Option<Location>,
    pub clock: Clock,
    pub thinking: Thinking,
    pub rewordings: Rewordings,
    pub http_address: Option<SocketAddr>,
    pub log_filter: Option<String>,
    /// Variables that look like settings and are not.
    pub unknown: Vec<String>,
    /// One sentence for each bad value, with its variable and the fix. The default stands in for it.
    pub problems: Vec<String>,
}

impl Config {
    /// Fails on any bad value.
    pub fn load() -> Result<Self> {
        let config = Self::inspect()?;
        ensure!(config.problems.is_empty(), "{}", config.problems.join("\n"));
        Ok(config)
    }

    pub fn inspect() -> Result<Self> {
        Variables::load().map(Self::read)
    }

    pub fn has_account(&self) -> bool {
        self.discord.is_some() || self.matrix.is_some()
    }

    pub fn store(&self) -> Location {
        self.chosen_store.clone().unwrap_or_else(|| Location::Folder(DEFAULT_DATA_DIR.into()))
    }

    fn read(variables: Variables) -> Self {
        let mut reader = Reader { variables, problems: Vec::new() };
        let token = reader.secret("DISCORD_TOKEN", values::token);
        let api_url = reader.value("DISCORD_API_URL", values::api_url);
        let shards = reader.value("DISCORD_SHARDS", values::shards).flatten();
        // A bad proxy address must never mean Discord's own.
        let token = token.filter(|_| reader.problems.is_empty());
        let folder = reader.value("TTT_DATA_DIR", values::path);
        let matrix = matrix::read(&mut reader, folder.clone().unwrap_or(DEFAULT_DATA_DIR.into()));
        let folder = folder.map(Location::Folder);
        let turn_timeout = reader.value("TTT_TURN_TIMEOUT", values::turn_timeout);
        let thinking = Thinking {
            time: reader.value("TTT_THINK_TIME", values::think_time).unwrap_or(DEFAULT_THINK_TIME),
            variety: reader.value("TTT_VARIETY", values::variety).unwrap_or(Variety::On),
        };
        Self {
            discord: token.map(|token| discord::Settings {
                token: Token::new(&token),
                api_url,
                shards,
            }),
            matrix,
            chosen_store: reader.secret("DATABASE_URL", values::database).or(folder),
            clock: Clock { turn_timeout: turn_timeout.unwrap_or(Some(DEFAULT_TURN_TIMEOUT)) },
            thinking,
            rewordings: reader.rewordings().unwrap_or_default(),
            http_address: reader.value("TTT_HTTP_ADDR", values::http_address).flatten(),
            log_filter: reader.value("RUST_LOG", values::log_filter),
            unknown: reader.variables.unread(),
            problems: reader.problems,
        }
    }
}

struct Reader {
    variables: Variables,
    problems: Vec<String>,
}

impl Reader {
    fn value<T>(&mut self, name: &str, parse: fn(&str) -> Parsed<T>) -> Option<T> {
        let text = self.variables.take(name)?;
        self.check(name, parse(&text))
    }

    fn secret<T>(&mut self, name: &str, parse: fn(&str) -> Parsed<T>) -> Option<T> {
        let found = self.variables.take_secret(name);
        let text = found.map_err(|problem| self.problems.push(problem.to_string())).ok()??;
        self.check(name, parse(&text))
    }

    fn rewordings(&mut self) -> Option<Rewordings> {
        let found = Rewordings::read(&self.value("TTT_LOCALES_DIR", values::path)?);
        found.map_err(|problem| self.problems.push(problem.to_string())).ok()
    }

    fn check<T>(&mut self, name: &str, parsed: Parsed<T>) -> Option<T> {
        parsed.map_err(|fix| self.problems.push(format!("{name} {fix}"))).ok()
    }
}

#[cfg(test)]
mod tests;

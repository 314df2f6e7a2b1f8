//! `ttt serve`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::signals;
use crate::config::Config;
use crate::discord::Discord;
use crate::monitor::Monitor;
use crate::service::{Pace, Service};
use crate::store::Store;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn run(config: Config) -> Result<()> {
    let location = config.store();
    let settings = config.discord.context(
        "No chat account is set up. Set DISCORD_TOKEN (or DISCORD_TOKEN_FILE) in the environment \
         or in .env, or use `ttt play` for a game in the terminal.",
    )?;
    let stop = signals::stop_token()?;
    let Some(store) = stop.run_until_cancelled(Store::open(&location)).await else { return Ok(()) };
    let service = Arc::new(Service::new(store?, config.clock, config.thinking, Pace::Limited));
    service.adopt_timeout().await?;

    let discord = Discord::new(settings, Arc::clone(&service), reqwest::Client::builder())?;
    if let Some(address) = config.http_address {
        let discord = discord.clone();
        Monitor::new(Arc::clone(&service), move || discord.is_connected()).listen(address).await?;
    }
    tracing::info!("ttt {} keeps its games in {location}", env!("CARGO_PKG_VERSION"));
    let result = discord.serve(&stop).await;
    let _ = tokio::time::timeout(CLOSE_TIMEOUT, service.store.close()).await;
    result
}

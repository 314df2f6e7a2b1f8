//! `ttt serve`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::panic::catch_panic;
use anyhow::{Result, ensure};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;

use super::signals;
use crate::config::Config;
use crate::discord::Discord;
use crate::monitor::{Check, Monitor};
use crate::service::{Pace, Service};
use crate::store::Store;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub async fn run(config: Config) -> Result<()> {
    ensure!(
        config.has_account(),
        "No chat account is set up. Set DISCORD_TOKEN (or DISCORD_TOKEN_FILE), or MATRIX_HOMESERVER, \
         MATRIX_USER and MATRIX_PASSWORD, in the environment or in .env. Or use `ttt play` for a \
         game in the terminal."
    );
    let (location, stop) = (config.store(), &signals::stop_token()?);
    let Some(store) = stop.run_until_cancelled(Store::open(&location)).await else { return Ok(()) };
    let service = Service::new(store?, config.clock, config.thinking, Pace::Limited);
    let service = Arc::new(service.speaking(config.rewordings.phrasebook()));
    service.adopt_timeout().await?;

    let mut front_ends = FrontEnds::default();
    if let Some(settings) = config.discord {
        let discord = Discord::new(settings, Arc::clone(&service), reqwest::Client::builder())?;
        let watched = discord.clone();
        let trouble = move || (!watched.is_connected()).then_some("the gateway is not connected");
        front_ends.add("Discord", trouble, async move { discord.serve(stop).await });
    }
    #[cfg(feature = "matrix")]
    if let Some(settings) = config.matrix {
        let matrix = crate::matrix::Matrix::new(settings, Arc::clone(&service));
        let watched = matrix.clone();
        let trouble = move || (!watched.is_connected()).then_some("Matrix is not connected");
        front_ends.add("Matrix", trouble, async move { matrix.serve(stop).await });
    }
    if let Some(address) = config.http_address {
        Monitor::new(Arc::clone(&service), front_ends.checks).listen(address).await?;
    }
    tracing::info!("ttt {} keeps its games in {location}", env!("CARGO_PKG_VERSION"));
    let result = outlive_each_other(front_ends.running).await;
    let _ = tokio::time::timeout(CLOSE_TIMEOUT, service.store.close()).await;
    result
}

type Running<'a> = FuturesUnordered<LocalBoxFuture<'a, Result<()>>>;

#[derive(Default)]
struct FrontEnds<'a> {
    running: Running<'a>,
    checks: Vec<Check>,
}

impl<'a> FrontEnds<'a> {
    fn add(
        &mut self,
        name: &'static str,
        trouble: impl Fn() -> Option<&'static str> + Send + Sync + 'static,
        serve: impl Future<Output = Result<()>> + 'a,
    ) {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failed = Arc::clone(&has_failed);
        self.checks.push(Box::new(move || match has_failed.load(Ordering::Relaxed) {
            true => Some(format!("{name} has stopped; the log says why")),
            false => trouble().map(String::from),
        }));
        self.running.push(Box::pin(async move {
            let result = catch_panic(name, serve).await.flatten();
            result.inspect_err(|_| failed.store(true, Ordering::Relaxed))
        }));
    }
}

/// A fault ends the program only if no other front end is left.
async fn outlive_each_other(mut running: Running<'_>) -> Result<()> {
    while let Some(result) = running.next().await {
        match result {
            last if running.is_empty() => return last,
            Err(error) => tracing::error!("{error:#} The other front end plays on."),
            Ok(()) => {}
        }
    }
    Ok(())
}

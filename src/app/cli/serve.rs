//! `ttt serve`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::{LocalBoxFuture, OptionFuture, join};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{signals, web};
use crate::app::config::Config;
use crate::app::monitor::{Check, Monitor};
use crate::chat::{Chat, FrontEnd};
use crate::frontend::discord::Discord;
use crate::frontend::web::Web;
use crate::service::{RateLimit, Service};
use crate::store::Store;
use crate::util::panic::catch_panic;

const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const RETURN_MEMORY_EVERY: Duration = Duration::from_secs(2);

pub async fn run(config: Config) -> Result<()> {
    ensure!(
        config.has_account(),
        "No chat account is set up. Set DISCORD_TOKEN (or DISCORD_TOKEN_FILE), or MATRIX_HOMESERVER, \
         MATRIX_USER and MATRIX_PASSWORD, in the environment or in .env. Or use `ttt play` for a \
         game in the terminal."
    );
    let location = config.store();
    let stop = signals::stop_token()?;
    let Some(store) = stop.run_until_cancelled(Store::open(&location)).await else { return Ok(()) };
    let options = config.service_options(RateLimit::PerPlayer);
    let chat = Arc::new(Chat::new(store?, options, config.rewordings.phrasebook()));

    let mut front_ends = FrontEnds::new(&chat, &stop);
    if let Some(account) = config.discord {
        front_ends.add(Discord::new(account, Arc::clone(&chat), reqwest::Client::builder())?);
    }
    #[cfg(feature = "matrix")]
    {
        // These series are there even without an account, so that a build always has the same ones.
        let metrics = crate::frontend::matrix::MatrixMetrics::register(&chat.service.metrics);
        if let Some(account) = config.matrix {
            front_ends.add(crate::frontend::matrix::Matrix::new(
                account,
                Arc::clone(&chat),
                metrics,
            ));
        }
    }
    if let Some(address) = config.http_address {
        Monitor { service: Arc::clone(&chat.service), checks: front_ends.checks }
            .listen(address)
            .await?;
    }
    tracing::info!("ttt {} keeps its games in {location}", env!("CARGO_PKG_VERSION"));
    let mut board = None;
    if let Some(url) = &config.web.url {
        let listener = web::listen(&config.web).await?;
        tracing::info!("The web board is at {url} and listens on {}", listener.local_addr()?);
        let web = Web::new(Arc::clone(&chat.service), config.rewordings.phrasebook(), config.web);
        board = Some(web.run(listener, &stop));
    }
    // The web board ends with the last chat, so that a supervisor sees the fault.
    let chats = run_until_last_ends(front_ends.running).inspect(|_| stop.cancel());
    with_housekeeping(&chat.service, join(chats, OptionFuture::from(board))).await.0
}

/// Runs the service's own jobs for as long as `serving` takes, and then closes the store.
pub async fn with_housekeeping<T>(service: &Arc<Service>, serving: impl Future<Output = T>) -> T {
    tokio::task::spawn_local(return_memory());
    let running = Arc::clone(service);
    let housekeeping = tokio::task::spawn_local(async move { running.run().await });
    let result = serving.await;
    housekeeping.abort();
    let _ = timeout(CLOSE_TIMEOUT, service.close()).await;
    result
}

/// Gives free memory back to the system. The allocator does that by itself only while it is busy.
async fn return_memory() {
    loop {
        sleep(RETURN_MEMORY_EVERY).await;
        mimalloc::collect(true);
    }
}

type Running<'a> = FuturesUnordered<LocalBoxFuture<'a, Result<()>>>;

/// The front ends of this process, each with its health check.
struct FrontEnds<'a> {
    chat: &'a Chat,
    stop: &'a CancellationToken,
    running: Running<'a>,
    checks: Vec<Check>,
}

impl<'a> FrontEnds<'a> {
    fn new(chat: &'a Chat, stop: &'a CancellationToken) -> Self {
        Self { chat, stop, running: Running::new(), checks: Vec::new() }
    }

    fn add<F: FrontEnd + 'static>(&mut self, front_end: F) {
        let has_failed = Arc::new(AtomicBool::new(false));
        let (checked, trouble) = (Arc::clone(&has_failed), front_end.health_check());
        self.checks.push(Box::new(move || {
            let failure =
                checked.load(Relaxed).then(|| format!("{} has stopped; the log says why", F::NAME));
            failure.or_else(|| trouble().map(String::from))
        }));
        let Self { chat, stop, .. } = *self;
        self.running.push(Box::pin(async move {
            let result = catch_panic(F::NAME, chat.host(&front_end, stop)).await.flatten();
            has_failed.store(result.is_err(), Relaxed);
            result
        }));
    }
}

/// Runs the front ends. A fault ends the program only if no other front end is left.
async fn run_until_last_ends(mut running: Running<'_>) -> Result<()> {
    while let Some(result) = running.next().await {
        match result {
            last if running.is_empty() => return last,
            Err(error) => tracing::error!("{error:#} The other front end plays on."),
            Ok(()) => {}
        }
    }
    Ok(())
}

//! The Discord front end. serenity's types stay in this folder.

mod api;
mod backoff;
mod button_id;
mod delivery;
mod gateway;
mod inbox;
mod interaction;
mod message;
mod notices;
mod portal;
mod registration;
mod responder;
mod rest;
mod rest_error;
mod settings;
mod startup;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use gateway::tap_layer;
pub use portal::examine;
pub use settings::{Settings, ShardRange, Token};

use crate::game::Platform;
use crate::service::Service;
use crate::store::Shard;
use crate::view::Words;
use gateway::{Gateway, Link};
use inbox::Seen;
use rest::Rest;

/// How long answers under way get to finish. Docker allows ten seconds in all.
const GRACE: Duration = Duration::from_secs(6);

fn platform() -> Platform {
    Platform("discord".into())
}

/// A handle; clones share everything.
#[derive(Clone)]
pub struct Discord(Arc<Shared>);

pub struct Shared {
    service: Arc<Service>,
    rest: Rest,
    words: Words,
    seen: Seen,
    tasks: TaskTracker,
    /// One for each shard of this process, once their number is known.
    links: OnceLock<Vec<Arc<Link>>>,
}

impl Deref for Discord {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Discord {
    pub fn new(
        settings: Settings,
        service: Arc<Service>,
        client: reqwest::ClientBuilder,
    ) -> Result<Self> {
        Ok(Self(Arc::new(Shared {
            service,
            rest: Rest::new(settings, client)?,
            words: Words::english()?,
            seen: Seen::default(),
            tasks: TaskTracker::new(),
            links: OnceLock::new(),
        })))
    }

    /// Whether every shard of this process is hearing from Discord.
    pub fn is_connected(&self) -> bool {
        self.links.get().is_some_and(|links| links.iter().all(|link| link.is_up()))
    }

    /// How many serenity is keeping.
    pub async fn rate_limit_buckets(&self) -> usize {
        self.rest.buckets().await
    }

    /// Runs until `stop` or a fault that cannot heal, then finishes the answers under way.
    pub async fn serve(&self, stop: &CancellationToken) -> Result<()> {
        let result = self.run(stop).await;
        self.tasks.close();
        if timeout(GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!("Stopping with {} answers unfinished", self.tasks.len());
        }
        result.inspect(|()| tracing::info!("Stopped"))
    }

    async fn run(&self, stop: &CancellationToken) -> Result<()> {
        let Some(introduced) = stop.run_until_cancelled(self.introduce()).await else {
            return Ok(());
        };
        let (application, advice) = introduced?;
        let ShardRange { ours, count } =
            self.rest.settings().shards.clone().unwrap_or_else(|| ShardRange::all(advice.shards));
        let link = |index: u32| Arc::new(Link::new(Shard { platform: platform(), index, count }));
        let links = self.links.get_or_init(|| ours.map(link).collect());

        let (outbox, notices) = mpsc::channel(notices::OUTBOX);
        self.tasks.spawn(self.clone().send_notices(notices));
        let gateway = Gateway::new(self.clone(), advice.session_start_limit.max_concurrency);
        let shards = try_join_all(links.iter().map(|link| gateway.keep_connected(link, stop)));
        tokio::select! {
            ended = shards => ended.map(drop),
            Err(error) = self.register(application.id) => Err(error),
            () = self.sweep(links, outbox) => Ok(()),
        }
    }
}

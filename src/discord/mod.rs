//! The Discord front end. serenity's types stay in this folder.

mod aftermath;
mod api;
mod button_id;
mod composer;
mod delivery;
mod gateway;
mod inbox;
mod interaction;
mod markdown;
mod membership;
mod message;
mod notices;
mod origin;
mod portal;
mod registration;
mod responder;
mod rest;
mod rest_error;
mod settings;
mod standing;
mod startup;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::sync::{Mutex, Semaphore, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use gateway::tap_layer;
pub use portal::examine;
pub use settings::{Settings, ShardRange, Token};

use crate::game::Platform;
use crate::service::{Service, Shard};
use gateway::{Gateway, Link};
use inbox::Seen;
use membership::Membership;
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
    seen: Seen,
    drawing: Semaphore,
    /// Answers under way.
    tasks: TaskTracker,
    /// What follows answers, and the sweeper's notices.
    chores: TaskTracker,
    memberships: mpsc::Sender<Membership>,
    unrecorded: Mutex<mpsc::Receiver<Membership>>,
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
        let (memberships, unrecorded) = mpsc::channel(membership::MAX_WAITING);
        Ok(Self(Arc::new(Shared {
            service,
            rest: Rest::new(settings, client)?,
            seen: Seen::default(),
            drawing: Semaphore::new(composer::MAX_DRAWING),
            tasks: TaskTracker::new(),
            chores: TaskTracker::new(),
            memberships,
            unrecorded: Mutex::new(unrecorded),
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
        let finished = async {
            for tracker in [&self.tasks, &self.chores] {
                tracker.close();
                tracker.wait().await;
            }
        };
        if timeout(GRACE, finished).await.is_err() {
            tracing::warn!(
                "Stopping with {} messages unsent",
                self.tasks.len() + self.chores.len()
            );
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
        self.chores.spawn(self.clone().send_notices(notices));
        let gateway =
            Gateway::new(self.clone(), links.len(), advice.session_start_limit.max_concurrency);
        let shards = try_join_all(links.iter().map(|link| gateway.keep_connected(link, stop)));
        let mut unrecorded = self.unrecorded.lock().await;
        tokio::select! {
            ended = shards => ended.map(drop),
            Err(error) = self.register(&application) => Err(error),
            () = self.record_memberships(&mut unrecorded) => Ok(()),
            () = self.sweep(links, outbox) => Ok(()),
        }
    }
}

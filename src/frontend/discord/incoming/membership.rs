//! Tells the service which servers the bot is in, so that the data of those it has left can go.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::GuildId;
use tokio::sync::mpsc;

use crate::frontend::discord::fields::{RawEvent, Unreadable};
use crate::model::{Community, Platform, Shard};
use crate::service::metrics::Fault;
use crate::service::{Error, Service};
use crate::util::retry::{Attempts, retry};
use crate::util::sync::lock;

/// The most changes that wait to be stored. That is a few shards' worth, since each announces all
/// of its servers when it connects. One that is dropped is made up for at the next connection.
const MAX_WAITING: usize = 8192;
const FIRST_RETRY: Duration = Duration::from_secs(1);

enum Change {
    /// The list of every server of a shard, those in an outage too.
    All(Box<(Shard, HashSet<GuildId>)>),
    Joined(GuildId),
    Left(GuildId),
}

/// The end of the queue that the gateway writes to.
#[derive(Clone)]
pub struct Memberships {
    service: Arc<Service>,
    sender: mpsc::Sender<Change>,
    /// The servers that the bot is in, for each shard that has listed them.
    servers: Arc<Mutex<HashMap<Shard, HashSet<GuildId>>>>,
}

/// The end of the queue that stores the changes.
pub struct Recorder {
    service: Arc<Service>,
    receiver: mpsc::Receiver<Change>,
}

pub fn queue(service: Arc<Service>) -> (Memberships, Recorder) {
    let (sender, receiver) = mpsc::channel(MAX_WAITING);
    let memberships =
        Memberships { service: Arc::clone(&service), sender, servers: Arc::default() };
    (memberships, Recorder { service, receiver })
}

impl Memberships {
    /// Queues whatever `event` says of the servers that the bot is in.
    pub fn observe(&self, event: &RawEvent, shard: Shard) {
        let change = match change_in(event, shard) {
            Ok(Some(change)) => change,
            Ok(None) => return,
            Err(unreadable) => return tracing::warn!("{unreadable}"),
        };
        self.apply(&change, shard);
        if self.sender.try_send(change).is_err() {
            self.service.metrics.failed(Fault::Dropped);
        }
    }

    /// Whether the bot is known to be no member of a server of `shard`.
    pub fn lacks(&self, shard: Shard, server: GuildId) -> bool {
        lock(&self.servers).get(&shard).is_some_and(|servers| !servers.contains(&server))
    }

    fn apply(&self, change: &Change, shard: Shard) {
        let mut by_shard = lock(&self.servers);
        match (change, by_shard.get_mut(&shard)) {
            (Change::All(all), _) => drop(by_shard.insert(shard, all.1.clone())),
            (Change::Joined(id), Some(servers)) => drop(servers.insert(*id)),
            (Change::Left(id), Some(servers)) => drop(servers.remove(id)),
            (_, None) => {}
        }
    }
}

impl Recorder {
    /// Stores the changes in order, trying each until the database has taken it.
    pub async fn run(mut self) {
        while let Some(change) = self.receiver.recv().await {
            let store =
                async || self.store(&change).await.map_err(|error| self.service.report(error));
            let for_ever = |(): &(), attempts: Attempts| Some(attempts.backoff);
            let _ = retry(FIRST_RETRY, store, for_ever).await;
        }
    }

    async fn store(&self, change: &Change) -> Result<(), Error> {
        let (service, platform) = (&self.service, Platform::Discord);
        match change {
            Change::All(all) => {
                let present = all.1.iter().map(GuildId::to_string).collect();
                service.refresh_communities(all.0, &present).await
            }
            Change::Joined(id) => {
                service.joined_community(Community { platform, id: &id.to_string() }).await
            }
            Change::Left(id) => {
                service.left_community(Community { platform, id: &id.to_string() }).await
            }
        }
    }
}

fn change_in(event: &RawEvent, shard: Shard) -> Result<Option<Change>, Unreadable> {
    let fields = event.fields();
    Ok(match event.name.as_str() {
        "READY" if !fields.has("guilds") => return Err(fields.unreadable("guilds")),
        "READY" => {
            let servers = fields.items("guilds")?;
            let ids =
                servers.iter().map(|server| fields.required::<GuildId>(&format!("{server}.id")));
            Some(Change::All(Box::new((shard, ids.collect::<Result<_, _>>()?))))
        }
        "GUILD_CREATE" => Some(Change::Joined(fields.required("id")?)),
        // A server that is `unavailable` is only having an outage.
        "GUILD_DELETE" if fields.nullable("unavailable")? != Some(true) => {
            Some(Change::Left(fields.required("id")?))
        }
        _ => None,
    })
}

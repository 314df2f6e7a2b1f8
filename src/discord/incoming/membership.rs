//! Tells the service which servers the bot is in, so that the data of those it has left can go.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Event, GuildId};
use tokio::sync::mpsc;

use crate::metrics::Fault;
use crate::place::{Community, Shard};
use crate::player::Platform;
use crate::retry::{Attempts, retry};
use crate::service::{Error, Service};

/// The most changes that wait to be stored. That is a few shards' worth, since each announces all
/// of its servers when it connects. One that is dropped is made up for at the next connection.
const MAX_WAITING: usize = 8192;
const FIRST_RETRY: Duration = Duration::from_secs(1);

enum Change {
    /// The list of every server of a shard, those in an outage too.
    All(Box<(Shard, HashSet<String>)>),
    Joined(GuildId),
    Left(GuildId),
}

/// The end of the queue that the gateway writes to.
#[derive(Clone)]
pub struct Memberships {
    service: Arc<Service>,
    sender: mpsc::Sender<Change>,
}

/// The end of the queue that stores the changes.
pub struct Recorder {
    service: Arc<Service>,
    receiver: mpsc::Receiver<Change>,
}

pub fn queue(service: Arc<Service>) -> (Memberships, Recorder) {
    let (sender, receiver) = mpsc::channel(MAX_WAITING);
    (Memberships { service: Arc::clone(&service), sender }, Recorder { service, receiver })
}

impl Memberships {
    /// Queues whatever `event` says of the servers that the bot is in.
    pub fn observe(&self, event: &Event, shard: Shard) {
        if let Some(change) = change_in(event, shard)
            && self.sender.try_send(change).is_err()
        {
            self.service.metrics().failed(Fault::Dropped);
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
        let communities = self.service.communities();
        let platform = Platform::Discord;
        match change {
            Change::All(all) => communities.refresh(all.0, &all.1).await,
            Change::Joined(id) => {
                communities.joined(Community { platform, id: &id.to_string() }).await
            }
            Change::Left(id) => communities.left(Community { platform, id: &id.to_string() }).await,
        }
    }
}

fn change_in(event: &Event, shard: Shard) -> Option<Change> {
    match event {
        Event::Ready(event) => {
            let servers = event.ready.guilds.iter().map(|guild| guild.id.to_string());
            Some(Change::All(Box::new((shard, servers.collect()))))
        }
        Event::GuildCreate(event) => Some(Change::Joined(event.guild.id)),
        // serenity could not parse the server, but the bot is in it all the same.
        Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
            Some(Change::Joined(event.value["id"].as_str()?.parse().ok()?))
        }
        // A server that is `unavailable` is only having an outage.
        Event::GuildDelete(event) if !event.guild.unavailable => Some(Change::Left(event.guild.id)),
        _ => None,
    }
}

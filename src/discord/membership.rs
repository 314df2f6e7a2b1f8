//! Tells the service which servers the bot is in, so that the data of those it has left can go.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{Event, GuildId};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::{Discord, platform};
use crate::game::Place;
use crate::metrics::Fault;
use crate::retry::Backoff;
use crate::service::Shard;

/// A few shards' worth, since each announces all of its servers when it connects. One that is
/// dropped is made up for by that shard's next connection.
pub const MAX_WAITING: usize = 8192;

pub enum Membership {
    /// Every server of a shard, those in an outage too.
    All(Box<(Shard, HashSet<String>)>),
    Added(GuildId),
    Removed(GuildId),
}

impl Membership {
    pub fn of(event: &Event, shard: &Shard) -> Option<Self> {
        match event {
            Event::Ready(event) => {
                let servers = event.ready.guilds.iter().map(|guild| guild.id.to_string());
                Some(Self::All(Box::new((shard.clone(), servers.collect()))))
            }
            Event::GuildCreate(event) => Some(Self::Added(event.guild.id)),
            // serenity could not parse the server, but the bot is in it all the same.
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                Some(Self::Added(event.value["id"].as_str()?.parse().ok()?))
            }
            // With `unavailable`, it is only an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Some(Self::Removed(event.guild.id))
            }
            _ => None,
        }
    }
}

impl Discord {
    pub(super) fn note(&self, membership: Membership) {
        if self.memberships.try_send(membership).is_err() {
            self.service.metrics.failed(Fault::Dropped);
        }
    }

    /// In order, and each until the database has taken it.
    pub(super) async fn record_memberships(&self, waiting: &mut mpsc::Receiver<Membership>) {
        while let Some(membership) = waiting.recv().await {
            let mut backoff = Backoff::new(Duration::from_secs(1));
            while let Err(error) = self.record(&membership).await {
                self.service.report(&error);
                sleep(backoff.next_wait()).await;
            }
        }
    }

    async fn record(&self, membership: &Membership) -> Result<()> {
        let place =
            |guild: &GuildId| Place::new(platform(), Some(guild.to_string()), String::new());
        match membership {
            Membership::All(all) => self.service.present_in(&all.0, &all.1).await,
            Membership::Added(guild) => self.service.added_to(&place(guild)).await,
            Membership::Removed(guild) => self.service.removed_from(&place(guild)).await,
        }
    }
}

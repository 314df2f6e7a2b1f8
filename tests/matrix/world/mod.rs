//! A real Synapse, and people on it, for tests and benchmarks.

// Each user of this module needs only part of it.
#![allow(dead_code, unused_imports)]

mod account;
mod chat;
#[cfg_attr(not(feature = "matrix"), path = "no_keys.rs")]
mod keys;
mod relay;
mod synapse;

pub use account::{Account, PASSWORD};
pub use chat::{Chat, Posted};
pub use keys::Keys;
pub use relay::{Relay, Treatment};
pub use synapse::{OwnSynapse, Synapse};

use crate::support::Bot;

/// The bot on an account of its own, which its homeserver does not limit, and one person.
pub struct Table {
    pub synapse: Synapse,
    pub bot: Bot,
    pub me: Account,
    pub ann: Account,
}

impl Table {
    pub async fn new(settings: &[(&str, &str)]) -> Self {
        let mut table = Self::unstarted(Synapse::shared(), settings).await;
        table.start().await;
        table
    }

    pub async fn unstarted(synapse: Synapse, settings: &[(&str, &str)]) -> Self {
        let me = synapse.account("bot").await;
        let ann = synapse.account("ann").await;
        let bot = settings.iter().fold(me.bot(), |bot, (name, value)| bot.set(name, value));
        Self { synapse, bot, me, ann }
    }

    /// With the bot reaching its homeserver through a relay.
    pub async fn relayed(settings: &[(&str, &str)]) -> (Self, Relay) {
        let relay = Relay::to(&Synapse::shared()).await;
        (Self::new(&[settings, &[("MATRIX_HOMESERVER", &relay.url)]].concat()).await, relay)
    }

    pub async fn start(&mut self) {
        self.bot.spawn();
        self.bot.logs("Matrix is connected").await;
    }

    /// A room of Ann's that the bot has joined and greeted.
    pub async fn room(&self) -> Chat {
        let mut chat = self.ann.create_room(&self.me, None).await;
        chat.next().await.says("I play tic-tac-toe");
        chat
    }

    pub async fn encrypted_room(&self, keys: &Keys) -> Chat {
        let mut chat = self.ann.create_room(&self.me, Some(keys)).await;
        chat.next().await.says("I play tic-tac-toe");
        chat
    }
}

//! A real Synapse, and people on it, for tests and benchmarks.

// Each user of this module needs only part of it.
#![allow(dead_code, unused_imports)]

mod account;
mod chat;
#[cfg_attr(not(feature = "matrix"), path = "no_keys.rs")]
mod keys;
mod relay;
mod synapse;

use serde_json::json;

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
        let bot = me.bot().set_all(settings);
        Self { synapse, bot, me, ann }
    }

    /// With the bot reaching its homeserver through a relay.
    pub async fn relayed(settings: &[(&str, &str)]) -> (Self, Relay) {
        let relay = Relay::to(&Synapse::shared()).await;
        (Self::new(&[settings, &[("MATRIX_HOMESERVER", &relay.url)]].concat()).await, relay)
    }

    /// Starts the bot with its web board at a public address.
    pub async fn with_web() -> Self {
        let mut table = Self::unstarted(Synapse::shared(), &[]).await;
        table.bot = table.bot.with_web();
        table.start().await;
        table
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

    /// Has `person` accept the bot's invitation to a direct chat. All that it reads there must be encrypted.
    pub async fn join_direct_chat(&self, person: &Account, keys: &Keys) -> Chat {
        let chat = Chat::new(person, &person.invitations().await[0], &self.me.id, Some(keys));
        chat.act("join", json!({})).await;
        chat
    }

    pub async fn encrypted_room(&self, keys: &Keys) -> Chat {
        let mut chat = self.ann.create_room(&self.me, Some(keys)).await;
        chat.next().await.says("I play tic-tac-toe");
        chat
    }
}

//! The Discord front end. serenity's types stay in this folder.
//!
//! Imports point down this list:
//!
//! - [`application`] checks the application and registers its commands.
//! - [`gateway`] keeps each shard connected.
//! - [`incoming`] turns events into requests.
//! - [`outgoing`] answers requests and delivers jobs.
//! - [`roles`] checks and gives a champion's role.
//! - [`permissions`] works out what the bot and other members may do.
//! - [`portal`] knows the application's settings in the developer portal.
//! - [`rest`] makes the calls.
//! - [`message`] turns a view into a message.

mod account;
mod application;
mod button_id;
mod fields;
mod gateway;
mod incoming;
mod interaction;
mod message;
mod outgoing;
mod permissions;
mod portal;
mod rest;
mod roles;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use tokio_util::sync::CancellationToken;

pub use account::{Account, ShardRange, Token};
pub use application::{TrialChannel, examine, try_channel};
pub use gateway::tap_layer;

use crate::chat::{BoardPost, Chat, FrontEnd, Post, SHUTDOWN_GRACE};
use crate::model::{MessageId, Platform, Posted, Shard, UserId};
use crate::service::job::{Availability, Connection};
use crate::service::{DeliveryError, Membership};
use crate::store::delivery::Receipt;
use application::startup;
use gateway::{Gateway, ShardStatus};
use incoming::inbox::Inbox;
use incoming::membership;
use outgoing::channels::{Channels, parse_id};
use outgoing::responder::Responder;
use rest::api::Api;

pub struct Discord {
    chat: Arc<Chat>,
    api: Arc<Api>,
    inbox: Arc<Inbox>,
    channels: Channels,
    /// The status of each shard of this process, once their number is known.
    shards: Arc<OnceLock<Vec<Arc<ShardStatus>>>>,
}

impl Discord {
    pub fn new(account: Account, chat: Arc<Chat>, client: reqwest::ClientBuilder) -> Result<Self> {
        gateway::check_tap()?;
        let api = Arc::new(Api::new(account, client)?);
        let responder = Responder::new(Arc::clone(&chat), Arc::clone(&api));
        Ok(Self {
            inbox: Arc::new(Inbox::new(Arc::clone(&chat.service), responder)),
            channels: Channels::new(Arc::clone(&chat), Arc::clone(&api)),
            chat,
            api,
            shards: Arc::default(),
        })
    }

    fn shards(&self) -> &[Arc<ShardStatus>] {
        self.shards.get().map_or(&[], Vec::as_slice)
    }

    async fn run(&self, stop: &CancellationToken) -> Result<()> {
        let Some(fetched) = stop.run_until_cancelled(startup::fetch_setup(&self.api)).await else {
            return Ok(());
        };
        let (application, advice) = fetched?;
        let chosen = self.api.client.account().shards.clone();
        let range = chosen.unwrap_or_else(|| ShardRange::all(advice.shards));
        let shards = self.shards.get_or_init(|| range.shards().map(ShardStatus::new).collect());

        let (memberships, recorder) = membership::queue(Arc::clone(&self.chat.service));
        let gateway = Gateway::new(
            Arc::clone(&self.chat.service),
            Arc::clone(&self.api),
            Arc::clone(&self.inbox),
            memberships,
            shards.clone(),
            advice.session_start_limit.max_concurrency,
        );
        tokio::select! {
            ended = gateway.run(stop) => ended,
            Err(error) = startup::register(&self.api, &self.chat, &application) => Err(error),
            () = recorder.run() => Ok(()),
            () = self.api.maintain() => Ok(()),
        }
    }
}

impl FrontEnd for Discord {
    const NAME: &'static str = "Discord";
    const MAX_CHANNELS: usize = 256;
    /// This makes up to 30 posts a second, of the 50 calls that Discord allows.
    const PACE: Duration = Duration::from_millis(33);
    /// A channel takes five edits in five seconds.
    const FOLLOW_PAUSE: Duration = Duration::from_secs(3);

    async fn serve(&self, stop: &CancellationToken) -> Result<()> {
        let result = self.run(stop).await;
        self.inbox.finish(SHUTDOWN_GRACE).await;
        result.inspect(|()| tracing::info!("Stopped"))
    }

    fn health_check(&self) -> Box<dyn Fn() -> Option<&'static str> + Send + Sync> {
        let shards = Arc::clone(&self.shards);
        Box::new(move || {
            let is_connected = shards.get().is_some_and(|all| all.iter().all(|it| it.is_up()));
            (!is_connected).then_some("the gateway is not connected")
        })
    }

    async fn show_board(&self, board: BoardPost) -> Result<Receipt, DeliveryError> {
        self.channels.show_board(board).await
    }

    async fn post(&self, post: Post) -> Result<Posted, DeliveryError> {
        self.channels.post(post).await
    }

    async fn edit(&self, message: &MessageId, post: Post) -> Result<(), DeliveryError> {
        self.channels.edit(message, post).await
    }

    async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError> {
        self.channels.direct_channel(user).await
    }

    async fn look_up(&self, community: &str, user: &UserId, channels: &[String]) -> Membership {
        match community.parse().ok().zip(user.0.parse().ok()) {
            Some((guild, user)) => permissions::membership(&self.api, guild, user, channels).await,
            None => Membership::Unknown,
        }
    }

    async fn set_role(
        &self,
        community: &str,
        role: &str,
        user: &UserId,
        holds: bool,
    ) -> Result<(), DeliveryError> {
        roles::set(&self.api, parse_id(community)?, parse_id(role)?, parse_id(&user.0)?, holds)
            .await
    }

    async fn remove(&self, channel: &str, message: &MessageId) -> Result<(), DeliveryError> {
        self.channels.remove(channel, message).await
    }
}

impl Connection for Discord {
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    /// While the REST API is down, people cannot send commands either, whatever the gateway does.
    fn availability(&self) -> Vec<Availability> {
        let now = self.chat.service.now();
        let Some(api) = self.api.client.health.uptime(now) else { return Vec::new() };
        let connected = self.shards().iter().filter_map(|shard| shard.availability(now));
        connected
            .map(|gateway| Availability {
                since: gateway.since.max(api.start),
                heard: gateway.heard.min(api.end),
                ..gateway
            })
            .collect()
    }

    fn probe(&self, shard: Shard) {
        if let Some(status) = self.shards().iter().find(|status| status.shard == shard) {
            status.request_probe();
        }
    }
}

//! Sends and removes the messages of chat jobs.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde_json::Value;
use serenity::all::ChannelId;

use super::composer;
use crate::chat::{BoardPost, Chat, Post};
use crate::frontend::discord::button_id;
use crate::frontend::discord::message::Message;
use crate::frontend::discord::rest::error::{
    DIRECT_MESSAGES_TOO_FAST, THREAD_ARCHIVED, UNKNOWN_MESSAGE,
};
use crate::frontend::discord::rest::{Api, RestError};
use crate::model::{MessageId, Posted, UserId};
use crate::service::DeliveryError;
use crate::store::delivery::Receipt;
use crate::util::sync::lock;

/// How long a message waits while more refusals could get the host's address banned.
const BAN_RISK_WAIT: Duration = Duration::from_mins(1);
/// How long a notice waits after Discord has said that direct messages are being opened too quickly.
const DIRECT_MESSAGE_WAIT: Duration = Duration::from_secs(10);
/// Games on the web get half of Discord's 50 calls a second, and so leave the rest to those in chat.
const WEB_BOARDS_PER_SECOND: NonZeroU32 = NonZeroU32::new(25).unwrap();
const MAX_DIRECT_CHANNELS: usize = 16_384;
/// The most that this machine's clock is taken to be ahead of Discord's.
const CLOCK_SKEW: Duration = Duration::from_secs(10);

pub struct Channels {
    chat: Arc<Chat>,
    api: Arc<Api>,
    /// The direct messages that have been opened. Discord blocks a bot that opens them too quickly.
    direct_channels: Mutex<HashMap<serenity::all::UserId, ChannelId>>,
    web_pace: DefaultDirectRateLimiter,
}

impl Channels {
    pub fn new(chat: Arc<Chat>, api: Arc<Api>) -> Self {
        let web_pace = RateLimiter::direct(
            Quota::per_second(WEB_BOARDS_PER_SECOND).allow_burst(NonZeroU32::MIN),
        );
        Self { chat, api, direct_channels: Mutex::default(), web_pace }
    }

    pub async fn show_board(&self, board: BoardPost) -> Result<Receipt, DeliveryError> {
        if board.is_on_the_web {
            self.web_pace.until_ready().await;
        }
        let channel = self.channel(&board.post.channel)?;
        let known = board.message.as_ref().map(|message| parse_id(&message.0)).transpose()?;
        let view = &board.post.view;
        let message = composer::with_picture(&self.chat, view).await;
        let message = message.mentioning(board.mentioned.clone());
        let show =
            async |message: &Message| self.edit_or_post(channel, known, &board, message).await;
        // No interaction says whether the bot may attach files here, so only trying tells.
        let shown = composer::send_or_plain(&self.chat, view, &message, show).await;
        Ok(Receipt { message: shown?.map(|id| MessageId(id.to_string())), thread: None })
    }

    pub async fn post(&self, post: Post) -> Result<Posted, DeliveryError> {
        let channel = self.channel(&post.channel)?;
        let id = match self.find_earlier(channel, &post).await? {
            Some(id) => id,
            None => {
                let message = composer::with_picture(&self.chat, &post.view).await;
                let message = message.pinging(post.pings.clone());
                let send =
                    async |message: &Message| self.api.post(channel, message, nonce(&post)).await;
                composer::send_or_plain(&self.chat, &post.view, &message, send).await?
            }
        };
        Ok(Posted { channel: post.channel, message: MessageId(id.to_string()) })
    }

    pub async fn edit(&self, message: &MessageId, post: Post) -> Result<(), DeliveryError> {
        let (channel, id) = (self.channel(&post.channel)?, parse_id(&message.0)?);
        let message = composer::with_picture(&self.chat, &post.view).await;
        let edit = async |message: &Message| self.api.edit(channel, id, message).await;
        match composer::send_or_plain(&self.chat, &post.view, &message, edit).await {
            Err(error) if matches!(error.code(), Some(UNKNOWN_MESSAGE | THREAD_ARCHIVED)) => Ok(()),
            edited => Ok(edited.map(drop)?),
        }
    }

    pub async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError> {
        let user = parse_id(&user.0)?;
        if let Some(channel) = lock(&self.direct_channels).get(&user) {
            return Ok(channel.to_string());
        }
        let channel = self.api.open_direct_message(user).await?;
        let mut known = lock(&self.direct_channels);
        if known.len() >= MAX_DIRECT_CHANNELS {
            known.clear();
        }
        known.insert(user, channel);
        Ok(channel.to_string())
    }

    pub async fn remove(&self, channel: &str, message: &MessageId) -> Result<(), DeliveryError> {
        let deleted = self.api.delete(self.channel(channel)?, parse_id(&message.0)?).await;
        Ok(deleted.or_else(RestError::unless_gone)?)
    }

    /// Looks for the message that an earlier attempt may have posted, by its first button. Discord
    /// honours a nonce for only a few minutes, and an outage may last longer.
    async fn find_earlier(
        &self,
        channel: ChannelId,
        post: &Post,
    ) -> Result<Option<serenity::all::MessageId>, RestError> {
        let Some((since, &(_, button))) = post.maybe_sent_at.zip(post.view.actions.first()) else {
            return Ok(None);
        };
        let listed = match self.api.messages_since(channel, since - CLOCK_SKEW).await {
            Err(error) if !error.cause.is_transient() => return Ok(None),
            listed => listed?,
        };
        let id = button_id::encode(button);
        // A result that somebody shares has the same button, but it answers an interaction.
        let is_ours = |message: &&Value| {
            message["components"][0]["components"][0]["custom_id"] == id
                && message["interaction_metadata"].is_null()
        };
        Ok(listed.iter().find(is_ours).and_then(|message| message["id"].as_str()?.parse().ok()))
    }

    /// Returns the message that now shows the board, or `None` if the board needs none.
    async fn edit_or_post(
        &self,
        channel: ChannelId,
        known: Option<serenity::all::MessageId>,
        board: &BoardPost,
        message: &Message,
    ) -> Result<Option<serenity::all::MessageId>, RestError> {
        let must_post = match known {
            None => board.is_awaited,
            Some(id) => match self.api.edit(channel, id, message).await {
                Err(error) if error.code() == Some(UNKNOWN_MESSAGE) => board.is_awaited,
                // An archived thread takes no edits, but a new message reopens it.
                Err(error) if error.code() == Some(THREAD_ARCHIVED) => true,
                edited => return edited.map(Some),
            },
        };
        if !must_post {
            return Ok(None);
        }
        let message = message.clone().pinging(board.post.pings.clone());
        self.api.post(channel, &message, nonce(&board.post)).await.map(Some)
    }

    /// Parses a channel's id. While more refusals could get the address banned, this fails, so that the job waits.
    fn channel(&self, id: &str) -> Result<ChannelId, DeliveryError> {
        if self.api.client.health.risks_a_ban(self.chat.service.now()) {
            let cause = "Discord has refused too many calls lately".into();
            return Err(DeliveryError::Transient { cause, retry_after: BAN_RISK_WAIT });
        }
        parse_id(id)
    }
}

impl From<RestError> for DeliveryError {
    fn from(error: RestError) -> Self {
        let cause = error.to_string();
        if error.code() == Some(DIRECT_MESSAGES_TOO_FAST) {
            Self::Transient { cause, retry_after: DIRECT_MESSAGE_WAIT }
        } else if error.cause.is_transient() {
            Self::Transient { cause, retry_after: error.cause.retry_after() }
        } else {
            Self::Permanent { cause }
        }
    }
}

pub fn parse_id<T: FromStr>(id: &str) -> Result<T, DeliveryError> {
    id.parse().map_err(|_| DeliveryError::Permanent { cause: format!("{id:?} is no Discord id") })
}

/// The post's idempotency key, hashed to fit the 25 characters that Discord allows.
fn nonce(post: &Post) -> u64 {
    let mut hasher = DefaultHasher::new();
    post.key.hash(&mut hasher);
    hasher.finish()
}

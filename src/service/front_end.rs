//! What the service needs of a chat platform: to know when it was available, and to deliver.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::chat::view::View;
use crate::model::place::{MessageId, Posted, Shard};
use crate::model::player::{Platform, UserId};
use crate::model::time::Timestamp;
use crate::store::Receipt;

/// How long replies under way get to finish. Docker allows ten seconds in all.
pub const SHUTDOWN_GRACE: Duration = Duration::from_secs(6);

/// A connection to one chat platform.
pub trait FrontEnd {
    const PLATFORM: Platform;
    /// The platform's name, as a host knows it.
    const NAME: &'static str;
    /// The most channels in which the scheduler runs jobs at once.
    const MAX_CHANNELS: usize;
    /// The time between daily posts, which leaves part of the platform's rate limit for the rest.
    const PACE: Duration;

    /// Answers people until `stop` or a fault that cannot heal, then finishes the replies under way.
    async fn serve(&self, stop: &CancellationToken) -> anyhow::Result<()>;

    /// What is wrong with the connection, if anything, for the health check.
    fn trouble(&self) -> Option<&'static str>;

    /// The shards that are connected now. No job runs for any other.
    fn availability(&self) -> Vec<Availability>;

    /// Asks the platform for a sign of life, so that `heard` advances on a quiet connection.
    fn probe(&self, shard: Shard);

    /// Whether a channel's jobs must wait, because a move that was made in time may not have been
    /// handled yet, or because nobody can move there for now.
    fn is_busy(&self, channel: &str) -> bool;

    /// Shows a board, by editing its message or by posting a new one.
    async fn show_board(&self, board: BoardPost) -> Result<Receipt, DeliveryError>;

    async fn post(&self, post: Post) -> Result<Posted, DeliveryError>;

    /// The channel for direct messages to a person. The error is permanent if there can be none.
    async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError>;

    /// Gives a member of a community a role, or with `holds` false takes it away.
    async fn set_role(
        &self,
        _community: &str,
        _role: &str,
        _user: &UserId,
        _holds: bool,
    ) -> Result<(), DeliveryError> {
        Err(DeliveryError::Permanent { cause: format!("{} has no roles", Self::NAME) })
    }

    /// Deletes a message. One that is gone already counts as deleted.
    async fn remove(&self, channel: &str, message: &MessageId) -> Result<(), DeliveryError>;
}

/// The time in which a move in any of a shard's places has been able to reach this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    pub shard: Shard,
    /// The end of the last outage.
    pub since: Timestamp,
    /// The last moment at which the connection is known to have worked. It may have died since.
    pub heard: Timestamp,
}

/// A message that answers nobody.
#[derive(Clone, Debug)]
pub struct Post {
    pub channel: String,
    pub thread: Option<MessageId>,
    pub view: View,
    /// The people whom the message should notify.
    pub pings: Vec<UserId>,
    /// The people who play at the board that the message is about.
    pub players: Vec<UserId>,
    /// An idempotency key, which is the same in every attempt to send this message.
    pub key: String,
    /// When an earlier attempt began, if that may have got through and the key may have lapsed.
    pub maybe_sent_at: Option<Timestamp>,
}

impl Post {
    /// A message in no thread, which notifies nobody.
    pub fn new(channel: String, view: View, key: String) -> Self {
        Self {
            channel,
            thread: None,
            view,
            pings: Vec::new(),
            players: Vec::new(),
            key,
            maybe_sent_at: None,
        }
    }
}

/// A board that is behind its game.
#[derive(Clone, Debug)]
pub struct BoardPost {
    pub post: Post,
    /// The message to edit, if one is known.
    pub message: Option<MessageId>,
    /// Whether somebody is waiting for this board, so that it must be posted anew if its message
    /// is unknown or has been deleted.
    pub is_awaited: bool,
    /// The people whom the board may mention, without notifying them.
    pub mentioned: Vec<UserId>,
}

#[derive(Debug, thiserror::Error)]
pub enum DeliveryError {
    /// The same message may get through later, though not before `retry_after`.
    #[error("a message was not delivered, and will be tried again: {cause}")]
    Transient { cause: String, retry_after: Duration },
    #[error("a message cannot be delivered: {cause}")]
    Permanent { cause: String },
}

//! What chat needs of a platform: to hear people, and to send messages.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::view::View;
use crate::model::{MessageId, Posted, Timestamp, UserId};
use crate::service::job::Connection;
use crate::service::{DeliveryError, Membership};
use crate::store::delivery::Receipt;

/// How long replies under way get to finish. Docker allows ten seconds in all.
pub const SHUTDOWN_GRACE: Duration = Duration::from_secs(6);

/// A connection to one chat platform.
pub trait FrontEnd: Connection {
    /// The platform's name, as a host knows it.
    const NAME: &'static str;
    /// The most channels whose chat jobs run at once.
    const MAX_CHANNELS: usize;
    /// The time between daily posts, which leaves part of the platform's rate limit for the rest.
    const PACE: Duration;
    /// The pause in a channel after it has been shown how a game on the web stands.
    const FOLLOW_PAUSE: Duration;

    /// Answers people until `stop` or a fault that cannot heal, then finishes the replies under way.
    async fn serve(&self, stop: &CancellationToken) -> anyhow::Result<()>;

    /// Returns the health check, which says what is wrong with the connection, if anything.
    fn health_check(&self) -> Box<dyn Fn() -> Option<&'static str> + Send + Sync>;

    /// Shows a board, by editing its message or by posting a new one.
    async fn show_board(&self, board: BoardPost) -> Result<Receipt, DeliveryError>;

    async fn post(&self, post: Post) -> Result<Posted, DeliveryError>;

    /// Has one of the bot's messages show `post` instead. One that somebody has deleted stays so.
    async fn edit(&self, message: &MessageId, post: Post) -> Result<(), DeliveryError>;

    /// The channel for direct messages to a person. The error is permanent if there can be none.
    async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError>;

    /// Asks whether somebody is still a member of a community, and what they may do in `channels`.
    async fn look_up(&self, community: &str, user: &UserId, channels: &[String]) -> Membership;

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

/// A message that answers nobody.
#[derive(Clone, Debug, Default)]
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
        Self { channel, view, key, ..Self::default() }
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
    /// Whether somebody plays the game on the web, where no limit of the chat slows them down.
    pub is_on_the_web: bool,
    /// The people whom the board may mention, without notifying them.
    pub mentioned: Vec<UserId>,
}

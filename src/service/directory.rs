//! Asks a chat about one of its people, where no request of theirs can tell.
//!
//! The question goes to the front end of that platform in this process. If there is none, or it is slow, the
//! answer is [`Membership::Unknown`].

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Actor;
use crate::model::{Community, Platform, Player, UserId};
use crate::util::sync::lock;

const PATIENCE: Duration = Duration::from_secs(2);
const MAX_WAITING: usize = 256;
/// The most questions about one person in a minute, since each takes calls from the platform's rate limit.
const PER_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();

pub struct Question {
    pub community: String,
    pub user: UserId,
    /// The channels of which it is asked whether the person may see them.
    pub channels: Vec<String>,
    pub answer: oneshot::Sender<Membership>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Membership {
    Member {
        roles: Vec<String>,
        /// Whether they may see each channel, as far as the platform has told.
        sees: HashMap<String, bool>,
    },
    Left,
    Unknown,
}

impl Membership {
    /// Whether the actor may be shown what is in `channel`. In doubt, that holds only for their own.
    pub fn shows(&self, channel: &str, actor: &Actor) -> bool {
        let is_own = actor.place().is_some_and(|place| place.channel == channel);
        match self {
            Self::Member { sees, .. } => sees.get(channel).copied().unwrap_or(is_own),
            Self::Left => false,
            Self::Unknown => is_own,
        }
    }
}

pub struct Directory {
    front_ends: Mutex<HashMap<Platform, mpsc::Sender<Question>>>,
    limiter: DefaultKeyedRateLimiter<Player>,
}

impl Directory {
    pub(super) fn new() -> Self {
        Self {
            front_ends: Mutex::default(),
            limiter: RateLimiter::keyed(Quota::per_minute(PER_MINUTE)),
        }
    }

    /// The questions for a platform, which its front end must answer.
    pub fn questions(&self, platform: Platform) -> mpsc::Receiver<Question> {
        let (sender, receiver) = mpsc::channel(MAX_WAITING);
        lock(&self.front_ends).insert(platform, sender);
        receiver
    }

    pub(super) async fn ask(
        &self,
        community: Community<'_>,
        player: &Player,
        channels: Vec<String>,
    ) -> Membership {
        self.limiter.retain_recent();
        let (answer, answered) = oneshot::channel();
        if let Some(front_end) = lock(&self.front_ends).get(&community.platform)
            && self.limiter.check_key(player).is_ok()
        {
            let question = Question {
                community: community.id.into(),
                user: player.user.clone(),
                channels,
                answer,
            };
            let _ = front_end.try_send(question);
        } else {
            return Membership::Unknown;
        }
        timeout(PATIENCE, answered).await.ok().and_then(Result::ok).unwrap_or(Membership::Unknown)
    }
}

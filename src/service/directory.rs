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
use crate::model::{Community, Platform, Player, Refusal, UserId};
use crate::util::sync::lock;

const PATIENCE: Duration = Duration::from_secs(2);
const MAX_WAITING: usize = 256;
/// The most questions about one person in a minute, since each takes calls from the platform's rate limit.
const PER_MINUTE: NonZeroU32 = NonZeroU32::new(30).unwrap();

pub struct Question {
    pub community: String,
    pub user: UserId,
    /// The channels to which the person's access is asked.
    pub channels: Vec<String>,
    pub answer: oneshot::Sender<Membership>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Membership {
    Member {
        roles: Vec<String>,
        /// What they may do in each channel, as far as the platform has told.
        channels: HashMap<String, Access>,
    },
    Left,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    None,
    Read,
    Write,
}

impl Membership {
    /// What the actor may do in `channel`. In doubt, they have access only to their own.
    pub fn access(&self, channel: &str, actor: &Actor) -> Access {
        let is_own = actor.place().is_some_and(|place| place.channel == channel);
        let in_doubt = if is_own { Access::Write } else { Access::None };
        match self {
            Self::Member { channels, .. } => channels.get(channel).copied().unwrap_or(in_doubt),
            Self::Left => Access::None,
            Self::Unknown => in_doubt,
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
    ) -> Result<Membership, Refusal> {
        self.limiter.retain_recent();
        self.limiter.check_key(player).map_err(|_| Refusal::TooFast)?;
        let Some(front_end) = lock(&self.front_ends).get(&community.platform).cloned() else {
            return Ok(Membership::Unknown);
        };
        let (answer, answered) = oneshot::channel();
        let question = Question {
            community: community.id.into(),
            user: player.user.clone(),
            channels,
            answer,
        };
        // A question that finds no room is dropped, which ends the wait for its answer.
        drop(front_end.try_send(question));
        Ok(timeout(PATIENCE, answered)
            .await
            .ok()
            .and_then(Result::ok)
            .unwrap_or(Membership::Unknown))
    }
}

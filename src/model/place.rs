//! Where people play: channels, the communities that they belong to, and the shards that hear them.

use serde::{Deserialize, Serialize};

use super::{Language, Platform};

/// A channel, thread, direct message or room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub platform: Platform,
    /// The id of its community. There is none in a direct message, or where the bot is no member.
    pub community: Option<String>,
    pub channel: String,
    /// A number that, modulo the number of shards, gives the shard that hears this place.
    pub shard_key: i64,
    /// The language that the platform reports here. A community's own setting overrides it.
    pub language: Option<Language>,
    /// Whether the bot can only reply here, as in the terminal or in a channel that it cannot see.
    pub replies_only: bool,
    /// Whether the bot may post no new message here. It may still edit and remove its own.
    pub is_muted: bool,
}

impl Place {
    pub fn new(platform: Platform, community: Option<String>, channel: String) -> Self {
        Self {
            platform,
            community,
            channel,
            shard_key: 0,
            language: None,
            replies_only: false,
            is_muted: false,
        }
    }

    pub fn is_same_channel(&self, other: &Self) -> bool {
        self.platform == other.platform && self.channel == other.channel
    }

    pub fn is_in(&self, community: Community<'_>) -> bool {
        self.community() == Some(community)
    }

    pub fn community(&self) -> Option<Community<'_>> {
        Some(Community { platform: self.platform, id: self.community.as_deref()? })
    }
}

/// A Discord server or a Matrix room, which has its own settings and ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Community<'a> {
    pub platform: Platform,
    pub id: &'a str,
}

impl Community<'static> {
    /// All guests of the web board. They share outside engines, and nothing else.
    pub const GUESTS: Self = Self { platform: Platform::Web, id: "guests" };
}

/// The share of a platform's places that one connection hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub platform: Platform,
    pub index: u32,
    pub count: u32,
}

impl Shard {
    /// The shard of the games that no message shows. Every process that runs the service hears it.
    pub const DIRECT: Self = Self { platform: Platform::Web, index: 0, count: 1 };

    /// Whether this shard hears the places of its platform that have `shard_key`.
    pub fn hears(self, shard_key: i64) -> bool {
        shard_key.checked_rem(self.count.into()) == Some(self.index.into())
    }
}

/// A platform's own id for a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageId(pub String);

impl MessageId {
    /// Compares two ids by age. Where boards are edited, ids are numbers that rise with time.
    pub fn is_older_than(&self, other: &Self) -> bool {
        (self.0.len(), &self.0) < (other.0.len(), &other.0)
    }
}

/// A platform's own id for one command or press, by which a second delivery of it is recognised.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct EventId(pub String);

/// A message that the bot has posted, and the channel that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Posted {
    pub channel: String,
    pub message: MessageId,
}

//! Who and where. A platform's own ids are opaque text.

use super::Timestamp;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

impl GameId {
    /// The time above 21 random bits: processes need not agree on ids, and new rows stay together
    /// at the end of the index however many games are stored. A clash is retried like any race.
    pub fn new(now: Timestamp, random: u32) -> Self {
        Self((now.0 << 21 | i64::from(random >> 11)) & i64::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageId(pub String);

impl MessageId {
    /// Where messages have buttons, their ids are numbers that rise with time.
    pub fn is_older_than(&self, other: &Self) -> bool {
        (self.0.len(), &self.0) < (other.0.len(), &other.0)
    }
}

/// Names one command or press, so that a second delivery of it can be told from a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventId(pub String);

/// The front end that a game belongs to. Ids mean something only within one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Platform(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub platform: Platform,
    /// The server, or on Matrix the room; `None` where there is none, or the bot is not in it.
    pub community: Option<String>,
    pub channel: String,
    /// Modulo the number of shards, the shard that hears this place.
    pub shard_key: i64,
    /// What the platform says is spoken here. The server's setting comes before it.
    pub language: Option<Language>,
    /// The bot is here only through somebody's own install: it can answer, and do nothing else.
    pub guest: bool,
}

impl Place {
    pub fn new(platform: Platform, community: Option<String>, channel: String) -> Self {
        Self { platform, community, channel, shard_key: 0, language: None, guest: false }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.platform == other.platform && self.channel == other.channel
    }
}

//! What the host says of the bot's Discord account.

use std::fmt;
use std::ops::RangeInclusive;

use crate::model::{Platform, Shard};

/// The most shards, which is ten million servers' worth.
const MAX_SHARDS: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub token: Token,
    /// The base address of a REST proxy, or `None` for Discord itself.
    pub api_url: Option<String>,
    /// The shards to run, or `None` for all that Discord recommends.
    pub shards: Option<ShardRange>,
}

/// A bot token, which cannot be printed.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn new(token: &str) -> Self {
        Self(format!("Bot {token}"))
    }

    pub(super) fn authorization(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// This process's share of the shards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShardRange {
    ours: RangeInclusive<u32>,
    pub(super) count: u32,
}

impl ShardRange {
    pub fn new(first: u32, last: u32, count: u32) -> Option<Self> {
        (first <= last && last < count && count <= MAX_SHARDS)
            .then_some(Self { ours: first..=last, count })
    }

    pub(super) fn shards(&self) -> impl Iterator<Item = Shard> {
        let count = self.count;
        self.ours.clone().map(move |index| Shard { platform: Platform::Discord, index, count })
    }

    pub(super) fn all(count: u32) -> Self {
        let count = count.clamp(1, MAX_SHARDS);
        Self { ours: 0..=count - 1, count }
    }
}

//! Outside engines: the programs that members run on their own machines, and that play through the web API.
//!
//! An engine is a player of its community. It takes a seat or enters a tournament under an id of its own.

mod leaderboard;
mod matches;
mod name;

use std::time::Duration;

pub use leaderboard::{EngineLeaderboard, Rung, rating_of_level};
pub use matches::{GAME_COUNTS, Match, MatchId, MatchTerms, Rival, USUAL_GAMES};
pub use name::{ENGINE_LABEL, EngineName, MAX_NAME_LENGTH};

use super::{Named, Place, Player, Refusal, Timestamp, UserId};
use crate::rules::{Opening, Variant};

/// The time that an engine has for a move, unless somebody has chosen a clock.
pub const MOVE_TIME: Duration = Duration::from_secs(30);
/// How long an engine that has lost on time gets to come back, before its match stops and its author is told.
pub const TIME_TO_RETURN: Duration = Duration::from_secs(15);
/// How often it is recorded that an engine is asking for turns.
pub const HEARTBEAT: Duration = Duration::from_secs(4);
const ONLINE_FOR: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutsideEngine {
    pub id: UserId,
    pub name: EngineName,
    pub author: Named,
    /// The channel in which it was added. Its community is the engine's.
    pub place: Place,
    /// The variants that it has said that it plays.
    pub variants: Vec<Variant>,
    /// When it last asked for a turn.
    pub asked_at: Timestamp,
    /// Whether it has lost on time, and not asked for a turn since.
    pub is_missing: bool,
}

/// A person's own engine, with its latest matches, the newest first.
#[derive(Debug)]
pub struct OwnEngine {
    pub engine: OutsideEngine,
    pub matches: Vec<Match>,
}

impl OutsideEngine {
    pub fn player(&self) -> Player {
        Player { platform: self.place.platform, user: self.id.clone() }
    }

    pub fn named(&self) -> Named {
        Named { user: self.id.clone(), name: self.name.labelled() }
    }

    pub fn is_online(&self, now: Timestamp) -> bool {
        !self.is_missing && now.since(self.asked_at) < ONLINE_FOR
    }

    /// The variant of a game that names none, in a community with this default.
    pub fn usual_variant(&self, default: Variant) -> Variant {
        let first = self.variants.first().copied().unwrap_or(Variant::CLASSIC);
        if self.plays(default) { default } else { first }
    }

    pub fn check_plays(&self, variant: Variant) -> Result<(), Refusal> {
        if self.plays(variant) {
            return Ok(());
        }
        Err(Refusal::EngineDoesNotPlay(self.name.clone(), variant))
    }

    /// Whether a variant needs nothing but a legal move, so that an engine which has named none may be given it.
    pub fn is_played_by_any(variant: Variant) -> bool {
        variant.opening == Opening::Free
    }

    pub fn plays(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
            || self.variants.is_empty() && Self::is_played_by_any(variant)
    }
}

//! Feeds of results, by which a program learns of each game that ends.

use serde::Deserialize;

use super::{Community, Platform, StoredGame, UserId};
use crate::rules::Mark;

/// The finished games of one engine, or of one community, numbered from 1 in the order of their ends.
#[derive(Clone, Debug, Deserialize)]
pub struct Feed {
    /// An engine's feed has that engine's id.
    pub id: String,
    platform: Option<Platform>,
    community: Option<String>,
    /// The number of the latest result.
    pub latest: i64,
}

impl Feed {
    /// The side of the feed's own engine in a game.
    pub fn side_in(&self, stored: &StoredGame) -> Option<Mark> {
        stored.game.seats.players().find_map(|(side, it)| (it.user.0 == self.id).then_some(side))
    }

    /// The id of the person on `side`, if this is a community's feed and they have played from that community.
    pub fn member<'a>(&self, stored: &'a StoredGame, side: Mark) -> Option<&'a UserId> {
        let community = Community { platform: self.platform?, id: self.community.as_deref()? };
        let person = stored.game.seats.of(side).person()?;
        stored.is_played_in(side, community).then_some(&person.user)
    }
}

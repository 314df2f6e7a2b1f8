//! A player's live and finished games, as they are listed.

use crate::model::delivery::StoredGame;
use crate::model::player::Player;

/// What `games` shows of one player.
#[derive(Debug)]
pub struct History {
    pub player: Player,
    /// The games being played, with those in which the player is to move first.
    pub live: Vec<StoredGame>,
    /// The last games that had a result, the newest first.
    pub finished: Vec<StoredGame>,
}

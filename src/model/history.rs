//! A player's live and finished games, as they are listed.

use crate::model::delivery::{Delivery, StoredGame};
use crate::model::player::{Named, Player};

/// What `games` shows of one player.
#[derive(Debug)]
pub struct History {
    pub player: Player,
    pub named: Named,
    /// The games being played, with those in which the player is to move first.
    pub live: Vec<StoredGame>,
    /// The last games that had a result, the newest first.
    pub finished: Vec<StoredGame>,
}

/// What has become of the game of somebody who has none in this channel.
#[derive(Debug)]
pub enum Whereabouts {
    /// They are playing at this board.
    Elsewhere(Delivery),
    /// Their game at this board has just ended.
    Ended(Delivery, Box<StoredGame>),
}

//! What is going on in a community, as far as one person may see it.

use super::StoredGame;
use super::outside_engine::OutsideEngine;
use super::tournament::Tournament;

#[derive(Debug, Default)]
pub struct Lobby {
    /// The challenges that the person could accept, and their own.
    pub challenges: Vec<StoredGame>,
    pub games: Vec<StoredGame>,
    pub tournaments: Vec<Tournament>,
    /// The outside engines that are online.
    pub engines: Vec<OutsideEngine>,
}

impl Lobby {
    pub fn is_empty(&self) -> bool {
        self.challenges.is_empty()
            && self.games.is_empty()
            && self.tournaments.is_empty()
            && self.engines.is_empty()
    }
}

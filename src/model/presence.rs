//! Who is connected to a game on the web.

use serde::{Deserialize, Serialize};

use super::Player;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    players: Vec<Connected>,
    pub onlookers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Connected {
    /// A checksum tells a game's two players apart, and keeps their ids out of what processes tell each other.
    checksum: u32,
    /// Whether a page of theirs is in view.
    is_looking: bool,
}

impl Presence {
    /// Counts a socket of one of the game's players.
    pub fn add_player(&mut self, player: &Player, is_looking: bool) {
        self.insert(Connected { checksum: checksum(player), is_looking });
    }

    /// Adds what another process sees of the same game.
    pub fn merge(&mut self, other: &Self) {
        other.players.iter().for_each(|&connected| self.insert(connected));
        self.onlookers = self.onlookers.saturating_add(other.onlookers);
    }

    pub fn has(&self, player: &Player) -> bool {
        self.find(player).is_some()
    }

    pub fn is_looking(&self, player: &Player) -> bool {
        self.find(player).is_some_and(|it| it.is_looking)
    }

    fn find(&self, player: &Player) -> Option<&Connected> {
        self.players.iter().find(|it| it.checksum == checksum(player))
    }

    fn insert(&mut self, new: Connected) {
        match self.players.binary_search_by_key(&new.checksum, |it| it.checksum) {
            Ok(index) => self.players[index].is_looking |= new.is_looking,
            Err(index) => self.players.insert(index, new),
        }
    }
}

fn checksum(player: &Player) -> u32 {
    crc32fast::hash(player.user.0.as_bytes())
}

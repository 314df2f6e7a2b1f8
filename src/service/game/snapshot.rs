//! A game with all else that the web shows of it.

use crate::model::{DisplayName, JoinCode, Phase, Rematch, StoredGame, Timestamp, WebId};
use crate::service::{Result, Service};
use crate::store::{game, session};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub stored: StoredGame,
    /// The names of X's player and O's, where they are known.
    pub names: [Option<DisplayName>; 2],
    /// When the present turn ends, or the challenge lapses.
    pub deadline: Option<Timestamp>,
    pub rematch: Option<WebId>,
}

impl Service {
    pub async fn game_on_web(&self, id: WebId) -> Result<Option<StoredGame>> {
        self.find_game(async |db| game::by_web_id(db, id).await).await
    }

    /// The challenge that has this code, or the game that it has become.
    pub async fn invitation(&self, code: &JoinCode) -> Result<Option<StoredGame>> {
        self.find_game(async |db| game::by_invitation(db, code).await).await
    }

    /// Completes `stored`. An `earlier` snapshot of it saves reading the names, if it has the same players.
    pub async fn snapshot(
        &self,
        stored: StoredGame,
        earlier: Option<&Snapshot>,
    ) -> Result<Snapshot> {
        let game = &stored.game;
        let names = match earlier {
            Some(earlier) if earlier.stored.game.seats == game.seats => earlier.names.clone(),
            _ => self.names(&stored).await?,
        };
        let deadline =
            if game.phase.is_live() { Some(self.deadline(&stored).await?) } else { None };
        let rematch = match game.phase {
            Phase::Over(_, Rematch::Started(id)) => self.game(id).await?.and_then(|it| it.web_id),
            _ => None,
        };
        Ok(Snapshot { stored, names, deadline, rematch })
    }

    async fn names(&self, stored: &StoredGame) -> Result<[Option<DisplayName>; 2]> {
        let mut names = [None, None];
        for (side, player) in stored.game.seats.players() {
            names[side.index()] = match stored.delivery_of(side) {
                Some(delivery) => delivery.player_name.clone(),
                None => self.store.run(async |db| session::name_of(db, player).await).await?,
            };
        }
        Ok(names)
    }
}

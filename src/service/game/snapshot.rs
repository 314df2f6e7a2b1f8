//! A game with all else that the web shows of it.

use crate::model::{JoinCode, Phase, Rematch, StoredGame, Timestamp, WebId};
use crate::service::{Result, Service};
use crate::store::{game, tournament};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub stored: StoredGame,
    /// When the present turn ends, or the challenge lapses.
    pub deadline: Option<Timestamp>,
    pub rematch: Option<WebId>,
    pub tournament: Option<WebId>,
    /// Whether the game and its community allow hints.
    pub has_hints: bool,
}

impl Service {
    pub async fn game_on_web(&self, id: WebId) -> Result<Option<StoredGame>> {
        self.find_game(async |db| game::by_web_id(db, id).await).await
    }

    /// The challenge that has this code, or the game that it has become.
    pub async fn invitation(&self, code: &JoinCode) -> Result<Option<StoredGame>> {
        self.find_game(async |db| game::by_invitation(db, code).await).await
    }

    pub async fn snapshot(&self, stored: StoredGame) -> Result<Snapshot> {
        let game = &stored.game;
        let deadline =
            if game.phase.is_live() { Some(self.deadline(&stored).await?) } else { None };
        let rematch = match game.phase {
            Phase::Over(_, Rematch::Started(id)) => self.game(id).await?.and_then(|it| it.web_id),
            _ => None,
        };
        let tournament = match game.fixture {
            Some(it) => {
                self.store.run(async |db| tournament::web_id(db, it.tournament).await).await?
            }
            None => None,
        };
        let delivery = stored.delivery_to_move();
        let has_hints = game.fixture.is_none() && delivery.is_none_or(|it| !it.settings.hints_off);
        Ok(Snapshot { stored, deadline, rematch, tournament, has_hints })
    }
}

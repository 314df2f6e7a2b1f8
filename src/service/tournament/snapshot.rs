//! A tournament with all else that the web shows of it.

use std::collections::HashMap;

use crate::model::tournament::{Standing, Tournament};
use crate::model::{GameId, TournamentId, WebId};
use crate::service::{Result, Service};
use crate::store::{Db, game, tournament};

#[derive(Debug)]
pub struct TournamentSnapshot {
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    /// The ids on the web of the games that are being played.
    pub games: HashMap<GameId, WebId>,
}

impl Service {
    pub async fn tournament_on_web(&self, id: WebId) -> Result<Option<TournamentId>> {
        Ok(self.store.run(async |db| tournament::by_web_id(db, id).await).await?)
    }

    pub async fn tournament_snapshot(
        &self,
        id: TournamentId,
    ) -> Result<Option<TournamentSnapshot>> {
        let read = async |db: &mut Db| {
            let Some(tournament) = tournament::by_id(db, id).await? else { return Ok(None) };
            let games = game::web_ids(db, &tournament.live_games()).await?.into_iter().collect();
            Ok(Some(TournamentSnapshot { standings: tournament.standings(), tournament, games }))
        };
        Ok(self.store.run(read).await?)
    }
}

//! A player's live and finished games.

use crate::model::{History, Phase, Player, Seat, StoredGame};
use crate::service::{Actor, Result, Service};
use crate::store::game;

/// The most finished games that a list is read with.
const MAX_FINISHED: u32 = 12;

impl Service {
    /// Lists the games of `player`. Where somebody plays is for them alone to see, so others see only the games
    /// of their own channel. A manager also gets the rated ones of their community, which they may void.
    pub async fn history(&self, actor: &Actor, player: Player) -> Result<History> {
        let mut live = self.playing_games(&player).await?;
        let mut channel = None;
        if player != actor.player || actor.is_observed {
            live.retain(|it| {
                it.delivery_of_player(&player).is_some_and(|it| actor.is_in(&it.place))
            });
            channel = Some(actor.place().map_or("", |place| &place.channel));
        }
        let managed = actor.managed_community().ok().map(|community| community.id);
        let read = self
            .store
            .run(async |db| game::finished(db, &player, managed, channel, MAX_FINISHED).await);
        let finished = read.await?;
        Ok(History { player, live, finished })
    }

    pub async fn open_challenges(&self, player: &Player) -> Result<Vec<StoredGame>> {
        let mut challenges = self.store.run(async |db| game::challenges(db, player).await).await?;
        challenges.retain(|stored| stored.game.phase == Phase::Offered);
        Ok(challenges)
    }

    /// The games that `player` is playing: first those in which they are to move, the oldest turn first.
    pub async fn playing_games(&self, player: &Player) -> Result<Vec<StoredGame>> {
        let mut live = self.store.run(async |db| game::unfinished(db, player).await).await?;
        live.retain(|stored| stored.game.phase == Phase::Playing);
        live.sort_unstable_by_key(|StoredGame { game, .. }| {
            (game.seat_to_move().and_then(Seat::player) != Some(player), game.updated_at, game.id.0)
        });
        Ok(live)
    }
}

//! The limits on a player's games: one in each channel, and only so many in all.
//!
//! They hold because they are checked in a transaction that locks the player.

use crate::model::{GameId, Place, Player, Refusal, StoredGame};
use crate::service::{Actor, Result, Service};
use crate::store::{self, Db, Transaction, game};

/// The most games and open challenges that one player can have.
const MAX_LIVE_GAMES: u32 = 25;

/// What a player has going on beside the game that they are about to get.
pub struct OtherGames {
    /// The game that they are playing in the new game's channel.
    pub here: Option<StoredGame>,
    count: usize,
}

/// Why a player cannot have another game.
#[derive(Clone, Copy)]
pub enum Obstacle {
    PlayingHere,
    TooManyGames,
}

impl OtherGames {
    pub async fn read(
        tx: &mut Transaction,
        player: &Player,
        place: Option<&Place>,
        new_game: GameId,
    ) -> Result<Self> {
        let mut live = game::live(tx, player).await?;
        live.retain(|game| game.id != new_game);
        let channel = place.map(|place| &place.channel);
        let here = match live
            .iter()
            .find(|it| it.is_playing() && channel.is_some() && it.channel.as_ref() == channel)
        {
            Some(it) => game::by_id(tx, it.id).await?,
            None => None,
        };
        Ok(Self { here, count: live.len() })
    }

    /// Whether the player has a game in the channel that they have moved in.
    pub fn is_playing_here(&self) -> bool {
        self.here.as_ref().is_some_and(|here| !here.game.is_untouched())
    }

    /// What is in the way of another game, if so many untouched ones give way to it.
    pub fn obstacle(&self, replaced: usize) -> Option<Obstacle> {
        if self.is_playing_here() {
            return Some(Obstacle::PlayingHere);
        }
        is_at_limit(self.count - replaced).then_some(Obstacle::TooManyGames)
    }
}

/// Whether a player who is in no channel may have another game.
pub async fn has_room(db: &mut Db, player: &Player) -> store::Result<bool> {
    Ok(!is_at_limit(game::live(db, player).await?.len()))
}

fn is_at_limit(live_games: usize) -> bool {
    live_games >= MAX_LIVE_GAMES as usize
}

impl Obstacle {
    /// The refusal for an actor who has met this obstacle themselves.
    pub fn for_actor(self) -> Refusal {
        match self {
            Self::PlayingHere => Refusal::YouArePlaying,
            Self::TooManyGames => Refusal::YouHaveTooManyGames { most: MAX_LIVE_GAMES },
        }
    }
}

impl Service {
    /// Makes room for a game by deleting an untouched one, or returns what is in the way.
    pub(super) async fn make_room(
        &self,
        tx: &mut Transaction,
        others: OtherGames,
        actor: Option<&Actor>,
    ) -> Result<Option<Obstacle>> {
        let obstacle = others.obstacle(usize::from(others.here.is_some()));
        if let (None, Some(untouched)) = (obstacle, &others.here) {
            self.delete(tx, untouched, actor).await?;
        }
        Ok(obstacle)
    }

    /// Makes room for each player of `stored`, or refuses the game.
    pub(in crate::service) async fn seat_players(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        actor: &Actor,
    ) -> Result<()> {
        for (side, player) in Vec::from_iter(stored.game.seats.players()) {
            let place = stored.delivery_of(side).map(|delivery| &delivery.place);
            let others = OtherGames::read(tx, player, place, stored.game.id).await?;
            let refusal = match self.make_room(tx, others, Some(actor)).await? {
                None => continue,
                Some(obstacle) if actor.player == *player => obstacle.for_actor(),
                Some(_) if stored.is_remote() => Refusal::RemoteOpponentIsBusy,
                Some(Obstacle::PlayingHere) => Refusal::TheyArePlaying(player.user.clone()),
                Some(Obstacle::TooManyGames) => Refusal::TheyHaveTooManyGames(player.user.clone()),
            };
            return Err(refusal.into());
        }
        Ok(())
    }
}

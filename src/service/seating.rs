//! The limits on a player's games: one in each channel, and only so many in all.
//!
//! They hold because they are checked in a transaction that locks the player.

use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::lifecycle;
use crate::model::delivery::StoredGame;
use crate::model::game::GameId;
use crate::model::place::Place;
use crate::model::player::Player;
use crate::model::refusal::Refusal;
use crate::store::{Transaction, games};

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
        tx: &mut Transaction<'_>,
        player: &Player,
        place: &Place,
        new_game: GameId,
    ) -> Result<Self> {
        let mut live = games::live(tx, player).await?;
        live.retain(|game| game.id != new_game);
        let here =
            match live.iter().find(|game| !game.is_challenge && game.channel == place.channel) {
                Some(game) => games::by_id(tx, game.id).await?,
                None => None,
            };
        Ok(Self { here, count: live.len() })
    }

    /// What keeps the player from making a challenge. An untouched game can stay until it is accepted.
    pub fn obstacle_to_challenge(&self) -> Option<Obstacle> {
        self.obstacle(0)
    }

    /// Makes room for a game by deleting an untouched one, or returns what is in the way.
    pub async fn make_room(
        self,
        cx: &Context,
        tx: &mut Transaction<'_>,
        cause: Cause<'_>,
    ) -> Result<Option<Obstacle>> {
        let obstacle = self.obstacle(usize::from(self.here.is_some()));
        if let (None, Some(untouched)) = (obstacle, &self.here) {
            lifecycle::delete(cx, tx, untouched, cause).await?;
        }
        Ok(obstacle)
    }

    fn obstacle(&self, replaced: usize) -> Option<Obstacle> {
        if self.here.as_ref().is_some_and(|here| !here.game.is_untouched()) {
            return Some(Obstacle::PlayingHere);
        }
        (self.count - replaced >= MAX_LIVE_GAMES as usize).then_some(Obstacle::TooManyGames)
    }
}

impl Obstacle {
    /// The refusal for a sender who has met this obstacle themselves.
    pub fn for_sender(self) -> Refusal {
        match self {
            Self::PlayingHere => Refusal::YouArePlaying,
            Self::TooManyGames => Refusal::YouHaveTooManyGames { most: MAX_LIVE_GAMES },
        }
    }

    fn for_opponent(self, opponent: &Player) -> Refusal {
        match self {
            Self::PlayingHere => Refusal::TheyArePlaying(opponent.user.clone()),
            Self::TooManyGames => Refusal::TheyHaveTooManyGames(opponent.user.clone()),
        }
    }
}

/// Makes room for each player of `stored` at their own board, or refuses the game.
pub async fn seat_players(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    cause: Cause<'_>,
) -> Result<()> {
    for (side, player) in stored.game.seats.players() {
        let board = stored.delivery_of(side).ok_or(Refusal::GameGone)?;
        let others = OtherGames::read(tx, player, &board.place, stored.game.id).await?;
        let refusal = match others.make_room(cx, tx, cause).await? {
            None => continue,
            Some(obstacle) if cause.sender() == Some(player) => obstacle.for_sender(),
            Some(_) if stored.is_remote() => Refusal::RemoteOpponentIsBusy,
            Some(obstacle) => obstacle.for_opponent(player),
        };
        return Err(refusal.into());
    }
    Ok(())
}

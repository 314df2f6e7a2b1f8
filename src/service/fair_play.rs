//! Keeps the engine out of the rated games of those who ask it for a move or for advice.

use super::context::Context;
use super::error::Result;
use super::rating;
use crate::game::{Game, GameId, is_mirror};
use crate::player::Player;
use crate::refusal::Refusal;
use crate::rules::{AnyPosition, Position};
use crate::store::games;

/// Checks that none of `positions` is copied from a rated or tournament game that `player` is playing. They come
/// from the game `source`, if from any, which is no copy of itself.
pub async fn check(
    cx: &Context,
    player: &Player,
    source: Option<GameId>,
    positions: &[AnyPosition],
) -> Result<()> {
    if positions.iter().all(|position| position.size().is_small()) {
        return Ok(());
    }
    let read = cx.store.run(async |db| {
        let live = games::live(db, player).await?;
        let others = live.iter().filter(|game| !game.is_challenge && Some(game.id) != source);
        games::by_ids(db, others.map(|game| game.id).collect()).await
    });
    for rated in read.await?.iter().filter(|it| rating::is_rated(it) || it.game.fixture.is_some()) {
        let Game { position: latest, moves, .. } = &rated.game;
        if positions.iter().any(|position| is_mirror(position, latest, moves)) {
            return Err(Refusal::NoHelpInRatedGame.into());
        }
    }
    Ok(())
}

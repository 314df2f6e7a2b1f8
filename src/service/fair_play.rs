//! Keeps the engine out of the rated games of those who ask it for a move or for advice.

use super::context::Context;
use super::error::Result;
use super::rating;
use crate::board::StoredGame;
use crate::game::{GameId, is_mirror};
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
    let mut guarded = read.await?;
    guarded.retain(|it| rating::is_rated(it) || it.game.fixture.is_some());
    if guarded.is_empty() {
        return Ok(());
    }
    // A review compares every position of a long game, which takes too long for the thread that answers.
    let positions = positions.to_vec();
    let is_copied = move |StoredGame { game, .. }: &StoredGame| {
        positions.iter().any(|position| is_mirror(position, &game.position, &game.moves))
    };
    if cx.workers.run(player, move || guarded.iter().any(is_copied)).await? {
        return Err(Refusal::NoHelpInRatedGame.into());
    }
    Ok(())
}

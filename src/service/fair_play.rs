//! Keeps the engine out of the rated games of those who ask it for a move or for advice.

use super::context::Context;
use super::error::Result;
use crate::model::game::{Game, GameId, is_mirror, would_help};
use crate::model::player::Player;
use crate::model::refusal::Refusal;
use crate::rules::{AnyPosition, Position};
use crate::store::games;

/// Checks that the bot's move in `game` is not wanted for a copy of a rated or tournament game of `player`.
pub async fn check_move(cx: &Context, player: &Player, game: &Game) -> Result<()> {
    if game.position.size().is_small() {
        return Ok(());
    }
    let position = game.position.clone();
    let is_copied = move |live: &Game| is_mirror(&position, &live.position, &live.moves);
    match find_guarded(cx, player, Some(game.id), is_copied).await? {
        Some(_) => Err(Refusal::NoHelpInRatedGame.into()),
        None => Ok(()),
    }
}

/// Checks that advice on `positions` would not help `player` in a rated or tournament game. They come from
/// the game `source`, if from any, which has its own rules on hints.
pub async fn check_advice(
    cx: &Context,
    player: &Player,
    source: Option<GameId>,
    positions: &[AnyPosition],
) -> Result<()> {
    let positions = positions.to_vec();
    let is_helped =
        move |live: &Game| positions.iter().any(|it| would_help(it, &live.position, &live.moves));
    match find_guarded(cx, player, source, is_helped).await? {
        Some(live) if live.position.size().is_small() => {
            Err(Refusal::NoAdviceInRatedGame(live.variant()).into())
        }
        Some(_) => Err(Refusal::NoHelpInRatedGame.into()),
        None => Ok(()),
    }
}

/// The first rated or tournament game of `player`, other than `source`, that `matches`.
async fn find_guarded(
    cx: &Context,
    player: &Player,
    source: Option<GameId>,
    matches: impl Fn(&Game) -> bool + Send + 'static,
) -> Result<Option<Game>> {
    let read = cx.store.run(async |db| {
        let live = games::live(db, player).await?;
        let others = live.iter().filter(|game| !game.is_challenge && Some(game.id) != source);
        games::by_ids(db, others.map(|game| game.id).collect()).await
    });
    let mut guarded = read.await?;
    guarded.retain(|it| it.is_rated() || it.game.fixture.is_some());
    if guarded.is_empty() {
        return Ok(None);
    }
    // A review compares every position of a long game, which takes too long for the thread that answers.
    Ok(cx.workers.run(player, move || guarded.into_iter().map(|it| it.game).find(matches)).await?)
}

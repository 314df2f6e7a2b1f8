//! Keeps the engine out of the rated games of those who ask it for a move or for advice.

use super::{Result, Service};
use crate::model::game::{is_mirror, would_help};
use crate::model::{Game, GameId, Phase, Player, Refusal};
use crate::rules::{AnyPosition, Position};
use crate::store::game;

impl Service {
    /// Checks that the bot's move in `game` is not wanted for a copy of a rated or tournament game of `player`.
    pub(super) async fn check_bot_move(&self, player: &Player, game: &Game) -> Result<()> {
        if game.position.size().has_few_positions() || player.is_engine() {
            return Ok(());
        }
        let position = game.position.clone();
        let is_copied = move |live: &Game| is_mirror(&position, &live.position, &live.moves);
        match self.find_guarded(player, Some(game.id), is_copied).await? {
            Some(_) => Err(Refusal::NoHelpInRatedGame.into()),
            None => Ok(()),
        }
    }

    /// Checks that advice on `positions` would not help `player` in a rated or tournament game. They come from
    /// the game `source`, if from any, which has its own rules on hints.
    pub(super) async fn check_advice(
        &self,
        player: &Player,
        source: Option<GameId>,
        positions: &[AnyPosition],
    ) -> Result<()> {
        let positions = positions.to_vec();
        let is_helped = move |live: &Game| {
            positions.iter().any(|it| would_help(it, &live.position, &live.moves))
        };
        match self.find_guarded(player, source, is_helped).await? {
            Some(live) if live.position.size().has_few_positions() => {
                Err(Refusal::NoAdviceInRatedGame(live.variant()).into())
            }
            Some(_) => Err(Refusal::NoHelpInRatedGame.into()),
            None => Ok(()),
        }
    }

    /// The first rated or tournament game of `player`, other than `source`, that `matches`.
    async fn find_guarded(
        &self,
        player: &Player,
        source: Option<GameId>,
        matches: impl Fn(&Game) -> bool + Send + 'static,
    ) -> Result<Option<Game>> {
        let live = self.store.run(async |db| game::unfinished(db, player).await).await?;
        let mut guarded: Vec<Game> = live.into_iter().map(|stored| stored.game).collect();
        guarded.retain(|it| it.phase == Phase::Playing && Some(it.id) != source);
        guarded.retain(|it| it.is_rated() || it.fixture.is_some());
        if guarded.is_empty() {
            return Ok(None);
        }
        // A review compares every position of a long game, which takes too long for the thread that answers.
        Ok(self.workers.run(player, move || guarded.into_iter().find(matches)).await?)
    }
}

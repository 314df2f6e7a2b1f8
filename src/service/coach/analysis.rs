//! Analysing a position, and explaining a move of the bot.

use std::slice;

use crate::coach::{self, Explanation, PositionAnalysis, SearchDetails};
use crate::engine::Budget;
use crate::model::game::is_mirror;
use crate::model::{Game, Refusal, StoredGame};
use crate::rules::{AnyPosition, Position};
use crate::service::{Actor, Result, Service};

impl Service {
    /// Analyses a position. For the actor's own game against the bot, that counts as a hint.
    pub async fn analyze(&self, actor: &Actor, position: AnyPosition) -> Result<PositionAnalysis> {
        self.check_advice(&actor.player, None, slice::from_ref(&position)).await?;
        self.check_no_spoiler(actor, slice::from_ref(&position)).await?;
        let mut hinted = self.playing_games(&actor.player).await?;
        hinted.retain(|StoredGame { game, .. }| {
            let is_same = game.has_begun() && game.position == position
                || is_mirror(&position, &game.position, &game.moves);
            is_same && game.is_against_bot() && game.hinted.is_empty()
        });
        for stored in &hinted {
            self.check_hints_are_on(actor, stored).await?;
        }
        let searched = position.clone();
        let analysis =
            self.search(actor, &position, move |budget| coach::analyze(&searched, budget)).await?;
        for stored in &hinted {
            self.mark_hinted(actor, stored).await?;
        }
        Ok(analysis)
    }

    /// Explains the bot's move of the number `step`, in a game of the actor.
    pub async fn explain(&self, actor: &Actor, game: &Game, step: usize) -> Result<Explanation> {
        self.with_explanation(actor, game, step, |explanation, _| explanation).await
    }

    /// Like [`Self::explain`], with the search behind the move.
    pub async fn search_details(
        &self,
        actor: &Actor,
        game: &Game,
        step: usize,
    ) -> Result<SearchDetails> {
        let mut details = self.with_explanation(actor, game, step, coach::search_details).await?;
        if game.ending().is_none() {
            // The rest of the line begins with the player's best answer, which would be a free hint.
            details.line.truncate(1);
        }
        Ok(details)
    }

    async fn with_explanation<T: Send + 'static>(
        &self,
        actor: &Actor,
        game: &Game,
        step: usize,
        then: fn(Explanation, &mut Budget) -> T,
    ) -> Result<T> {
        actor.side_in(game).ok_or(Refusal::NotYourGame)?;
        if (1..=game.opening_stones()).contains(&step) && game.is_against_bot() {
            return Err(Refusal::OnlySetUp.into());
        }
        let before = game.position_before(step).ok_or(Refusal::NothingToExplain)?;
        let (variant, moves) = (game.variant(), game.moves[..step].to_vec());
        let level = game.seats.of(before.to_move()).level().ok_or(Refusal::NothingToExplain)?;
        let after = before.after(moves[step - 1]);
        self.check_advice(&actor.player, Some(game.id), &[before, after.clone()]).await?;
        let explain = move |budget: &mut Budget| {
            Some(then(coach::explain(variant, &moves, level, budget)?, budget))
        };
        Ok(self.search(actor, &after, explain).await?.ok_or(Refusal::NothingToExplain)?)
    }
}

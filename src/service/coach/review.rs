//! Reviewing a finished game, and trying a move of it again.

use std::sync::Arc;

use crate::coach::{self, Review, Reviewed, Verdict};
use crate::engine::Budget;
use crate::model::{Difficulty, First, Game, Refusal, Setup, StoredGame};
use crate::rules::{AnyPosition, Move, Position, Target};
use crate::service::{Actor, Result, Service};
use crate::util::sync::lock;

/// The number of reviews that are cached, so that stepping through one does not search again.
const REVIEWS_KEPT: usize = 16;

impl Service {
    pub async fn review(&self, actor: &Actor, stored: &StoredGame) -> Result<Arc<Review>> {
        actor.check_may_review(stored)?;
        let game = &stored.game;
        let variant = game.variant();
        let positions = coach::positions(variant, &game.moves);
        self.check_may_grade(actor, game, &positions).await?;
        if let Some((_, review)) = lock(&self.coach.reviews).iter().find(|(id, _)| *id == game.id) {
            return Ok(Arc::clone(review));
        }
        let (moves, opening_stones) = (game.moves.clone(), game.opening_stones());
        let search = move |budget: &mut Budget| {
            let review = coach::review(variant, &moves, budget).after_opening(opening_stones);
            (Arc::new(review), budget.has_run_out())
        };
        let (review, was_cut_short) = self.search(actor, &game.position, search).await?;
        if !was_cut_short {
            let mut reviews = lock(&self.coach.reviews);
            reviews.push_front((game.id, Arc::clone(&review)));
            reviews.truncate(REVIEWS_KEPT);
        }
        Ok(review)
    }

    /// Judges another move in place of move `number` of a finished game, which counts from 1.
    pub async fn try_move(
        &self,
        actor: &Actor,
        stored: &StoredGame,
        number: usize,
        at: Target,
    ) -> Result<Verdict> {
        let review = self.review(actor, stored).await?;
        let position = stored.game.position_before(number).ok_or(Refusal::NothingToRetry)?;
        let cell = position.check(at).map_err(|why| Refusal::Illegal(why, position.variant()))?;
        self.judge(actor, &stored.game, position, cell, review.moves.get(number - 1).cloned()).await
    }

    /// Judges the actor's move with which a practice game began.
    pub async fn judge_practice(&self, actor: &Actor, game: &Game) -> Result<Verdict> {
        let number = game.preset.ok_or(Refusal::NothingToRetry)? + 1;
        let (position, &cell) = game
            .position_before(number)
            .zip(game.moves.get(number - 1))
            .ok_or(Refusal::NothingToRetry)?;
        self.judge(actor, game, position, cell, None).await
    }

    /// Checks that grades for these positions of `game` would help in no rated game, and spoil no daily puzzle.
    async fn check_may_grade(
        &self,
        actor: &Actor,
        game: &Game,
        positions: &[AnyPosition],
    ) -> Result<()> {
        self.check_advice(&actor.player, Some(game.id), positions).await?;
        if !game.variant().size().has_few_positions() {
            self.check_no_spoiler(actor, positions).await?;
        }
        Ok(())
    }

    async fn judge(
        &self,
        actor: &Actor,
        game: &Game,
        position: AnyPosition,
        cell: Move,
        played: Option<Reviewed>,
    ) -> Result<Verdict> {
        let positions = [position.after(cell), position.clone()];
        self.check_may_grade(actor, game, &positions).await?;
        let judge =
            move |budget: &mut Budget| coach::judge_try(&position, cell, played.as_ref(), budget);
        self.search(actor, &game.position, judge).await
    }

    /// Starts a practice game against the bot, from just before move `step` of a finished game. At 0 that is the
    /// move which decided it. The actor takes the side that made the move.
    pub async fn retry(&self, actor: &Actor, stored: &StoredGame, step: u16) -> Result<StoredGame> {
        actor.check_may_review(stored)?;
        let (actor, old) = (&*self.confirm_member(actor, None).await?, &stored.game);
        let step = match step {
            0 => self.review(actor, stored).await?.turning_point(),
            step => Some(step.into()),
        };
        let step = step.filter(|&step| step <= old.moves.len()).ok_or(Refusal::NothingToRetry)?;
        let preset = &old.moves[..step - 1];
        let usual_level = self.settings(actor.community()).await?.level_for(old.variant());
        let setup = Setup {
            // The Swap2 opening is over, or else of no use to one who has their side already.
            variant: old.position.variant(),
            level: old.seats.level().map_or(usual_level, Difficulty::Fixed),
            first: if preset.len().is_multiple_of(2) { First::Me } else { First::Bot },
        };
        let game = self.against_bot(actor, self.new_id(), setup).await?;
        // On the web, practice has no clock, since no channel waits for it to end.
        self.begin(actor, game.with_preset(preset), actor.token.is_some()).await
    }
}

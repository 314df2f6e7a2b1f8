//! Hints, and the mark that one leaves on its game.

use std::slice;

use crate::coach::{self, Hint};
use crate::engine::Budget;
use crate::engine::swap2::Decision;
use crate::model::job::ChatJob;
use crate::model::{Refusal, StoredGame};
use crate::rules::AnyPosition;
use crate::service::game::lifecycle;
use crate::service::{Actor, Result, Service};
use crate::store::{Transaction, game};

pub enum Advice {
    /// The game is rated, so the actor must confirm that they want their first hint.
    Unconfirmed,
    Move(Box<Hint>),
    /// What to do in a Swap2 opening.
    Opening(Decision),
}

impl Service {
    /// Gives a hint. The game is marked before the hint is shown, and only if there is one to show.
    pub async fn hint(
        &self,
        actor: &Actor,
        stored: &StoredGame,
        confirmed: bool,
    ) -> Result<Advice> {
        let game = &stored.game;
        actor.check_delivery(stored)?;
        if actor.predates(stored) {
            return Err(Refusal::NoGame.into());
        }
        if game.fixture.is_some() {
            return Err(Refusal::NotInATournament.into());
        }
        game.check_turn(&actor.seat())?;
        self.check_hints_are_on(actor, stored).await?;
        self.check_advice(&actor.player, Some(game.id), slice::from_ref(&game.position)).await?;
        self.check_no_spoiler(actor, slice::from_ref(&game.position)).await?;
        let is_first = !game.hinted.contains(&game.to_move());
        if is_first && !confirmed && game.is_rated() {
            return Ok(Advice::Unconfirmed);
        }
        let (position, task) = (game.position.clone(), game.opening_task());
        let advise = move |budget: &mut Budget| match (task, &position) {
            (Some((_, task)), AnyPosition::KInARow(it)) => {
                Some(Advice::Opening(coach::opening_hint(it, task, budget)))
            }
            _ => coach::hint(&position, budget).map(|hint| Advice::Move(hint.into())),
        };
        let advice = self.search(actor, &game.position, advise).await?.ok_or(Refusal::NoGame)?;
        if is_first {
            self.mark_hinted(actor, stored).await?;
        }
        Ok(advice)
    }

    /// Checks that the community in which the actor plays a game allows hints.
    pub(super) async fn check_hints_are_on(
        &self,
        actor: &Actor,
        stored: &StoredGame,
    ) -> Result<()> {
        let are_off = match stored.delivery_to_move() {
            Some(delivery) => delivery.settings.hints_off,
            None => self.settings(actor.community()).await?.hints_off,
        };
        if are_off { Err(Refusal::HintsAreOff.into()) } else { Ok(()) }
    }

    /// Records that the side to move has used a hint, and has a human opponent told, unless they see the hint itself.
    pub(super) async fn mark_hinted(&self, actor: &Actor, stored: &StoredGame) -> Result<()> {
        let (game, side) = (&stored.game, stored.game.to_move());
        let mark = async |tx: &mut Transaction| {
            game::mark_hinted(tx, game, side).await?;
            if let Some(delivery) = stored.delivery_of(side.other())
                && !game.is_against_bot()
                && !(actor.is_observed && actor.is_in(&delivery.place))
            {
                self.announce(tx, ChatJob::AnnounceHint(delivery.at(game), side), delivery).await?;
            }
            Ok(())
        };
        self.store.transaction(lifecycle::locks(stored), mark).await
    }
}

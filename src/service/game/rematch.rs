//! Playing again in the same place: a rematch, or another game against the bot.

use super::lifecycle;
use crate::model::{
    Action, Delivery, Difficulty, Game, Phase, Refusal, Rematch, Setup, StoredGame,
};
use crate::service::{Access, Actor, Result, Service, access};
use crate::store::{Transaction, game};

impl Service {
    /// Asks for a rematch, and returns that once both sides have asked. With a `setup`, it puts another game
    /// against the bot in the place of `old`, which is given up if it is live.
    pub async fn play_again(
        &self,
        actor: &Actor,
        old: StoredGame,
        setup: Option<Setup>,
    ) -> Result<StoredGame> {
        if actor.player.is_engine() {
            return Err(Refusal::NotWithAnEngine.into());
        }
        if setup.is_some() && !old.game.is_against_bot() {
            return Err(Refusal::YouArePlaying.into());
        }
        actor.check_delivery(&old)?;
        actor.side_in(&old.game).ok_or(Refusal::NotYourGame)?;
        if matches!(old.game.phase, Phase::Over(_, Rematch::Started(_)))
            || actor.already_changed(&old)
        {
            let latest = self.find_game(async |db| game::latest_rematch(db, old.game.id).await);
            return Ok(latest.await?.ok_or(Refusal::GameGone)?);
        }
        // An opponent in a chat has lost their delivery if the bot has left their community.
        if old.game.seats.players().any(|(side, it)| {
            it.platform.is_chat()
                && !it.is_engine()
                && old.is_remote()
                && old.delivery_of(side).is_none()
        }) {
            return Err(Refusal::GameGone.into());
        }
        let delivery = old.delivery_of_player(&actor.player);
        // A session is under the rules of one community, and the rematch is in the old game's channel.
        let is_out_of_bounds = |Delivery { place, settings, .. }: &Delivery| {
            place.community != actor.community
                || !actor.is_in(place) && settings.check_channel(&place.channel, &[]).is_err()
        };
        if actor.token.is_some() && delivery.is_some_and(is_out_of_bounds) {
            return Err(Refusal::SignInAgain.into());
        }
        let actor = &*self
            .confirm_member(actor, delivery.map(|it| (&*it.place.channel, Access::Read)))
            .await?;
        let (now, id) = (self.now(), self.new_id());
        let over = match old.game.phase {
            Phase::Playing if setup.is_some() => {
                old.game.apply(&actor.seat(), Action::Resign, now)?
            }
            _ => old.game.clone(),
        };
        let (asked, rematch) = over.ask_rematch(&actor.seat(), id, now)?;
        let new_game = match (setup, rematch) {
            (Some(setup), _) => {
                let control = self.usual_control(&self.settings(actor.community()).await?);
                Some(self.against_bot(actor, id, setup).await?.timed(control))
            }
            (None, Some(game)) if game.is_auto => {
                let level = self.level_for(&actor.player, game.variant(), Difficulty::Auto).await?;
                Some(game.at_level(level))
            }
            (None, rematch) => rematch,
        };
        let mut asked = old.with_game(asked);
        let new = if let Some(game) = new_game {
            let mut deliveries: Vec<_> =
                old.deliveries.iter().map(|it| it.taken_over(&old.game, now)).collect();
            actor.stamp(&mut deliveries);
            let game = Game {
                previous: over.has_begun().then_some(over.id),
                ..self.workers.reply_to(game).await?
            };
            Some(StoredGame { names: old.names.clone(), ..StoredGame::new(game, deliveries) })
        } else {
            // The rematch inherits this, in case the other player agrees on another platform.
            actor.stamp(&mut asked.deliveries);
            None
        };

        let record = async |tx: &mut Transaction| {
            // This goes first, so that a second request meets a conflict and not its own new game.
            let asked = self.update(tx, &old, asked, Some(actor)).await?;
            let settings = self.check_may_start(tx, actor).await?;
            if !old.game.is_against_bot() {
                access::check_nobody_is_banned(tx, &old).await?;
            }
            let Some(mut new) = new else { return Ok(asked) };
            self.seat_engine(tx, &mut new).await?;
            self.seat_players(tx, &new, actor).await?;
            if new.delivery_of_player(&actor.player).is_none() {
                self.start_cooldown(tx, actor, &settings).await?;
            }
            self.create(tx, new, Some(actor)).await
        };
        self.store.transaction(lifecycle::player_locks(&old), record).await
    }
}

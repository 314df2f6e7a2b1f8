//! Who may do what, and where. A check that guards a write is made in the transaction of that write.

use super::{Actor, Result, Service};
use crate::model::{Community, Refusal, Settings, StoredGame};
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{Db, Transaction, community, game};

impl Actor {
    /// Checks that the community lets the bot be used in this channel.
    pub(super) fn check_channel(&self, settings: &Settings) -> Result<()> {
        let Some(channel) = &self.channel else { return Ok(()) };
        Ok(settings.check_channel(&channel.place.channel, &channel.parents)?)
    }

    /// Checks that the community lets the actor play at all.
    pub(super) fn check_person(&self, settings: &Settings) -> Result<()> {
        if settings.bans(&self.player.user) {
            return Err(Refusal::Banned.into());
        }
        Ok(settings.check_roles(&self.roles)?)
    }

    pub fn check_may_play(&self, settings: &Settings) -> Result<()> {
        self.check_channel(settings)?;
        self.check_person(settings)
    }

    /// Checks that a game is over, and is the actor's own, one of their channel, or one that they watch on the web.
    pub fn check_may_review(&self, stored: &StoredGame) -> Result<()> {
        let is_own = self.side_in(&stored.game).is_some();
        let may_watch = match self.token {
            Some(_) => stored.web_id.is_some(),
            None => self.delivery_of(stored).is_some(),
        };
        if stored.game.ending().is_none() || !is_own && !may_watch {
            return Err(Refusal::UnknownGame.into());
        }
        Ok(())
    }

    /// Checks that an actor in a channel acts at their own delivery. Somebody who is in both communities of a
    /// game must still play under the rules of their own.
    pub fn check_delivery(&self, stored: &StoredGame) -> Result<()> {
        let Some(place) = self.answered_in() else { return Ok(()) };
        let delivery = stored.delivery_in(place).ok_or(Refusal::GameGone)?;
        if self.side_in(&stored.game).is_some_and(|side| !delivery.serves(side)) {
            return Err(Refusal::NotYourGame.into());
        }
        Ok(())
    }

    /// Whether the actor is where a challenge was made. That is its channel, or for one with no code, the web board or
    /// the lobby of its community. The code alone accepts a challenge that is in no channel.
    pub fn is_with(&self, offer: &StoredGame) -> bool {
        self.delivery_of(offer).is_some()
            || self.answered_in().is_none()
                && self.is_in_pool_of(&offer.game)
                && offer.game.join_code.is_none()
    }

    /// The community that the actor manages. No setting bears on this, so none can lock admins out.
    pub fn managed_community(&self) -> Result<Community<'_>> {
        let community = self.community().ok_or(Refusal::OnlyInAServer)?;
        if !self.is_manager {
            return Err(Refusal::OnlyForManagers.into());
        }
        Ok(community)
    }
}

impl Service {
    /// Does what [`register`] does, unless the actor has come from the web and their session has ended.
    pub(super) async fn register_if_signed_in(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
    ) -> Result<Settings> {
        if let Some(token) = &actor.token {
            self.live_session(tx, token).await?;
        }
        register(tx, actor).await
    }

    /// Checks that the actor may begin a game now, and returns the settings in force. The transaction must lock
    /// the actor, so that neither a ban nor a second start can come between.
    pub(super) async fn check_may_start(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
    ) -> Result<Settings> {
        let settings = self.register_if_signed_in(tx, actor).await?;
        actor.check_may_play(&settings)?;
        if let Some((cooldown, id)) = settings.cooldown.zip(actor.community.as_deref()) {
            let last_start = game::last_start(tx, id, &actor.player).await?;
            let kept = KeptLimits::read(tx, &actor.player, self.now()).await?;
            let end = last_start.map(|last| last + cooldown).max(kept.end_of(Limit::Cooldown(id)));
            if let Some(end) = end.filter(|&end| end > self.now()) {
                return Err(Refusal::CoolingDown(end.since(self.now())).into());
            }
        }
        Ok(settings)
    }

    /// Has the actor's cooldown begin, for a game that is in no channel and so leaves no trace in their community.
    pub(super) async fn start_cooldown(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        settings: &Settings,
    ) -> Result<()> {
        if let Some((cooldown, id)) = settings.cooldown.zip(actor.community.as_deref()) {
            kept_limits::keep(tx, &actor.player, Limit::Cooldown(id), Some(self.now() + cooldown))
                .await?;
        }
        Ok(())
    }
}

/// The settings of an actor's community, which is about to get data.
pub async fn register(db: &mut Db, actor: &Actor) -> Result<Settings> {
    Ok(match actor.place() {
        Some(place) => community::register(db, place).await?,
        None => community::settings(db, actor.community()).await?,
    })
}

/// Checks that neither player of a game that is to begin is banned in any of its communities. The refusal
/// tells nothing of the other chat. The transaction must lock both players.
pub async fn check_nobody_is_banned(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    let communities: Vec<_> = match &stored.game.pool {
        Some(pool) => vec![pool.community()],
        None => stored.deliveries.iter().filter_map(|it| it.place.community()).collect(),
    };
    for community in communities {
        let settings = community::settings(tx, Some(community)).await?;
        let mut players = stored.game.seats.players();
        if players.any(|(_, it)| it.platform == community.platform && settings.bans(&it.user)) {
            return Err(Refusal::GameGone.into());
        }
    }
    Ok(())
}

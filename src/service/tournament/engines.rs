//! Tournaments of outside engines, which their authors enter for them.

use crate::model::Refusal;
use crate::model::outside_engine::{EngineName, OutsideEngine};
use crate::model::tournament::{Tournament, TournamentAction};
use crate::service::outside_engine::own_engine;
use crate::service::{Access, Actor, Result, Service};
use crate::store::kept_limits::{KeptLimits, Limit};
use crate::store::{Transaction, tournament};

/// The most tournaments that are listed.
const MAX_LISTED: u32 = 20;

impl Service {
    /// Has the actor's engine of this name, or their only one, join a tournament or leave it. It also returns the engine.
    pub async fn act_for_engine(
        &self,
        actor: &Actor,
        found: &Tournament,
        name: Option<&EngineName>,
        action: TournamentAction,
    ) -> Result<(Tournament, OutsideEngine)> {
        if !found.plan.is_for_engines() {
            return Err(Refusal::OnlyForPeople.into());
        }
        let access = Some((&*found.place.channel, Access::Write));
        let actor = &self.confirm_member(actor, access).await?.among_engines();
        let mut named = None;
        let apply = async |tx: &mut Transaction, tournament: &mut Tournament| {
            let engine = named.insert(own_engine(tx, actor, name).await?);
            if action == TournamentAction::Leave {
                return Ok(tournament.leave(&engine.id)?);
            }
            self.check_may_use_engines(tx, actor).await?;
            engine.check_plays(tournament.plan.variant)?;
            if KeptLimits::read(tx, &actor.player, self.now())
                .await?
                .has(Limit::Removed(tournament.id))
            {
                return Err(Refusal::Disqualified.into());
            }
            Ok(tournament.join(engine.named(), self.now()).map(drop)?)
        };
        let changed = self.change_tournament(actor, found.id, apply).await?;
        Ok((changed, named.ok_or(Refusal::NoEngine)?))
    }

    /// The tournaments of engines that the actor may see, the live ones first. A member sees those of their own channel.
    pub async fn engine_tournaments(&self, actor: &Actor) -> Result<Vec<Tournament>> {
        let member = actor.among_engines();
        let community = member.community().ok_or(Refusal::OnlyInAServer)?;
        let channel = match actor.place() {
            _ if actor.is_guest() => None,
            Some(place) => Some(&*place.channel),
            None => return Ok(Vec::new()),
        };
        let read =
            async |db: &mut _| tournament::of_engines(db, community, channel, MAX_LISTED).await;
        Ok(self.store.run(read).await?)
    }
}

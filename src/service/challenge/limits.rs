//! The limits that keep challenges from being a way to pester people.

use std::collections::HashSet;
use std::time::Duration;

use super::Opponent;
use crate::model::{Phase, Place, Player, Refusal, Seat, Settings, StoredGame};
use crate::service::{Actor, Result, Service};
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{Transaction, game, preferences};

/// The most people whom one player can have challenged by name, without an answer.
const MAX_UNANSWERED: u8 = 5;
/// How long a challenge goes on counting after it was declined or withdrawn. It is deleted after
/// the turn timeout, if that is shorter.
const HOLD: Duration = Duration::from_mins(15);

/// A player's challenges that are open or lately closed, everywhere.
pub struct OwnChallenges<'a> {
    service: &'a Service,
    player: &'a Player,
    stored: Vec<StoredGame>,
    /// What counts of those that they made before they were forgotten.
    kept: KeptLimits<'a>,
}

impl<'a> OwnChallenges<'a> {
    pub async fn read(
        service: &'a Service,
        tx: &mut Transaction,
        player: &'a Player,
    ) -> Result<Self> {
        let stored = game::challenges(tx, player).await?;
        let kept = KeptLimits::read(tx, player, service.now()).await?;
        Ok(Self { service, player, stored, kept })
    }

    /// Keeps what these challenges count for, since they are about to be erased.
    pub async fn keep_limits(&self, tx: &mut Transaction) -> Result<()> {
        for stored @ StoredGame { game, .. } in &self.stored {
            let Some(Player { user, .. }) = game.seats.o.player() else { continue };
            let closed_at =
                if game.phase == Phase::Offered { self.service.now() } else { game.updated_at };
            let lasts = self.service.turn_length(stored);
            kept_limits::keep(tx, self.player, Limit::Pinged(user), Some(closed_at + lasts))
                .await?;
            let community = game.pool.as_ref().map(|pool| pool.community.as_str());
            let place = stored.deliveries.first().map(|delivery| &delivery.place);
            let limit = match game.phase {
                Phase::Declined => Limit::Declined(user, scope(community, place)),
                _ => Limit::Unanswered(user),
            };
            kept_limits::keep(tx, self.player, limit, Some(closed_at + lasts.min(HOLD))).await?;
        }
        Ok(())
    }

    /// The challenge that a new one to `seat` would replace. A player may have one challenge to each person in a
    /// community, and one open challenge in each channel. Outside any channel, an open challenge replaces only one
    /// that has been closed, so that those cannot pile up.
    pub fn to_replace(&self, actor: &Actor, seat: &Seat) -> Option<&StoredGame> {
        self.to(seat).find(|it| {
            let is_spent =
                actor.channel.is_none() && it.deliveries.is_empty() && !it.game.phase.is_live();
            actor.delivery_of(it).is_some()
                || if *seat == Seat::Open { is_spent } else { actor.is_in_pool_of(&it.game) }
        })
    }

    /// Whether the person in `seat` has been pinged already, in whichever channel.
    pub fn has_pinged(&self, seat: &Seat) -> bool {
        self.to(seat).next().is_some()
            || seat.player().is_some_and(|it| self.kept.has(Limit::Pinged(&it.user)))
    }

    /// Checks that the actor may challenge `opponent` by name now.
    pub async fn check(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        settings: &Settings,
        opponent: &Opponent,
    ) -> Result<()> {
        let (target, now) = (&opponent.player, self.service.now());
        let user = target.user.clone();
        let lacks_role =
            opponent.roles.as_ref().is_some_and(|it| settings.check_roles(it).is_err());
        if lacks_role || settings.bans(&user) {
            return Err(Refusal::TheyMayNotPlay(user).into());
        }
        // A block looks the same as challenges that are off, so that it offends nobody.
        if !preferences::takes_challenges(tx, target).await?
            || preferences::blocks(tx, target, &actor.player.user).await?
        {
            return Err(Refusal::TakesNoChallenges(user).into());
        }

        let hold = self.service.turn_timeout(settings).map_or(HOLD, |timeout| timeout.min(HOLD));
        let held_until = |stored: &StoredGame| stored.game.updated_at + hold;
        let earlier = self.to_replace(actor, &Seat::Player(target.clone()));
        let declined = earlier.filter(|earlier| earlier.game.phase == Phase::Declined);
        let kept = self
            .kept
            .end_of(Limit::Declined(&user, scope(actor.community.as_deref(), actor.place())));
        if let Some(end) = declined.map(held_until).max(kept).filter(|&end| end > now) {
            return Err(Refusal::TheyDeclined(user, end.since(now)).into());
        }
        let unanswered = self.stored.iter().filter(|stored| match stored.game.phase {
            Phase::Withdrawn => held_until(stored) > now,
            phase => phase == Phase::Offered,
        });
        let mut people: HashSet<_> = unanswered.filter_map(|it| it.game.seats.o.player()).collect();
        people.insert(target);
        people.retain(|it| !self.kept.has(Limit::Unanswered(&it.user)));
        if people.len() + self.kept.count_unanswered() > MAX_UNANSWERED.into() {
            return Err(Refusal::TooManyChallenges { most: MAX_UNANSWERED }.into());
        }
        Ok(())
    }

    fn to(&self, seat: &Seat) -> impl Iterator<Item = &StoredGame> {
        self.stored.iter().filter(move |stored| stored.game.seats.o == *seat)
    }
}

/// The id of the community, or else the channel, within which a declined challenge holds off another.
fn scope<'a>(community: Option<&'a str>, place: Option<&'a Place>) -> &'a str {
    community.or(place.map(|place| place.channel.as_str())).unwrap_or_default()
}

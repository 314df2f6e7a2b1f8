//! The limits that keep challenges from being a way to pester people.

use std::collections::HashSet;
use std::time::Duration;

use super::context::Context;
use super::error::Result;
use super::request::Request;
use crate::model::delivery::StoredGame;
use crate::model::game::{Phase, Seat};
use crate::model::place::Place;
use crate::model::player::Player;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{Transaction, games, preferences};

/// The most people whom one player can have challenged by name, without an answer.
const MAX_UNANSWERED: u8 = 5;
/// How long a challenge goes on counting after it was declined or withdrawn. It is deleted after
/// the turn timeout, if that is shorter.
const HOLD: Duration = Duration::from_mins(15);

/// The sender's challenges that are open or lately closed, everywhere.
pub struct OwnChallenges<'a> {
    player: &'a Player,
    stored: Vec<StoredGame>,
    /// What counts of those that they made before they were forgotten.
    kept: KeptLimits<'a>,
}

impl<'a> OwnChallenges<'a> {
    pub async fn read(cx: &Context, tx: &mut Transaction<'_>, player: &'a Player) -> Result<Self> {
        let ids = games::challenge_ids(tx, player).await?;
        let stored = games::by_ids(tx, ids).await?;
        Ok(Self { player, stored, kept: KeptLimits::read(tx, player, cx.now()).await? })
    }

    /// Keeps what these challenges count for, since they are about to be erased.
    pub async fn keep_limits(&self, cx: &Context, tx: &mut Transaction<'_>) -> Result<()> {
        for StoredGame { game, deliveries: boards, .. } in &self.stored {
            let (Some(Player { user, .. }), Some(board)) = (game.seats.o.player(), boards.first())
            else {
                continue;
            };
            let closed_at = if game.phase == Phase::Offered { cx.now() } else { game.updated_at };
            let deleted_at = closed_at + game.turn_length(cx.turn_timeout(&board.settings));
            kept_limits::keep(tx, self.player, Limit::Pinged(user), Some(deleted_at)).await?;
            let limit = match game.phase {
                Phase::Declined => Limit::Declined(user, scope(&board.place)),
                _ => Limit::Unanswered(user),
            };
            kept_limits::keep(tx, self.player, limit, Some(closed_at + hold(cx, &board.settings)))
                .await?;
        }
        Ok(())
    }

    /// The challenge that a new one to `seat` would replace. One person gets one in a community,
    /// and anyone gets one in a channel.
    pub fn to_replace(&self, request: &Request, seat: &Seat) -> Option<&StoredGame> {
        let community = request.place.community().filter(|_| *seat != Seat::Open);
        self.to(seat).find(|earlier| {
            earlier.delivery_in(&request.place).is_some()
                || community
                    .is_some_and(|it| earlier.deliveries.iter().any(|at| at.place.is_in(it)))
        })
    }

    /// Whether the person in `seat` has been pinged already, in whichever channel.
    pub fn has_pinged(&self, seat: &Seat) -> bool {
        self.to(seat).next().is_some()
            || seat.player().is_some_and(|it| self.kept.has(Limit::Pinged(&it.user)))
    }

    /// Checks that the sender may challenge `target` by name now.
    pub async fn check(
        &self,
        cx: &Context,
        tx: &mut Transaction<'_>,
        request: &Request,
        settings: &Settings,
        target: &Player,
    ) -> Result<()> {
        let user = target.user.clone();
        let lacks_role =
            request.others_roles.as_ref().is_some_and(|it| settings.check_roles(it).is_err());
        if lacks_role || settings.bans(&user) {
            return Err(Refusal::TheyMayNotPlay(user).into());
        }
        // A block looks the same as challenges that are off, so that it offends nobody.
        if !preferences::takes_challenges(tx, target).await?
            || preferences::blocks(tx, target, &request.player.user).await?
        {
            return Err(Refusal::TakesNoChallenges(user).into());
        }

        let held_until = |stored: &StoredGame| stored.game.updated_at + hold(cx, settings);
        let earlier = self.to_replace(request, &Seat::Person(target.clone()));
        let declined = earlier.filter(|earlier| earlier.game.phase == Phase::Declined);
        let kept = self.kept.end_of(Limit::Declined(&user, scope(&request.place)));
        if let Some(end) = declined.map(held_until).max(kept).filter(|&end| end > cx.now()) {
            return Err(Refusal::TheyDeclined(user, end.since(cx.now())).into());
        }
        let unanswered = self.stored.iter().filter(|stored| match stored.game.phase {
            Phase::Withdrawn => held_until(stored) > cx.now(),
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

fn hold(cx: &Context, settings: &Settings) -> Duration {
    cx.turn_timeout(settings).map_or(HOLD, |timeout| timeout.min(HOLD))
}

/// The id of the community, or else the channel, within which a declined challenge holds off another.
fn scope(place: &Place) -> &str {
    place.community.as_deref().unwrap_or(&place.channel)
}

//! The limits that keep challenges from being a way to pester people.

use std::collections::HashSet;
use std::time::Duration;

use super::context::Context;
use super::error::Result;
use super::request::Request;
use crate::board::StoredGame;
use crate::game::{Phase, Seat};
use crate::player::Player;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::{Transaction, games, preferences};

/// The most people whom one player can have challenged by name, without an answer.
const MAX_UNANSWERED: u8 = 5;
/// How long a challenge goes on counting after it was declined or withdrawn. It is deleted after
/// the turn timeout, if that is shorter.
const HOLD: Duration = Duration::from_mins(15);

/// The sender's challenges that are open or lately closed, everywhere.
pub struct OwnChallenges(Vec<StoredGame>);

impl OwnChallenges {
    pub async fn read(tx: &mut Transaction<'_>, player: &Player) -> Result<Self> {
        let ids = games::challenge_ids(tx, player).await?;
        Ok(Self(games::by_ids(tx, ids).await?))
    }

    /// The challenge that a new one to `seat` would replace. One person gets one in a community,
    /// and anyone gets one in a channel.
    pub fn to_replace(&self, request: &Request, seat: &Seat) -> Option<&StoredGame> {
        let community = request.place.community().filter(|_| *seat != Seat::Open);
        self.to(seat).find(|earlier| {
            earlier.board_in(&request.place).is_some()
                || community.is_some_and(|it| earlier.boards.iter().any(|at| at.place.is_in(it)))
        })
    }

    /// Whether the person in `seat` has been pinged already, in whichever channel.
    pub fn has_pinged(&self, seat: &Seat) -> bool {
        self.to(seat).next().is_some()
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

        let hold = cx.turn_timeout(settings).map_or(HOLD, |timeout| timeout.min(HOLD));
        let held_for = |stored: &StoredGame| (stored.game.updated_at + hold).since(cx.now());
        let earlier = self.to_replace(request, &Seat::Person(target.clone()));
        let declined = earlier.filter(|earlier| earlier.game.phase == Phase::Declined);
        if let Some(left) = declined.map(held_for).filter(|left| !left.is_zero()) {
            return Err(Refusal::TheyDeclined(user, left).into());
        }
        let unanswered = self.0.iter().filter(|stored| match stored.game.phase {
            Phase::Withdrawn => !held_for(stored).is_zero(),
            phase => phase == Phase::Offered,
        });
        let mut people: HashSet<_> = unanswered.filter_map(|it| it.game.seats.o.player()).collect();
        people.insert(target);
        if people.len() > MAX_UNANSWERED.into() {
            return Err(Refusal::TooManyChallenges { most: MAX_UNANSWERED }.into());
        }
        Ok(())
    }

    fn to<'a>(&'a self, seat: &Seat) -> impl Iterator<Item = &'a StoredGame> {
        self.0.iter().filter(move |stored| stored.game.seats.o == *seat)
    }
}

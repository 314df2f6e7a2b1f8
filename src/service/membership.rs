//! Checks with somebody's chat what they may do there, when their request does not come from that chat's channel.

use std::borrow::Cow;
use std::time::Duration;

use super::{Access, Actor, Membership, Result, Service};
use crate::model::{Community, Refusal, Token};
use crate::store::session::{self, Kind};
use crate::store::{Locks, Transaction};

/// While a chat cannot be asked, its last word that somebody is a member holds for this long.
const CONFIRMATION_LASTS: Duration = Duration::from_hours(1);

impl Service {
    /// Confirms that the actor is still a member before a game begins, and gives them their present roles. If the
    /// game is to be in a channel, they need the access that is named with it.
    pub(super) async fn confirm_member<'a>(
        &self,
        actor: &'a Actor,
        needed: Option<(&str, Access)>,
    ) -> Result<Cow<'a, Actor>> {
        let (Some(community), None, false) =
            (actor.community(), actor.answered_in(), actor.is_guest())
        else {
            return Ok(Cow::Borrowed(actor));
        };
        let channels = Vec::from_iter(needed.map(|(channel, _)| channel.into()));
        let membership = self.membership(actor, community, channels).await?;
        if needed.is_some_and(|(channel, access)| membership.access(channel, actor) < access) {
            return Err(Refusal::SignInAgain.into());
        }
        Ok(match membership {
            Membership::Member { roles, .. } => Cow::Owned(Actor { roles, ..actor.clone() }),
            Membership::Left | Membership::Unknown => Cow::Borrowed(actor),
        })
    }

    /// Asks the actor's chat about them, and brings their session into line with the answer. It ends once they
    /// have left, or have lost sight of the channel that it is for.
    pub(super) async fn membership(
        &self,
        actor: &Actor,
        community: Community<'_>,
        channels: Vec<String>,
    ) -> Result<Membership> {
        let membership = self.directory.ask(community, &actor.player, channels).await?;
        let Some((token, place)) = actor.token.as_ref().zip(actor.place()) else {
            return Ok(membership);
        };
        let is_shut_out = membership.access(&place.channel, actor) == Access::None;
        let update = async |tx: &mut Transaction| match membership {
            Membership::Left => Ok(session::end(tx, &actor.player, Some(community.id)).await?),
            _ if is_shut_out => Ok(session::delete(tx, &actor.player, token).await?),
            _ => self.renew_confirmation(tx, token, &membership).await,
        };
        self.store.transaction(Locks::players([&actor.player]), update).await?;
        if is_shut_out { Err(Refusal::SignInAgain.into()) } else { Ok(membership) }
    }

    /// Stores what a chat has just confirmed. If it could not say, an earlier confirmation must be recent.
    async fn renew_confirmation(
        &self,
        tx: &mut Transaction,
        token: &Token,
        membership: &Membership,
    ) -> Result<()> {
        let mut session = self.live_session(tx, token).await?;
        match (&mut session.origin, membership) {
            (Some(origin), Membership::Member { roles, .. }) => {
                (origin.roles, origin.confirmed_at) = (roles.clone(), self.now());
            }
            (Some(origin), _) if self.now().since(origin.confirmed_at) < CONFIRMATION_LASTS => {
                return Ok(());
            }
            _ => return Err(Refusal::SignInAgain.into()),
        }
        Ok(session::save(tx, Kind::Session, token, &session).await?)
    }
}

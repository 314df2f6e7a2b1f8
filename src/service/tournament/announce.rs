//! What a tournament posts by itself, and the role for its champion.

use crate::chat::view::{self, View};
use crate::model::game::TournamentId;
use crate::model::job::Job;
use crate::model::player::UserId;
use crate::model::tournament::{State, Tournament};
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::front_end::{DeliveryError, FrontEnd, Post};
use crate::store::{Db, tournaments};

/// Runs [`Job::AnnounceRound`], unless that round is over already.
pub async fn announce_round(
    cx: &Context,
    front_end: &impl FrontEnd,
    id: TournamentId,
    round: u8,
) -> Result<()> {
    let is_current =
        |it: &Tournament| it.state == State::Running && it.rounds.len() == usize::from(round);
    let Some(tournament) = read(cx, id).await?.filter(is_current) else { return Ok(()) };
    let post =
        post(cx, &tournament, &Job::AnnounceRound(id, round), view::round(&tournament)).await?;
    front_end.post(post).await?;
    Ok(())
}

/// Runs [`Job::AnnounceEnd`]. It notifies the champion.
pub async fn announce_end(cx: &Context, front_end: &impl FrontEnd, id: TournamentId) -> Result<()> {
    let Some(tournament) = read(cx, id).await? else { return Ok(()) };
    let post =
        post(cx, &tournament, &Job::AnnounceEnd(id), view::tournament_end(&tournament)).await?;
    front_end.post(Post { pings: Vec::from_iter(tournament.champion().cloned()), ..post }).await?;
    Ok(())
}

/// Runs [`Job::PassRole`].
pub async fn pass_role(cx: &Context, front_end: &impl FrontEnd, id: TournamentId) -> Result<()> {
    let Some(tournament) = read(cx, id).await? else { return Ok(()) };
    let (Some(role), Some(champion), Some(community)) =
        (&tournament.plan.role, tournament.champion(), tournament.place.community())
    else {
        return Ok(());
    };
    let set_role =
        async |user: &UserId, holds| front_end.set_role(community.id, role, user, holds).await;
    let holders =
        cx.store.run(async |db| tournaments::role_holders(db, id, community, role).await).await?;
    for former in holders.iter().filter(|&former| former != champion) {
        match set_role(former, false).await {
            // They may have left the community.
            Ok(()) | Err(DeliveryError::Permanent { .. }) => {}
            Err(error) => return Err(error.into()),
        }
    }
    match set_role(champion, true).await {
        Err(error @ DeliveryError::Permanent { .. }) => {
            cx.report(&error.into());
            let post = post(cx, &tournament, &Job::PassRole(id), view::role_not_given(role).into())
                .await?;
            front_end.post(post).await?;
        }
        Err(error) => return Err(error.into()),
        Ok(()) => {
            let clear = async |db: &mut Db| {
                tournaments::clear_former_holders(db, id, community, role).await
            };
            cx.store.run(clear).await?;
        }
    }
    Ok(())
}

pub(super) async fn read(cx: &Context, id: TournamentId) -> Result<Option<Tournament>> {
    Ok(cx.store.run(async |db| tournaments::by_id(db, id).await).await?)
}

/// The message with which `job` shows `view` in the tournament's channel.
pub(super) async fn post(
    cx: &Context,
    tournament: &Tournament,
    job: &Job,
    view: View,
) -> Result<Post> {
    let place = &tournament.place;
    let settings = cx.settings(place).await?;
    Ok(Post::new(
        place.channel.clone(),
        View { language: settings.language_in(place), ..view },
        job.key(),
    ))
}

//! Showing a leaderboard, keeping its names, and erasing it.

use super::access;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::chat::command::Confirmation;
use crate::model::place::Community;
use crate::model::player::Named;
use crate::model::refusal::Refusal;
use crate::rules::Variant;
use crate::store::ratings::{self, RatingPool};
use crate::store::{Locks, seasons};

const PAGE_LENGTH: u32 = 10;

pub async fn show(
    cx: &Context,
    request: &Request,
    variant: Option<Variant>,
    page: u16,
    season: Option<u16>,
) -> Result<Content> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    let settings = cx.settings(&request.place).await?;
    access::check_channel(request, &settings)?;
    let pool = RatingPool { community, variant: variant.unwrap_or(settings.variant) };
    let asker = &request.sender();
    let present = settings.present_season();
    if season.is_some_and(|season| !(1..=present).contains(&season)) {
        return Err(Refusal::NoSuchSeason { present }.into());
    }
    let read = cx.store.run(async |db| match season.filter(|&season| season < present) {
        Some(past) => seasons::leaderboard(db, pool, past, asker, page, PAGE_LENGTH).await,
        None => ratings::leaderboard(db, pool, asker, page, PAGE_LENGTH).await,
    });
    let mut leaderboard = read.await?;
    leaderboard.top.retain(|entry| !settings.bans(&entry.player.user));
    leaderboard.own.take_if(|_| settings.bans(&asker.user));
    Ok(Content::Leaderboard(Box::new(leaderboard)))
}

pub async fn record_name(cx: &Context, community: Community<'_>, person: &Named) -> Result<()> {
    let Named { user, name: Some(name) } = person else { return Ok(()) };
    Ok(cx.store.run(async |db| ratings::set_name(db, community, user, name).await).await?)
}

/// Erases every rating in the sender's community, once they have confirmed it.
pub async fn reset(cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
    let community = access::managed_community(request)?;
    if !confirmed {
        return Ok(Content::Confirm(Confirmation::ResetLeaderboard));
    }
    let locks = Locks::community(community);
    cx.store.transaction(locks, async |tx| ratings::reset(tx, community).await).await?;
    Ok(Content::RatingsErased)
}

//! Rating games as they end, and the leaderboard.

use super::access;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::board::StoredGame;
use crate::command::Confirmation;
use crate::game::{Ending, Rated, Seat, Seats, Unrated};
use crate::place::Community;
use crate::player::Named;
use crate::rating;
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::store::ratings::{self, RatingPool};
use crate::store::{Locks, Transaction, communities};

const LEADERBOARD_LENGTH: u32 = 10;

/// The ratings that a game can change. Only a game between people in one community's channel has any.
pub fn pool_of(stored: &StoredGame) -> Option<RatingPool<'_>> {
    if stored.game.is_against_bot() || stored.is_remote() {
        return None;
    }
    let community = stored.boards.first()?.place.community()?;
    Some(RatingPool { community, variant: stored.game.variant() })
}

/// Changes the ratings for a game that has just ended, and returns what its boards say of that.
pub async fn rate(
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    ending: Ending,
) -> Result<Option<Rated>> {
    let game = &stored.game;
    if stored.is_remote() {
        return Ok(Some(Rated::No(Unrated::Remote)));
    }
    let (Some(pool), Seats { x: Seat::Person(x), o: Seat::Person(o) }) =
        (pool_of(stored), &game.seats)
    else {
        return Ok(None);
    };
    if let Err(reason) = rating::check_rateable(game) {
        return Ok(Some(Rated::No(reason)));
    }
    let x_before = ratings::side(tx, pool, &x.user, &o.user).await?;
    let o_before = ratings::side(tx, pool, &o.user, &x.user).await?;
    match rating::rate([x_before, o_before], ending, game.updated_at) {
        Ok(([x_after, o_after], rated)) => {
            ratings::save_side(tx, pool, &x.user, &o.user, x_after).await?;
            ratings::save_side(tx, pool, &o.user, &x.user, o_after).await?;
            Ok(Some(rated))
        }
        Err(reason) => Ok(Some(Rated::No(reason))),
    }
}

pub async fn leaderboard(
    cx: &Context,
    request: &Request,
    variant: Option<Variant>,
) -> Result<Content> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    let settings = cx.store.run(async |db| communities::settings(db, &request.place).await).await?;
    access::check_channel(request, &settings)?;
    let pool = RatingPool { community, variant: variant.unwrap_or(settings.variant) };
    let asker = &request.sender();
    let read =
        cx.store.run(async |db| ratings::leaderboard(db, pool, asker, LEADERBOARD_LENGTH).await);
    Ok(Content::Leaderboard(Box::new(read.await?)))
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
    let locks = Locks::default().and_community(Some(community));
    cx.store.transaction(locks, async |tx| ratings::reset(tx, community).await).await?;
    Ok(Content::Done(Confirmation::ResetLeaderboard))
}

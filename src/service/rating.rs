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
use crate::store::{Db, Locks, Transaction, communities, games, seasons};

const LEADERBOARD_LENGTH: u32 = 10;

/// The ratings that a game can change. Only a game between people in one community's channel has any.
pub fn pool_of(stored: &StoredGame) -> Option<RatingPool<'_>> {
    if stored.game.is_against_bot() || stored.is_remote() {
        return None;
    }
    let community = stored.boards.first()?.place.community()?;
    Some(RatingPool { community, variant: stored.game.variant() })
}

/// Whether a game that is being played will change ratings, as far as that is known.
pub fn is_rated(stored: &StoredGame) -> bool {
    pool_of(stored).is_some() && stored.game.rated.is_none()
}

/// The reason that a new game or challenge will be unrated, if there is one to tell its players.
pub async fn foresee(db: &mut Db, stored: &StoredGame) -> Result<Option<Rated>> {
    let game = &stored.game;
    let reason = match (pool_of(stored), &game.seats) {
        _ if game.rated == Some(Rated::No(Unrated::Casual)) => Some(Unrated::Casual),
        _ if stored.is_remote() => Some(Unrated::Remote),
        (Some(pool), Seats { x: Seat::Person(x), o: Seat::Person(o) }) => {
            let x_taken = ratings::taken(db, pool, &x.user, &o.user).await?;
            let o_taken = ratings::taken(db, pool, &o.user, &x.user).await?;
            rating::check_pair([x_taken, o_taken], game.updated_at).err()
        }
        _ => None,
    };
    Ok(reason.map(Rated::No))
}

/// Changes the ratings for a game that has just ended, and returns what its boards say of that.
pub async fn rate(
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    ending: Ending,
) -> Result<Option<Rated>> {
    let game = &stored.game;
    if game.rated.is_some() {
        return Ok(game.rated);
    }
    let (Some(pool), Seats { x: Seat::Person(x), o: Seat::Person(o) }) =
        (pool_of(stored), &game.seats)
    else {
        return foresee(tx, stored).await;
    };
    let x_before = ratings::side(tx, pool, &x.user, &o.user).await?;
    let o_before = ratings::side(tx, pool, &o.user, &x.user).await?;
    match rating::rate([x_before, o_before], ending, &game.hinted, game.updated_at) {
        Ok(([x_after, o_after], rated)) => {
            ratings::save_side(tx, pool, &x.user, &o.user, x_after).await?;
            ratings::save_side(tx, pool, &o.user, &x.user, o_after).await?;
            games::mark_rated(tx, game).await?;
            Ok(Some(rated))
        }
        Err(reason) => Ok(Some(Rated::No(reason))),
    }
}

pub async fn leaderboard(
    cx: &Context,
    request: &Request,
    variant: Option<Variant>,
    page: u16,
    season: Option<u16>,
) -> Result<Content> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    let settings = cx.store.run(async |db| communities::settings(db, &request.place).await).await?;
    access::check_channel(request, &settings)?;
    let pool = RatingPool { community, variant: variant.unwrap_or(settings.variant) };
    let asker = &request.sender();
    let present = settings.present_season();
    if season.is_some_and(|season| !(1..=present).contains(&season)) {
        return Err(Refusal::NoSuchSeason { present }.into());
    }
    let read = cx.store.run(async |db| match season.filter(|&season| season < present) {
        Some(past) => seasons::leaderboard(db, pool, past, asker, page, LEADERBOARD_LENGTH).await,
        None => ratings::leaderboard(db, pool, asker, page, LEADERBOARD_LENGTH).await,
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

//! Ending a season.

use super::access;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::command::Confirmation;
use crate::refusal::Refusal;
use crate::store::ratings::RatingPool;
use crate::store::{Locks, Transaction, communities, seasons};

const PODIUM: u32 = 3;

/// Keeps the leaderboards of the sender's community and starts its ratings afresh, once they have
/// confirmed it. A season without a rated game cannot end, so a second press does no harm.
pub async fn end(cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
    let community = access::managed_community(request)?;
    if !confirmed {
        return Ok(Content::Confirm(Confirmation::EndSeason));
    }
    let close = async |tx: &mut Transaction<'_>| {
        let mut settings = communities::register(tx, &request.place).await?;
        settings.past_seasons = settings.past_seasons.saturating_add(1);
        let season = settings.past_seasons;
        let mut podiums = Vec::new();
        for variant in seasons::close(tx, community, season).await? {
            let pool = RatingPool { community, variant };
            podiums
                .push(seasons::leaderboard(tx, pool, season, &request.sender(), 1, PODIUM).await?);
        }
        if podiums.is_empty() {
            return Err(Refusal::SeasonIsEmpty.into());
        }
        communities::save_settings(tx, community, &settings).await?;
        Ok(Content::SeasonOver { season, podiums })
    };
    cx.store.transaction(Locks::community(community), close).await
}

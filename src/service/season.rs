//! Ending a season.

use super::access;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::chat::command::Confirmation;
use crate::model::refusal::Refusal;
use crate::store::ratings::RatingPool;
use crate::store::{Locks, Transaction, communities, seasons};

const PODIUM: u32 = 3;

/// Asks whether the present season should really end.
pub async fn ask(cx: &Context, request: &Request) -> Result<Content> {
    access::managed_community(request)?;
    let settings = cx.settings(&request.place).await?;
    Ok(Content::Confirm(Confirmation::EndSeason(settings.present_season())))
}

/// Keeps the leaderboards of the sender's community and starts its ratings afresh. `asked_about` is the season
/// that the pressed button named. A season without a rated game cannot end.
pub async fn end(cx: &Context, request: &Request, asked_about: Option<u16>) -> Result<Content> {
    let community = access::managed_community(request)?;
    let close = async |tx: &mut Transaction<'_>| {
        let mut settings = communities::register(tx, &request.place).await?;
        let season = settings.present_season();
        if asked_about.is_some_and(|asked| asked != season) {
            return Err(Refusal::SeasonIsOver.into());
        }
        settings.past_seasons = season;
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

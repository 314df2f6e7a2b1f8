//! Rating games as they end.

use super::error::Result;
use crate::board::StoredGame;
use crate::game::{Ending, Rated, Unrated};
use crate::rating;
use crate::store::ratings::{self, RatingPool};
use crate::store::{Db, Transaction, games};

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
    let reason = match (pool_of(stored), game.seats.people()) {
        _ if game.rated == Some(Rated::No(Unrated::Casual)) => Some(Unrated::Casual),
        _ if stored.is_remote() => Some(Unrated::Remote),
        (Some(pool), Some([x, o])) => {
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
    let (Some(pool), Some([x, o])) = (pool_of(stored), game.seats.people()) else {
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

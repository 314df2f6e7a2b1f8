//! Rating games as they end.

use super::error::Result;
use crate::model::delivery::StoredGame;
use crate::model::game::{Ending, Rated};
use crate::model::rating;
use crate::store::ratings::{self, RatingPool};
use crate::store::{Transaction, games};

/// The ratings that a game can change.
pub fn pool_of(stored: &StoredGame) -> Option<RatingPool<'_>> {
    Some(RatingPool { community: stored.rating_community()?, variant: stored.game.variant() })
}

/// Changes the ratings for a game that has just ended, and returns what its boards say of that.
pub async fn rate(
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    ending: Ending,
) -> Result<Option<Rated>> {
    let game = &stored.game;
    let (None, Some(pool), Some([x, o])) = (game.rated, pool_of(stored), game.seats.people())
    else {
        return Ok(game.rated);
    };
    let before =
        [ratings::side(tx, pool, &x.user, o).await?, ratings::side(tx, pool, &o.user, x).await?];
    let ([x_after, o_after], rated) = rating::rate(before, ending, &game.hinted, game.updated_at);
    ratings::save_side(tx, pool, &x.user, &o.user, x_after).await?;
    ratings::save_side(tx, pool, &o.user, &x.user, o_after).await?;
    games::mark_rated(tx, game).await?;
    Ok(Some(rated))
}

//! What a community knows of one player, beyond their stats.

use super::rating::real;
use super::{Db, Result};
use crate::model::{Community, Named, Rated, RatingHistory, RatingPool, Timestamp, UserId};
use crate::rules::Variant;

/// The most variants, and the most games in each, that a history has.
const MAX_VARIANTS: u32 = 8;
const MAX_GAMES: u32 = 200;

/// The person under the name that a community has for them, or `None` if it has no record of them.
pub async fn person(db: &mut Db, community: Community<'_>, user: &UserId) -> Result<Option<Named>> {
    let sql = "SELECT person, name FROM ( \
               SELECT 0 AS age, person, name FROM ratings WHERE platform = $1 AND community || '' = $2 AND person = $3 \
               UNION SELECT 1, person, name FROM puzzlers WHERE platform = $1 AND community = $2 AND person = $3 \
               UNION SELECT 2, person, e.name FROM entrants AS e JOIN tournaments ON id = tournament \
               WHERE e.platform = $1 AND community || '' = $2 AND person = $3 \
               UNION SELECT 3, person, name FROM season_ratings WHERE platform = $1 AND community = $2 AND person = $3 \
               ) AS known ORDER BY name IS NULL, age LIMIT 1";
    db.rows(sql, &[&community, user]).await?.first().map_or(Ok(None), |row| row.person())
}

/// How each of a person's present ratings in a community has come about, the most played first.
pub async fn rating_histories(
    db: &mut Db,
    community: Community<'_>,
    user: &UserId,
) -> Result<Vec<RatingHistory>> {
    let ratings = "SELECT variant, rating, began_at FROM ratings \
                   WHERE platform = $1 AND community || '' = $2 AND person = $3 \
                   ORDER BY wins + draws + losses DESC, variant LIMIT $4";
    let games = "SELECT rated, x_user FROM games WHERE pool_platform = $1 AND pool_community || '' = $2 \
                 AND variant = $3 AND (x_platform = $1 AND x_user = $4 OR o_platform = $1 AND o_user = $4) \
                 AND rated_at >= $5 ORDER BY rated_at DESC, id DESC LIMIT $6";
    let mut histories = Vec::new();
    for row in db.rows(ratings, &[&community, user, &MAX_VARIANTS]).await? {
        let (variant, began_at): (Variant, Timestamp) = (row.get(0)?, row.get(2)?);
        let pool = RatingPool::new(community, variant);
        let played: Vec<(String, UserId)> =
            db.pairs(games, &[&pool, user, &began_at, &MAX_GAMES]).await?;
        let change = |(rated, x_user): &(String, UserId)| match serde_json::from_str(rated) {
            Ok(Rated::Yes { x, o }) => Some(if x_user == user { x } else { o }),
            _ => None,
        };
        let changes = played.iter().rev().filter_map(change);
        histories.push(RatingHistory::new(variant, changes, real(row.get(1)?).round() as i64));
    }
    Ok(histories)
}

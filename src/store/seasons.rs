//! The final leaderboards of the seasons that have ended. Whoever was banned at the end has the place 0,
//! and stands on none until they are let back.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::bind;
use super::db::{Db, Transaction};
use super::error::Result;
use super::ratings::{self, RatingPool};
use crate::model::place::Community;
use crate::model::player::{DisplayName, Named, UserId};
use crate::model::rating::{ESTABLISHED_AFTER, Leaderboard, Ranked};
use crate::rules::Variant;

/// The start of a query for the entries of the pool `$1` to `$3` in the season `$4`.
macro_rules! entries {
    () => {
        "SELECT person, name, place, rating, deviation, volatility, wins, draws, losses, opponents, played_at \
         FROM season_ratings WHERE platform = $1 AND community = $2 AND variant = $3 AND season = $4 \
         AND place > 0"
    };
}

/// Keeps a community's leaderboards as those of `season`, and starts its ratings afresh. It returns the
/// variants that had any, the most played first.
pub async fn close(
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    season: u16,
) -> Result<Vec<Variant>> {
    let keep = "INSERT INTO season_ratings (platform, community, season, variant, person, name, place, rating, \
                deviation, volatility, wins, draws, losses, opponents, played_at) \
                SELECT platform, community, $3, variant, person, name, \
                CASE WHEN merit < 0 THEN 0 ELSE RANK() OVER (PARTITION BY variant ORDER BY merit DESC) END, \
                rating, deviation, volatility, wins, draws, losses, opponents, played_at FROM ratings WHERE platform = $1 AND community = $2";
    let variants = "SELECT variant FROM season_ratings WHERE platform = $1 AND community = $2 AND season = $3 \
                    AND place > 0 GROUP BY variant ORDER BY SUM(wins + draws + losses) DESC, variant";
    let of_season = |sql| bind::community(sql, community).bind(i64::from(season));
    of_season(keep).execute(&mut **tx).await?;
    ratings::reset(tx, community).await?;
    let rows = of_season(variants).fetch_all(&mut **tx).await?;
    Ok(rows.iter().filter_map(|row| Variant::from_key(row.try_get("variant").ok()?)).collect())
}

/// Gives somebody whose ban has been lifted their places in the seasons that ended meanwhile.
pub async fn reinstate(
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    user: &UserId,
) -> Result<()> {
    let sql = "UPDATE season_ratings SET place = ranked.place FROM ( \
               SELECT person, season, variant, \
               RANK() OVER (PARTITION BY season, variant ORDER BY opponents >= $4 DESC, rating DESC) AS place \
               FROM season_ratings WHERE platform = $1 AND community = $2 AND (place > 0 OR person = $3) \
               AND season IN (SELECT season FROM season_ratings \
               WHERE platform = $1 AND community = $2 AND person = $3 AND place = 0)) AS ranked \
               WHERE platform = $1 AND community = $2 AND season_ratings.person = ranked.person \
               AND season_ratings.season = ranked.season AND season_ratings.variant = ranked.variant";
    bind::community(sql, community)
        .bind(&user.0)
        .bind(ESTABLISHED_AFTER)
        .execute(&mut **tx)
        .await?;
    Ok(())
}

/// A page of `length` entries of a season's final leaderboard, and that of `asker`.
pub async fn leaderboard(
    db: &mut Db,
    pool: RatingPool<'_>,
    season: u16,
    asker: &Named,
    page: u16,
    length: u32,
) -> Result<Leaderboard> {
    let of_season = |sql| pool.query(sql).bind(i64::from(season));
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(length);
    let query = of_season(concat!(entries!(), " ORDER BY place, person LIMIT $5 + 1 OFFSET $6"));
    let rows = query.bind(i64::from(length)).bind(skipped).fetch_all(&mut *db).await?;
    let own = of_season(concat!(entries!(), " AND person = $5"))
        .bind(&asker.user.0)
        .fetch_optional(db)
        .await?;
    Ok(Leaderboard {
        variant: pool.variant,
        season: Some(season),
        page,
        has_next_page: rows.len() > length as usize,
        top: rows.iter().take(length as usize).map(decode).collect::<sqlx::Result<_>>()?,
        own: own.as_ref().map(decode).transpose()?,
    })
}

fn decode(row: &AnyRow) -> sqlx::Result<Ranked> {
    let name = row.try_get::<Option<&str>, _>("name")?.and_then(DisplayName::new);
    let player = Named { user: UserId(row.try_get("person")?), name };
    Ok(Ranked { rank: row.try_get("place")?, player, rating: ratings::decode(row)? })
}

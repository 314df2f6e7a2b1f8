//! The final leaderboards of the seasons that have ended. Whoever was banned at the end has the place 0,
//! and stands on none until they are let back.

use super::row::Row;
use super::{Db, Result, Transaction, rating};
use crate::model::rating::ESTABLISHED_AFTER;
use crate::model::{Community, Leaderboard, Named, Ranked, RatingPool, Trophy, UserId};
use crate::rules::Variant;

/// The start of a query for the entries of the pool `$1` to `$3` in the season `$4`.
macro_rules! entries {
    () => {
        "SELECT place, person, name, rating, deviation, volatility, wins, draws, losses, opponents, played_at \
         FROM season_ratings WHERE platform = $1 AND community = $2 AND variant = $3 AND season = $4 \
         AND place > 0"
    };
}

/// Keeps a community's leaderboards as those of `season`, and starts its ratings afresh. It returns the
/// variants that had any, the most played first.
pub async fn close(
    tx: &mut Transaction,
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
    tx.execute(keep, &[&community, &season]).await?;
    rating::reset(tx, community).await?;
    tx.column(variants, &[&community, &season]).await
}

/// Gives somebody whose ban has been lifted their places in the seasons that ended meanwhile.
pub async fn reinstate(
    tx: &mut Transaction,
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
    tx.execute(sql, &[&community, user, &ESTABLISHED_AFTER]).await.map(drop)
}

/// A person's places among the first three of a community's seasons, the latest first.
pub async fn trophies(db: &mut Db, community: Community<'_>, user: &UserId) -> Result<Vec<Trophy>> {
    let sql = "SELECT season, variant, place FROM season_ratings WHERE platform = $1 AND community = $2 \
               AND person = $3 AND place BETWEEN 1 AND 3 ORDER BY season DESC, place, variant LIMIT 100";
    db.all(sql, &[&community, user]).await
}

/// A page of `length` entries of a season's final leaderboard, and that of `asker`.
pub async fn leaderboard(
    db: &mut Db,
    pool: &RatingPool,
    season: u16,
    asker: &Named,
    page: u16,
    length: u32,
) -> Result<Leaderboard> {
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(length);
    let sql = concat!(entries!(), " ORDER BY place, person LIMIT $5 + 1 OFFSET $6");
    let rows = db.rows(sql, &[pool, &season, &length, &skipped]).await?;
    let own =
        db.rows(concat!(entries!(), " AND person = $5"), &[pool, &season, &asker.user]).await?;
    Ok(Leaderboard {
        variant: pool.variant,
        season: Some(season),
        page,
        has_next_page: rows.len() > length as usize,
        top: rows.iter().take(length as usize).map(decode).collect::<Result<_>>()?,
        own: own.first().map(decode).transpose()?,
    })
}

fn decode(row: &Row) -> Result<Ranked> {
    let player = row.person()?.unwrap_or(Named { user: row.get(1)?, name: None });
    Ok(Ranked { rank: row.get(0)?, player, rating: rating::decode(row)? })
}

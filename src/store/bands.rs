//! How many players are in each band of ten rating points, so that finding a rank does not mean
//! counting everybody above it. Whatever changes ratings must lock their community, and keep these
//! counts true.
//!
//! A rating's `merit` is in millionths, so its band is `merit / 10000000`. That width is part of
//! the stored format.

use super::{Db, Result, Transaction};
use crate::model::{Community, Player, RatingPool, UserId};

/// Inserts the counts that `$select` gives, or adds them to those that are there.
macro_rules! add {
    ($select:literal) => {
        concat!(
            "INSERT INTO rating_bands (platform, community, variant, band, players) \
             SELECT platform, community, variant, merit / 10000000, ",
            $select,
            " ON CONFLICT (platform, community, variant, band) \
             DO UPDATE SET players = rating_bands.players + excluded.players"
        )
    };
}

/// Adds `change` to the band that a player's stored rating is in, if they have one.
pub async fn count(
    tx: &mut Transaction,
    pool: &RatingPool,
    user: &UserId,
    change: i64,
) -> Result<()> {
    let sql = add!(
        "$5 FROM ratings \
         WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4"
    );
    tx.execute(sql, &[pool, user, &change]).await.map(drop)
}

/// Takes a player out of every band that they are in, before their ratings are deleted.
pub async fn remove_everywhere(tx: &mut Transaction, player: &Player) -> Result<()> {
    let sql = add!("-1 FROM ratings WHERE platform = $1 AND person = $2");
    tx.execute(sql, &[player]).await.map(drop)
}

/// Counts a community's bands afresh, after many of its ratings have changed.
pub async fn recount(tx: &mut Transaction, community: Community<'_>) -> Result<()> {
    let count = add!(
        "COUNT(*) FROM ratings WHERE platform = $1 AND community = $2 \
         GROUP BY platform, community, variant, merit / 10000000"
    );
    for sql in ["DELETE FROM rating_bands WHERE platform = $1 AND community = $2", count] {
        tx.execute(sql, &[&community]).await?;
    }
    Ok(())
}

/// Counts the players with more than this merit: those in higher bands, and the rest of its own.
pub async fn players_above(db: &mut Db, pool: &RatingPool, merit: i64) -> Result<i64> {
    let sql = "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_bands \
                 WHERE platform = $1 AND community = $2 AND variant = $3 AND band > $4 / 10000000) \
               + (SELECT COUNT(*) FROM ratings \
                 WHERE platform = $1 AND community = $2 AND variant = $3 AND merit > $4 \
                 AND merit < ($4 / 10000000 + 1) * 10000000 AND merit / 10000000 = $4 / 10000000)";
    db.count(sql, &[pool, &merit]).await
}

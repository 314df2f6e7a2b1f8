//! How many players are in each band of ten rating points, so that finding a place does not mean
//! counting everybody above it. Whatever changes ratings must [`lock`] first, and keep these true.
//!
//! Merit is in millionths, so a band is `merit / 10000000`. That width is part of the stored format.

use super::{Community, Ladder, Statement};
use crate::game::{Platform, UserId};

/// Inserts the rows that `$select` gives, or adds them to those that are there.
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

/// Until the transaction ends, no other can change this community's ratings.
pub fn lock(community: Community<'_>) -> Statement {
    community.query("UPDATE communities SET revision = revision WHERE platform = $1 AND id = $2")
}

pub fn lock_everywhere(platform: &Platform, person: &UserId) -> Statement {
    let sql = "UPDATE communities SET revision = revision WHERE platform = $1 \
               AND id IN (SELECT community FROM ratings WHERE platform = $1 AND person = $2)";
    Statement::new(sql).bind(&platform.0).bind(&person.0)
}

/// Goes before a rating is changed.
pub fn leave(ladder: Ladder<'_>, person: &UserId) -> Statement {
    count(ladder, person, -1)
}

/// Goes after a rating is made or changed.
pub fn join(ladder: Ladder<'_>, person: &UserId) -> Statement {
    count(ladder, person, 1)
}

fn count(ladder: Ladder<'_>, person: &UserId, players: i64) -> Statement {
    let sql = add!(
        "$5 FROM ratings \
         WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4"
    );
    ladder.query(sql).bind(&person.0).bind(players)
}

pub fn leave_everywhere(platform: &Platform, person: &UserId) -> Statement {
    let sql = add!("-1 FROM ratings WHERE platform = $1 AND person = $2");
    Statement::new(sql).bind(&platform.0).bind(&person.0)
}

/// Goes after many of a community's ratings have changed.
pub fn recount(community: Community<'_>) -> [Statement; 2] {
    let count = add!(
        "COUNT(*) FROM ratings WHERE platform = $1 AND community = $2 \
         GROUP BY platform, community, variant, merit / 10000000"
    );
    ["DELETE FROM rating_bands WHERE platform = $1 AND community = $2", count]
        .map(|sql| community.query(sql))
}

/// Counts the players with more than this merit: those in higher bands, and the rest of its own.
pub fn players_above(ladder: Ladder<'_>, merit: i64) -> Statement {
    let sql = "SELECT (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_bands \
                 WHERE platform = $1 AND community = $2 AND variant = $3 AND band > $4 / 10000000) \
               + (SELECT COUNT(*) FROM ratings \
                 WHERE platform = $1 AND community = $2 AND variant = $3 AND merit > $4 \
                 AND merit < ($4 / 10000000 + 1) * 10000000 AND merit / 10000000 = $4 / 10000000)";
    ladder.query(sql).bind(merit)
}

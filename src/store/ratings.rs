//! Ratings and leaderboards. Real numbers are stored in millionths, since both databases agree only
//! on integers and text.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::db::{Db, Query, Transaction};
use super::error::Result;
use super::{bands, bind, stats};
use crate::place::Community;
use crate::player::{DisplayName, Named, UserId};
use crate::rating::{Leaderboard, Ranked, RatedSide, Rating};
use crate::rules::Variant;
use crate::time::Timestamp;

const MILLIONTHS: f64 = 1e6;
/// What an established player's merit has on top of their rating. It is more than any rating.
const ESTABLISHED_BONUS: i64 = 1 << 50;

macro_rules! select_ratings {
    ($rest:literal) => {
        concat!(
            "SELECT person, rating, deviation, volatility, wins, draws, losses, opponents, ",
            "played_at, name FROM ratings WHERE platform = $1 AND variant = $3 ",
            $rest
        )
    };
}

/// The ratings that can be compared with each other: those of one community in one variant.
#[derive(Clone, Copy, Debug)]
pub struct RatingPool<'a> {
    pub community: Community<'a>,
    pub variant: Variant,
}

impl RatingPool<'_> {
    /// Binds `$1` to `$3`.
    fn query(self, sql: &'static str) -> Query {
        bind::community(sql, self.community).bind(self.variant.key())
    }
}

/// Reads one side of a game that is about to be rated.
///
/// A new opponent may be one who was forgotten and has come back. So the first who could be takes
/// over that person's count, or forgetting would let one friend hand over points again and again.
pub async fn side(
    tx: &mut Transaction<'_>,
    pool: RatingPool<'_>,
    user: &UserId,
    opponent: &UserId,
) -> Result<RatedSide> {
    let read = "SELECT taken FROM points_taken WHERE platform = $1 AND community || '' = $2 \
                AND variant = $3 AND person = $4 AND opponent = $5";
    let inherit = "UPDATE points_taken SET opponent = $5, forgotten_at = NULL \
         WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4 \
         AND opponent = (SELECT opponent FROM points_taken WHERE platform = $1 \
          AND community || '' = $2 AND variant = $3 AND person = $4 \
          AND forgotten_at <= COALESCE((SELECT began_at \
            FROM ratings WHERE platform = $1 AND community || '' = $2 AND variant = $3 \
            AND person = $5), forgotten_at) \
          ORDER BY taken DESC LIMIT 1) RETURNING taken";
    let for_pair = |sql| pool.query(sql).bind(&user.0).bind(&opponent.0);
    let rating = rating(tx, pool, user).await?;
    let mut rows = for_pair(read).fetch_all(&mut **tx).await?;
    if rows.is_empty() && rating.is_some() {
        rows = for_pair(inherit).fetch_all(&mut **tx).await?;
    }
    Ok(RatedSide { rating, taken: rows.first().map(|row| real(row, "taken")).transpose()? })
}

/// Stores one side of a game that has been rated.
pub async fn save_side(
    tx: &mut Transaction<'_>,
    pool: RatingPool<'_>,
    user: &UserId,
    opponent: &UserId,
    side: RatedSide,
) -> Result<()> {
    let RatedSide { rating: Some(rating), taken: Some(taken) } = side else { return Ok(()) };
    let save_rating = "INSERT INTO ratings (platform, community, variant, person, rating, \
         deviation, volatility, wins, draws, losses, opponents, played_at, merit, began_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $12) \
         ON CONFLICT (platform, person, community, variant) DO UPDATE SET rating = $5, \
         deviation = $6, volatility = $7, wins = $8, draws = $9, losses = $10, opponents = $11, \
         played_at = $12, merit = $13";
    let save_taken = "INSERT INTO points_taken (platform, community, variant, person, opponent, \
         taken) VALUES ($1, $2, $3, $4, $5, $6) \
         ON CONFLICT (platform, person, opponent, community, variant) DO UPDATE SET taken = $6";

    bands::count(tx, pool.community, pool.variant, user, -1).await?;
    pool.query(save_rating)
        .bind(&user.0)
        .bind(millionths(rating.value))
        .bind(millionths(rating.deviation))
        .bind(millionths(rating.volatility))
        .bind(rating.tally.wins)
        .bind(rating.tally.draws)
        .bind(rating.tally.losses)
        .bind(rating.opponents)
        .bind(rating.played_at.0)
        .bind(merit(&rating))
        .execute(&mut **tx)
        .await?;
    bands::count(tx, pool.community, pool.variant, user, 1).await?;
    let query = pool.query(save_taken).bind(&user.0).bind(&opponent.0);
    query.bind(millionths(taken)).execute(&mut **tx).await?;
    Ok(())
}

/// The best `length` ratings of a pool, and that of `asker`, who goes by their present name.
pub async fn leaderboard(
    db: &mut Db,
    pool: RatingPool<'_>,
    asker: &Named,
    length: u32,
) -> Result<Leaderboard> {
    let query = pool.query(select_ratings!("AND community = $2 ORDER BY merit DESC LIMIT $4"));
    let rows = query.bind(i64::from(length)).fetch_all(&mut *db).await?;
    let mut top: Vec<Ranked> = Vec::new();
    for (rank, row) in (1..).zip(rows) {
        let rating = decode(&row)?;
        let equal = top.last().filter(|above| merit(&above.rating) == merit(&rating));
        let rank = equal.map_or(rank, |equal| equal.rank);
        let user = UserId(row.try_get("person")?);
        let name = row.try_get::<Option<&str>, _>("name")?.and_then(DisplayName::new);
        let player = if user == asker.user { asker.clone() } else { Named { user, name } };
        top.push(Ranked { rank, player, rating });
    }
    let own = match top.iter().find(|entry| entry.player == *asker) {
        Some(entry) => Some(entry.clone()),
        None => ranked(db, pool, asker).await?,
    };
    Ok(Leaderboard { variant: pool.variant, top, own })
}

/// Sets the name beside each of a person's ratings in a community, so that it goes when they do.
pub async fn set_name(
    db: &mut Db,
    community: Community<'_>,
    user: &UserId,
    name: &DisplayName,
) -> Result<()> {
    let sql = "UPDATE ratings SET name = $4 WHERE platform = $1 AND community || '' = $2 \
               AND person = $3 AND name IS DISTINCT FROM $4";
    bind::community(sql, community).bind(&user.0).bind(name.as_str()).execute(db).await?;
    Ok(())
}

/// Erases every rating in a community.
pub async fn reset(tx: &mut Transaction<'_>, community: Community<'_>) -> Result<()> {
    for sql in [
        "DELETE FROM ratings WHERE platform = $1 AND community = $2",
        "DELETE FROM points_taken WHERE platform = $1 AND community = $2",
    ] {
        bind::community(sql, community).execute(&mut **tx).await?;
    }
    bands::recount(tx, community).await
}

async fn rating(db: &mut Db, pool: RatingPool<'_>, user: &UserId) -> Result<Option<Rating>> {
    let query = pool.query(select_ratings!("AND community || '' = $2 AND person = $4"));
    Ok(query.bind(&user.0).fetch_optional(db).await?.as_ref().map(decode).transpose()?)
}

async fn ranked(db: &mut Db, pool: RatingPool<'_>, person: &Named) -> Result<Option<Ranked>> {
    let Some(rating) = rating(db, pool, &person.user).await? else { return Ok(None) };
    let above = bands::players_above(db, pool.community, pool.variant, merit(&rating)).await?;
    Ok(Some(Ranked { rank: above + 1, player: person.clone(), rating }))
}

fn decode(row: &AnyRow) -> sqlx::Result<Rating> {
    Ok(Rating {
        value: real(row, "rating")?,
        deviation: real(row, "deviation")?,
        volatility: real(row, "volatility")?,
        tally: stats::decode_tally(row)?,
        opponents: row.try_get("opponents")?,
        played_at: Timestamp(row.try_get("played_at")?),
    })
}

/// The number by which a leaderboard is sorted: established players first, and then by rating.
fn merit(rating: &Rating) -> i64 {
    millionths(rating.value) + ESTABLISHED_BONUS * i64::from(rating.is_established())
}

fn millionths(real: f64) -> i64 {
    (real * MILLIONTHS).round() as i64
}

fn real(row: &AnyRow, column: &str) -> sqlx::Result<f64> {
    Ok(row.try_get::<i64, _>(column)? as f64 / MILLIONTHS)
}

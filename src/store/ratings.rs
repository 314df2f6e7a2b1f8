//! Ratings and leaderboards. Real numbers are stored in millionths, since both databases agree only
//! on integers and text.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::db::{Db, Query, Transaction};
use super::error::Result;
use super::pseudonym::HashKey;
use super::{bands, bind, stats};
use crate::model::place::Community;
use crate::model::player::{DisplayName, Named, Player, UserId};
use crate::model::rating::{ESTABLISHED_AFTER, Leaderboard, Ranked, RatedSide, Rating};
use crate::model::time::Timestamp;
use crate::rules::Variant;

const MILLIONTHS: f64 = 1e6;
/// What an established player's merit has on top of their rating. It is more than any rating.
const ESTABLISHED_BONUS: i64 = 1 << 50;
/// The merit of a banned player's rating, which is kept but stands on no leaderboard.
const HIDDEN: i64 = -1;
/// The scope of the pseudonyms in `opponents`.
const AS_OPPONENT: &str = "opponent";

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
    pub(super) fn query(self, sql: &'static str) -> Query {
        bind::community(sql, self.community).bind(self.variant.key())
    }
}

/// Reads one side of a game that is about to be rated or voided.
pub async fn side(
    tx: &mut Transaction<'_>,
    pool: RatingPool<'_>,
    user: &UserId,
    opponent: &Player,
) -> Result<RatedSide> {
    let Some(rating) = rating(tx, pool, user).await? else { return Ok(RatedSide::default()) };
    let sql = "SELECT 1 FROM opponents WHERE platform = $1 \
               AND community || '' = $2 AND variant = $3 AND person = $4 AND opponent = $5";
    let sql_for = |opponent: &str| pool.query(sql).bind(&user.0).bind(opponent);
    let mut has_met = sql_for(&opponent.user.0).fetch_optional(&mut **tx).await?.is_some();
    if !has_met && let Some(key) = HashKey::read(tx).await? {
        let pseudonym = key.pseudonym(opponent, AS_OPPONENT);
        has_met = delete_opponent(tx, pool, user, &pseudonym).await?;
    }
    Ok(RatedSide { rating: Some(rating), has_met })
}

/// Has a player who is being forgotten stay, under a pseudonym, with each opponent who is not established
/// yet. Otherwise one friend could come back as three.
pub(super) async fn keep_as_opponent(tx: &mut Transaction<'_>, player: &Player) -> Result<()> {
    let sql = "UPDATE opponents SET opponent = $3 WHERE platform || '' = $1 AND opponent = $2 \
               AND EXISTS (SELECT 1 FROM ratings AS own WHERE own.platform = $1 AND own.person = opponents.person \
               AND own.community = opponents.community AND own.variant = opponents.variant AND own.opponents < $4)";
    let pseudonym = HashKey::read_or_create(tx).await?.pseudonym(player, AS_OPPONENT);
    bind::player(sql, player).bind(pseudonym).bind(ESTABLISHED_AFTER).execute(&mut **tx).await?;
    Ok(())
}

/// Returns whether `user` had that opponent.
async fn delete_opponent(
    db: &mut Db,
    pool: RatingPool<'_>,
    user: &UserId,
    opponent: &str,
) -> Result<bool> {
    let sql = "DELETE FROM opponents WHERE platform = $1 AND community || '' = $2 \
               AND variant = $3 AND person = $4 AND opponent = $5";
    Ok(pool.query(sql).bind(&user.0).bind(opponent).execute(db).await?.rows_affected() > 0)
}

/// Whether `user` has had their present rating since `time` or before.
pub async fn dates_from(
    db: &mut Db,
    pool: RatingPool<'_>,
    user: &UserId,
    time: Timestamp,
) -> Result<bool> {
    let sql = "SELECT 1 FROM ratings WHERE platform = $1 AND community || '' = $2 \
               AND variant = $3 AND person = $4 AND began_at <= $5";
    Ok(pool.query(sql).bind(&user.0).bind(time.0).fetch_optional(db).await?.is_some())
}

/// Stores one side of a game that has been rated or voided. A hidden rating stays hidden.
pub async fn save_side(
    tx: &mut Transaction<'_>,
    pool: RatingPool<'_>,
    user: &UserId,
    opponent: &UserId,
    side: RatedSide,
) -> Result<()> {
    bands::count(tx, pool.community, pool.variant, user, -1).await?;
    save_rating(tx, pool, user, side.rating).await?;
    bands::count(tx, pool.community, pool.variant, user, 1).await?;

    if !side.has_met {
        return delete_opponent(tx, pool, user, &opponent.0).await.map(drop);
    }
    let sql = "INSERT INTO opponents (platform, community, variant, person, opponent) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    pool.query(sql).bind(&user.0).bind(&opponent.0).execute(&mut **tx).await?;
    Ok(())
}

async fn save_rating(
    db: &mut Db,
    pool: RatingPool<'_>,
    user: &UserId,
    rating: Option<Rating>,
) -> Result<()> {
    let Some(rating) = rating else {
        let sql = "DELETE FROM ratings \
                   WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4";
        pool.query(sql).bind(&user.0).execute(db).await?;
        return Ok(());
    };
    let sql = "INSERT INTO ratings (platform, community, variant, person, rating, \
         deviation, volatility, wins, draws, losses, opponents, played_at, merit, began_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $12) \
         ON CONFLICT (platform, person, community, variant) DO UPDATE SET rating = $5, \
         deviation = $6, volatility = $7, wins = $8, draws = $9, losses = $10, opponents = $11, \
         played_at = $12, merit = CASE WHEN ratings.merit < 0 THEN ratings.merit ELSE $13 END";
    pool.query(sql)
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
        .execute(db)
        .await?;
    Ok(())
}

/// Takes a person's ratings in a community off its leaderboards, or puts them back.
pub async fn set_hidden(
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    user: &UserId,
    is_hidden: bool,
) -> Result<()> {
    let sql = "UPDATE ratings \
               SET merit = COALESCE($4, rating + CASE WHEN opponents >= $5 THEN $6 ELSE 0 END) \
               WHERE platform = $1 AND community || '' = $2 AND person = $3";
    let query = bind::community(sql, community).bind(&user.0).bind(is_hidden.then_some(HIDDEN));
    query.bind(ESTABLISHED_AFTER).bind(ESTABLISHED_BONUS).execute(&mut **tx).await?;
    bands::recount(tx, community).await
}

/// A page of `length` ratings of a pool, and that of `asker`, who goes by their present name.
pub async fn leaderboard(
    db: &mut Db,
    pool: RatingPool<'_>,
    asker: &Named,
    page: u16,
    length: u32,
) -> Result<Leaderboard> {
    let query = pool.query(select_ratings!(
        "AND community = $2 AND merit >= 0 ORDER BY merit DESC, person LIMIT $4 + 1 OFFSET $5"
    ));
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(length);
    let mut rows = query.bind(i64::from(length)).bind(skipped).fetch_all(&mut *db).await?;
    let has_next_page = rows.len() > length as usize;
    rows.truncate(length as usize);
    let mut top: Vec<Ranked> = Vec::new();
    for (rank, row) in (skipped + 1..).zip(rows) {
        let rating = decode(&row)?;
        let rank = match top.last() {
            Some(above) if merit(&above.rating) == merit(&rating) => above.rank,
            // An equal rating may stand on the page before.
            None if skipped > 0 => rank_of(db, pool, &rating).await?,
            _ => rank,
        };
        let user = UserId(row.try_get("person")?);
        let name = row.try_get::<Option<&str>, _>("name")?.and_then(DisplayName::new);
        let player = if user == asker.user { asker.clone() } else { Named { user, name } };
        top.push(Ranked { rank, player, rating });
    }
    let own = match top.iter().find(|entry| entry.player == *asker) {
        Some(entry) => Some(entry.clone()),
        None => ranked(db, pool, asker).await?,
    };
    Ok(Leaderboard { variant: pool.variant, season: None, page, has_next_page, top, own })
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
        "DELETE FROM opponents WHERE platform = $1 AND community = $2",
    ] {
        bind::community(sql, community).execute(&mut **tx).await?;
    }
    bands::recount(tx, community).await
}

pub async fn rating(db: &mut Db, pool: RatingPool<'_>, user: &UserId) -> Result<Option<Rating>> {
    let query = pool.query(select_ratings!("AND community || '' = $2 AND person = $4"));
    Ok(query.bind(&user.0).fetch_optional(db).await?.as_ref().map(decode).transpose()?)
}

async fn ranked(db: &mut Db, pool: RatingPool<'_>, person: &Named) -> Result<Option<Ranked>> {
    let Some(rating) = rating(db, pool, &person.user).await? else { return Ok(None) };
    Ok(Some(Ranked { rank: rank_of(db, pool, &rating).await?, player: person.clone(), rating }))
}

async fn rank_of(db: &mut Db, pool: RatingPool<'_>, rating: &Rating) -> Result<i64> {
    Ok(bands::players_above(db, pool.community, pool.variant, merit(rating)).await? + 1)
}

pub(super) fn decode(row: &AnyRow) -> sqlx::Result<Rating> {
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

pub(super) fn millionths(real: f64) -> i64 {
    (real * MILLIONTHS).round() as i64
}

pub(super) fn real(row: &AnyRow, column: &str) -> sqlx::Result<f64> {
    Ok(row.try_get::<i64, _>(column)? as f64 / MILLIONTHS)
}

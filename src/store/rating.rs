//! Ratings and leaderboards. Real numbers are stored in millionths, since both databases agree only
//! on integers and text.

use serde::Deserialize;

use super::db::Params;
use super::pseudonym::HashKey;
use super::row::Row;
use super::{Db, Result, Transaction, bands};
use crate::model::rating::ESTABLISHED_AFTER;
use crate::model::{
    Community, DisplayName, Leaderboard, Named, Player, Ranked, RatedSide, Rating, RatingPool,
    Timestamp, UserId,
};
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
        concat!("SELECT * FROM ratings WHERE platform = $1 AND variant = $3 ", $rest)
    };
}

#[derive(Deserialize)]
struct RatingRow {
    rating: i64,
    deviation: i64,
    volatility: i64,
    opponents: i64,
    played_at: Timestamp,
}

/// Reads one side of a game that is about to be rated or voided.
pub async fn side(
    tx: &mut Transaction,
    pool: &RatingPool,
    user: &UserId,
    opponent: &Player,
) -> Result<RatedSide> {
    let Some(rating) = rating(tx, pool, user).await? else { return Ok(RatedSide::default()) };
    let sql = "SELECT 1 FROM opponents WHERE platform = $1 \
               AND community || '' = $2 AND variant = $3 AND person = $4 AND opponent = $5";
    let mut has_met = tx.exists(sql, &[pool, user, &opponent.user]).await?;
    if !has_met && let Some(key) = HashKey::read(tx).await? {
        let pseudonym = key.pseudonym(opponent, AS_OPPONENT);
        has_met = delete_opponent(tx, pool, user, &pseudonym).await?;
    }
    Ok(RatedSide { rating: Some(rating), has_met })
}

/// Has a player who is being forgotten stay, under a pseudonym, with each opponent who is not established
/// yet. Otherwise one friend could come back as three.
pub(super) async fn keep_as_opponent(tx: &mut Transaction, player: &Player) -> Result<()> {
    let sql = "UPDATE opponents SET opponent = $3 WHERE platform || '' = $1 AND opponent = $2 \
               AND EXISTS (SELECT 1 FROM ratings AS own WHERE own.platform = $1 AND own.person = opponents.person \
               AND own.community = opponents.community AND own.variant = opponents.variant AND own.opponents < $4)";
    let pseudonym = HashKey::read_or_create(tx).await?.pseudonym(player, AS_OPPONENT);
    tx.execute(sql, &[player, &pseudonym, &ESTABLISHED_AFTER]).await.map(drop)
}

/// Returns whether `user` had that opponent.
async fn delete_opponent(
    db: &mut Db,
    pool: &RatingPool,
    user: &UserId,
    opponent: &str,
) -> Result<bool> {
    let sql = "DELETE FROM opponents WHERE platform = $1 AND community || '' = $2 \
               AND variant = $3 AND person = $4 AND opponent = $5";
    Ok(db.execute(sql, &[pool, user, &opponent]).await? > 0)
}

/// Whether `user` has had their present rating since `time` or before.
pub async fn dates_from(
    db: &mut Db,
    pool: &RatingPool,
    user: &UserId,
    time: Timestamp,
) -> Result<bool> {
    let sql = "SELECT 1 FROM ratings WHERE platform = $1 AND community || '' = $2 \
               AND variant = $3 AND person = $4 AND began_at <= $5";
    db.exists(sql, &[pool, user, &time]).await
}

/// Stores one side of a game that has been rated or voided. A hidden rating stays hidden.
pub async fn save_side(
    tx: &mut Transaction,
    pool: &RatingPool,
    user: &UserId,
    opponent: &UserId,
    side: RatedSide,
) -> Result<()> {
    bands::count(tx, pool, user, -1).await?;
    save_rating(tx, pool, user, side.rating).await?;
    bands::count(tx, pool, user, 1).await?;

    if !side.has_met {
        return delete_opponent(tx, pool, user, &opponent.0).await.map(drop);
    }
    let sql = "INSERT INTO opponents (platform, community, variant, person, opponent) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    tx.execute(sql, &[pool, user, opponent]).await.map(drop)
}

async fn save_rating(
    db: &mut Db,
    pool: &RatingPool,
    user: &UserId,
    rating: Option<Rating>,
) -> Result<()> {
    let Some(rating) = rating else {
        let sql = "DELETE FROM ratings \
                   WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4";
        return db.execute(sql, &[pool, user]).await.map(drop);
    };
    let sql = "INSERT INTO ratings (platform, community, variant, person, rating, \
         deviation, volatility, wins, draws, losses, opponents, played_at, merit, began_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $12) \
         ON CONFLICT (platform, person, community, variant) DO UPDATE SET rating = $5, \
         deviation = $6, volatility = $7, wins = $8, draws = $9, losses = $10, opponents = $11, \
         played_at = $12, merit = CASE WHEN ratings.merit < 0 THEN ratings.merit ELSE $13 END";
    let Rating { tally, opponents, played_at, .. } = &rating;
    let [value, deviation, volatility] =
        [rating.value, rating.deviation, rating.volatility].map(millionths);
    let merit = merit(&rating);
    let params: Params<'_> =
        &[pool, user, &value, &deviation, &volatility, tally, opponents, played_at, &merit];
    db.execute(sql, params).await.map(drop)
}

/// Takes a person's ratings in a community off its leaderboards, or puts them back.
pub async fn set_hidden(
    tx: &mut Transaction,
    community: Community<'_>,
    user: &UserId,
    is_hidden: bool,
) -> Result<()> {
    let sql = "UPDATE ratings \
               SET merit = COALESCE($4, rating + CASE WHEN opponents >= $5 THEN $6 ELSE 0 END) \
               WHERE platform = $1 AND community || '' = $2 AND person = $3";
    let hidden = is_hidden.then_some(HIDDEN);
    tx.execute(sql, &[&community, user, &hidden, &ESTABLISHED_AFTER, &ESTABLISHED_BONUS]).await?;
    bands::recount(tx, community).await
}

/// A page of `length` ratings of a pool, and that of `asker`, who goes by their present name.
pub async fn leaderboard(
    db: &mut Db,
    pool: &RatingPool,
    asker: &Named,
    page: u16,
    length: u32,
) -> Result<Leaderboard> {
    let sql = select_ratings!(
        "AND community = $2 AND merit >= 0 ORDER BY merit DESC, person LIMIT $4 + 1 OFFSET $5"
    );
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(length);
    let mut rows = db.rows(sql, &[pool, &length, &skipped]).await?;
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
        let Some(stored) = row.person()? else { continue };
        let player = if stored.user == asker.user { asker.clone() } else { stored };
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
    db.execute(sql, &[&community, user, name]).await.map(drop)
}

/// Erases every rating in a community.
pub async fn reset(tx: &mut Transaction, community: Community<'_>) -> Result<()> {
    for sql in [
        "DELETE FROM ratings WHERE platform = $1 AND community = $2",
        "DELETE FROM opponents WHERE platform = $1 AND community = $2",
    ] {
        tx.execute(sql, &[&community]).await?;
    }
    bands::recount(tx, community).await
}

pub async fn rating(db: &mut Db, pool: &RatingPool, user: &UserId) -> Result<Option<Rating>> {
    let sql = select_ratings!("AND community || '' = $2 AND person = $4");
    db.rows(sql, &[pool, user]).await?.first().map(decode).transpose()
}

async fn ranked(db: &mut Db, pool: &RatingPool, person: &Named) -> Result<Option<Ranked>> {
    let Some(rating) = rating(db, pool, &person.user).await? else { return Ok(None) };
    Ok(Some(Ranked { rank: rank_of(db, pool, &rating).await?, player: person.clone(), rating }))
}

async fn rank_of(db: &mut Db, pool: &RatingPool, rating: &Rating) -> Result<i64> {
    Ok(bands::players_above(db, pool, merit(rating)).await? + 1)
}

pub(super) fn decode(row: &Row) -> Result<Rating> {
    let RatingRow { rating, deviation, volatility, opponents, played_at } = row.decode()?;
    let [value, deviation, volatility] = [rating, deviation, volatility].map(real);
    Ok(Rating { value, deviation, volatility, tally: row.decode()?, opponents, played_at })
}

/// The number by which a leaderboard is sorted: established players first, and then by rating.
fn merit(rating: &Rating) -> i64 {
    millionths(rating.value) + ESTABLISHED_BONUS * i64::from(rating.is_established())
}

pub(super) fn millionths(real: f64) -> i64 {
    (real * MILLIONTHS).round() as i64
}

pub(super) fn real(millionths: i64) -> f64 {
    millionths as f64 / MILLIONTHS
}

/// The variants in which a community has ratings, the one with most players first.
pub async fn variants(db: &mut Db, community: Community<'_>) -> Result<Vec<Variant>> {
    let sql = "SELECT variant FROM rating_bands WHERE platform = $1 AND community = $2 \
               GROUP BY variant HAVING SUM(players) > 0 ORDER BY SUM(players) DESC, variant";
    let keys: Vec<String> = db.column(sql, &[&community]).await?;
    Ok(keys.iter().filter_map(|key| Variant::from_key(key)).collect())
}

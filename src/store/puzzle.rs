//! Each person's attempts at puzzles, and their puzzle rating.

use std::collections::HashSet;

use serde::Deserialize;
use skillratings::glicko2::Glicko2Rating;

use super::db::{Columns, Params};
use super::rating::{millionths, real};
use super::row::Row;
use super::{Db, Result, Transaction};
use crate::model::puzzle::{
    Attempt, PuzzleId, PuzzleKey, PuzzleRating, State, Streak, Try, decode_cells, encode_cells,
};
use crate::model::{Player, RatingChange, Timestamp};
use crate::rules::Position;

/// The start of a query for the attempts of the player `$1`, `$2`.
macro_rules! attempts {
    ($rest:literal) => {
        concat!("SELECT * FROM puzzle_attempts WHERE platform = $1 AND person = $2 AND ", $rest)
    };
}

#[derive(Deserialize)]
struct AttemptRow {
    kind: String,
    number: i64,
    line: String,
    misses: String,
    hints: String,
    state: State,
    rating_before: Option<i64>,
    rating_after: Option<i64>,
    shown_at: Timestamp,
}

pub async fn attempt(db: &mut Db, player: &Player, key: PuzzleKey) -> Result<Option<Attempt>> {
    let (kind, number) = key.parts();
    Ok(find(db, attempts!("kind = $3 AND number = $4"), &[player, &kind, &number]).await?.pop())
}

/// The attempt that the player was last shown in `channel`, and when that was.
pub async fn last_shown(
    db: &mut Db,
    player: &Player,
    channel: &str,
) -> Result<Option<(Attempt, Timestamp)>> {
    let sql = attempts!("channel = $3 ORDER BY shown_at DESC LIMIT 1");
    Ok(db.rows(sql, &[player, &channel]).await?.first().and_then(decode))
}

/// Records that the player has been shown their game in `channel` after all their puzzles there. It
/// returns whether [`is_in_front`] was true until now.
pub async fn cover(db: &mut Db, player: &Player, channel: &str, since: Timestamp) -> Result<bool> {
    let sql = "UPDATE puzzle_attempts SET is_covered = 1 WHERE platform = $1 AND person = $2 \
               AND channel = $3 AND shown_at >= $4 AND is_covered IS NULL";
    Ok(db.execute(sql, &[player, &channel, &since]).await? > 0)
}

/// Whether the player has been shown a puzzle in `channel` at `since` or later, and no game after it.
pub async fn is_in_front(
    db: &mut Db,
    player: &Player,
    channel: &str,
    since: Timestamp,
) -> Result<bool> {
    let sql = attempts!("channel = $3 AND shown_at >= $4 AND is_covered IS NULL LIMIT 1");
    db.exists(sql, &[player, &channel, &since]).await
}

/// Records that the result of an attempt has been shared, and returns whether that is the first time.
pub async fn mark_shared(db: &mut Db, player: &Player, key: PuzzleKey) -> Result<bool> {
    let (kind, number) = key.parts();
    let key: Columns<'_> = &[
        ("platform, person", player),
        ("kind", &kind),
        ("number", &number),
        ("is_shared", &false),
    ];
    db.update("puzzle_attempts", key, &[("is_shared", &true)]).await
}

/// The player's unfinished practice puzzles, the last shown first. There is at most one in each variant.
pub async fn open_practice(db: &mut Db, player: &Player) -> Result<Vec<Attempt>> {
    find(db, attempts!("kind = 'practice' AND state = 'open' ORDER BY shown_at DESC"), &[player])
        .await
}

/// The latest daily puzzle that the player has finished.
pub async fn last_daily(db: &mut Db, player: &Player) -> Result<Option<Attempt>> {
    let sql = attempts!("kind = 'daily' AND state <> 'open' ORDER BY number DESC LIMIT 1");
    Ok(find(db, sql, &[player]).await?.pop())
}

/// The practice puzzles that the player has been given.
pub async fn seen(db: &mut Db, player: &Player) -> Result<HashSet<PuzzleId>> {
    let sql = "SELECT number FROM puzzle_attempts WHERE platform = $1 AND person = $2 AND kind = 'practice'";
    Ok(db.column(sql, &[player]).await?.into_iter().map(PuzzleId).collect())
}

pub async fn streak(db: &mut Db, player: &Player) -> Result<Streak> {
    let sql = "SELECT number FROM puzzle_attempts WHERE platform = $1 AND person = $2 \
               AND kind = 'daily' AND state = 'solved' ORDER BY number";
    Ok(Streak::default().extended(db.column(sql, &[player]).await?))
}

pub async fn count_solved(db: &mut Db, player: &Player) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM puzzle_attempts \
               WHERE platform = $1 AND person = $2 AND state IN ('solved', 'solved-late')";
    db.count(sql, &[player]).await
}

/// Stores an attempt as the last that was shown in `channel`. The transaction must lock the player.
pub async fn save(
    tx: &mut Transaction,
    player: &Player,
    attempt: &Attempt,
    shown_in: Option<&str>,
    now: Timestamp,
) -> Result<()> {
    // Two that are shown within a millisecond must still have an order.
    let sql = "SELECT MAX(shown_at) + 1 FROM puzzle_attempts WHERE platform = $1 AND person = $2";
    let shown_at = tx.value(sql, &[player]).await?.map_or(now, |later| now.max(later));
    let (kind, number) = attempt.key.parts();
    // A move on the web leaves a puzzle with the channel where it was last shown, if any.
    let sql = "SELECT channel FROM puzzle_attempts WHERE platform = $1 AND person = $2 AND kind = $3 AND number = $4";
    let channel = match shown_in {
        Some(channel) => channel.to_owned(),
        None => tx.value(sql, &[player, &kind, &number]).await?.unwrap_or_default(),
    };
    let values: Columns<'_> = &[
        ("line", &encode_cells(&attempt.line)),
        ("misses", &encode_tries(&attempt.misses)),
        ("hints", &encode_tries(&attempt.hints)),
        ("state", &attempt.state.to_string()),
        ("rating_before", &attempt.rated.map(|change| change.before)),
        ("rating_after", &attempt.rated.map(|change| change.after)),
        ("channel", &channel),
        ("shown_at", &shown_at),
        ("is_covered", &None::<bool>),
    ];
    let key: Columns<'_> = &[("platform, person", player), ("kind", &kind), ("number", &number)];
    tx.upsert("puzzle_attempts", key, values).await
}

/// The player's rating, or `None` before their first try has ended.
pub async fn rating(db: &mut Db, player: &Player) -> Result<Option<PuzzleRating>> {
    let sql = "SELECT rating, deviation, volatility FROM puzzle_ratings WHERE platform = $1 AND person = $2";
    let Some(row) = db.rows(sql, &[player]).await?.pop() else { return Ok(None) };
    let [rating, deviation, volatility] = [row.get(0)?, row.get(1)?, row.get(2)?].map(real);
    Ok(Some(PuzzleRating(Glicko2Rating { rating, deviation, volatility })))
}

/// Stores the player's rating. The transaction must lock the player.
pub async fn save_rating(
    tx: &mut Transaction,
    player: &Player,
    PuzzleRating(it): PuzzleRating,
) -> Result<()> {
    let [rating, deviation, volatility] = [it.rating, it.deviation, it.volatility].map(millionths);
    let values: Columns<'_> =
        &[("rating", &rating), ("deviation", &deviation), ("volatility", &volatility)];
    tx.upsert("puzzle_ratings", &[("platform, person", player)], values).await
}

async fn find(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Vec<Attempt>> {
    Ok(db.rows(sql, params).await?.iter().filter_map(decode).map(|(attempt, _)| attempt).collect())
}

/// Reads an attempt, and when it was shown. A damaged one counts as none, so the person can begin that puzzle again.
fn decode(row: &Row) -> Option<(Attempt, Timestamp)> {
    let row: AttemptRow = row.decode().ok()?;
    let new = Attempt::new(PuzzleKey::from_parts(&row.kind, row.number)?)?;
    let (line, _) = new.puzzle.position().replay(decode_cells(&row.line)?).ok()?;
    let (misses, hints) = (decode_tries(&row.misses)?, decode_tries(&row.hints)?);
    let ratings = row.rating_before.zip(row.rating_after);
    let rated = ratings.map(|(before, after)| RatingChange { before, after });
    Some((Attempt { line, misses, hints, state: row.state, rated, ..new }, row.shown_at))
}

fn encode_tries(tries: &[Try]) -> String {
    let words = tries.iter().map(|it| format!("{}{}", it.ply, encode_cells(&[it.cell])));
    words.collect::<Vec<_>>().join(" ")
}

fn decode_tries(text: &str) -> Option<Vec<Try>> {
    let decode = |word: &str| {
        let (ply, cell) = word.split_at_checked(word.len().checked_sub(2)?)?;
        Some(Try { ply: ply.parse().ok()?, cell: *decode_cells(cell)?.first()? })
    };
    text.split_whitespace().map(decode).collect()
}

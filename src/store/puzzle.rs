//! Each person's attempts at puzzles, and their puzzle rating.

use std::collections::HashSet;

use skillratings::glicko2::Glicko2Rating;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::bind;
use super::columns::Keyed;
use super::db::{Db, Query, Transaction};
use super::error::Result;
use super::ratings::{millionths, real};
use crate::model::calendar::Day;
use crate::model::game::RatingChange;
use crate::model::player::Player;
use crate::model::puzzle::{
    Attempt, Miss, PuzzleId, PuzzleKey, PuzzleRating, State, Streak, decode_cells, encode_cells,
};
use crate::model::time::Timestamp;
use crate::rules::Position;

impl Keyed for State {
    const ALL: &[Self] = &[Self::Open, Self::Solved, Self::SolvedLate, Self::Failed];

    fn key(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Solved => "solved",
            Self::SolvedLate => "solved-late",
            Self::Failed => "failed",
        }
    }
}

/// The start of a query for the attempts of the player `$1`, `$2`.
macro_rules! attempts {
    () => {
        "SELECT kind, number, line, misses, state, rating_before, rating_after, shown_at \
         FROM puzzle_attempts WHERE platform = $1 AND person = $2"
    };
}

pub async fn attempt(db: &mut Db, player: &Player, key: PuzzleKey) -> Result<Option<Attempt>> {
    let sql = concat!(attempts!(), " AND kind = $3 AND number = $4");
    Ok(keyed(sql, player, key).fetch_optional(db).await?.as_ref().and_then(decode))
}

/// The attempt that the player was last shown in `channel`, and when that was.
pub async fn last_shown(
    db: &mut Db,
    player: &Player,
    channel: &str,
) -> Result<Option<(Attempt, Timestamp)>> {
    let sql = concat!(attempts!(), " AND channel = $3 ORDER BY shown_at DESC LIMIT 1");
    let Some(row) = bind::player(sql, player).bind(channel).fetch_optional(db).await? else {
        return Ok(None);
    };
    Ok(decode(&row).zip(Some(Timestamp(row.try_get("shown_at")?))))
}

/// Records that the player has been shown their game in `channel` after all their puzzles there. It
/// returns whether that is news of a puzzle which was shown at `since` or later.
pub async fn cover(db: &mut Db, player: &Player, channel: &str, since: Timestamp) -> Result<bool> {
    let sql = "UPDATE puzzle_attempts SET is_covered = 1 WHERE platform = $1 AND person = $2 \
               AND channel = $3 AND shown_at >= $4 AND is_covered IS NULL";
    Ok(bind::player(sql, player).bind(channel).bind(since.0).execute(db).await?.rows_affected() > 0)
}

/// The player's unfinished practice puzzles, the last shown first. There is at most one in each variant.
pub async fn open_practice(db: &mut Db, player: &Player) -> Result<Vec<Attempt>> {
    let sql =
        concat!(attempts!(), " AND kind = 'practice' AND state = 'open' ORDER BY shown_at DESC");
    Ok(bind::player(sql, player).fetch_all(db).await?.iter().filter_map(decode).collect())
}

/// The latest daily puzzle that the player has finished.
pub async fn last_daily(db: &mut Db, player: &Player) -> Result<Option<Attempt>> {
    let sql = concat!(
        attempts!(),
        " AND kind = 'daily' AND state <> 'open' ORDER BY number DESC LIMIT 1"
    );
    Ok(bind::player(sql, player).fetch_optional(db).await?.as_ref().and_then(decode))
}

/// The practice puzzles that the player has been given.
pub async fn seen(db: &mut Db, player: &Player) -> Result<HashSet<PuzzleId>> {
    let sql = "SELECT number FROM puzzle_attempts \
               WHERE platform = $1 AND person = $2 AND kind = 'practice'";
    let rows = bind::player(sql, player).fetch_all(db).await?;
    Ok(rows.iter().filter_map(number).map(PuzzleId).collect())
}

pub async fn streak(db: &mut Db, player: &Player) -> Result<Streak> {
    let sql = "SELECT number FROM puzzle_attempts WHERE platform = $1 AND person = $2 \
               AND kind = 'daily' AND state = 'solved' ORDER BY number";
    let rows = bind::player(sql, player).fetch_all(db).await?;
    Ok(Streak::default().extended(rows.iter().filter_map(number).map(Day)))
}

pub async fn count_solved(db: &mut Db, player: &Player) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM puzzle_attempts \
               WHERE platform = $1 AND person = $2 AND state IN ('solved', 'solved-late')";
    Ok(bind::player(sql, player).fetch_one(db).await?.try_get(0)?)
}

/// Stores an attempt as the last that was shown in `channel`. The transaction must lock the player.
pub async fn save(
    tx: &mut Transaction<'_>,
    player: &Player,
    attempt: &Attempt,
    channel: &str,
    now: Timestamp,
) -> Result<()> {
    // Two that are shown within a millisecond must still have an order.
    let sql = "SELECT MAX(shown_at) + 1 FROM puzzle_attempts WHERE platform = $1 AND person = $2";
    let later: Option<i64> = bind::player(sql, player).fetch_one(&mut **tx).await?.try_get(0)?;
    let sql = "INSERT INTO puzzle_attempts (platform, person, kind, number, line, misses, state, \
               rating_before, rating_after, channel, shown_at) \
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) \
               ON CONFLICT (platform, person, kind, number) DO UPDATE SET line = $5, misses = $6, \
               state = $7, rating_before = $8, rating_after = $9, channel = $10, shown_at = $11, \
               is_covered = NULL";
    let miss = |miss: &Miss| format!("{}{}", miss.ply, encode_cells(&[miss.cell]));
    let query = keyed(sql, player, attempt.key)
        .bind(encode_cells(&attempt.line))
        .bind(attempt.misses.iter().map(miss).collect::<Vec<_>>().join(" "))
        .bind(attempt.state.key())
        .bind(attempt.rated.map(|change| change.before))
        .bind(attempt.rated.map(|change| change.after))
        .bind(channel)
        .bind(later.map_or(now.0, |later| later.max(now.0)));
    query.execute(&mut **tx).await?;
    Ok(())
}

/// The player's rating, or `None` before their first try has ended.
pub async fn rating(db: &mut Db, player: &Player) -> Result<Option<PuzzleRating>> {
    let sql = "SELECT rating, deviation, volatility FROM puzzle_ratings \
               WHERE platform = $1 AND person = $2";
    let Some(row) = bind::player(sql, player).fetch_optional(db).await? else { return Ok(None) };
    let part = |name: &str| real(&row, name);
    Ok(Some(PuzzleRating(Glicko2Rating {
        rating: part("rating")?,
        deviation: part("deviation")?,
        volatility: part("volatility")?,
    })))
}

/// Stores the player's rating. The transaction must lock the player.
pub async fn save_rating(
    tx: &mut Transaction<'_>,
    player: &Player,
    PuzzleRating(Glicko2Rating { rating, deviation, volatility }): PuzzleRating,
) -> Result<()> {
    let sql = "INSERT INTO puzzle_ratings (platform, person, rating, deviation, volatility) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT (platform, person) \
               DO UPDATE SET rating = $3, deviation = $4, volatility = $5";
    let parts = [rating, deviation, volatility].map(millionths);
    parts.into_iter().fold(bind::player(sql, player), Query::bind).execute(&mut **tx).await?;
    Ok(())
}

/// Binds `$1` and `$2` to the player, and `$3` and `$4` to the puzzle.
fn keyed(sql: &'static str, player: &Player, key: PuzzleKey) -> Query {
    let (kind, number) = key.parts();
    bind::player(sql, player).bind(kind).bind(number)
}

fn number<T: TryFrom<i64>>(row: &AnyRow) -> Option<T> {
    row.try_get::<i64, _>("number").ok()?.try_into().ok()
}

/// Reads an attempt. A damaged one counts as none, so the person can begin that puzzle again.
fn decode(row: &AnyRow) -> Option<Attempt> {
    let text = |name: &str| row.try_get::<&str, _>(name).ok();
    let points = |name: &str| row.try_get::<Option<i64>, _>(name).ok().flatten();
    let miss = |word: &str| {
        let (ply, cell) = word.split_at_checked(word.len().checked_sub(2)?)?;
        Some(Miss { ply: ply.parse().ok()?, cell: *decode_cells(cell)?.first()? })
    };
    let new = Attempt::new(PuzzleKey::from_parts(text("kind")?, number(row)?)?)?;
    let (line, _) = new.puzzle.position().replay(decode_cells(text("line")?)?).ok()?;
    let rated = points("rating_before").zip(points("rating_after"));
    Some(Attempt {
        line,
        misses: text("misses")?.split_whitespace().map(miss).collect::<Option<_>>()?,
        state: State::from_key(text("state")?)?,
        rated: rated.map(|(before, after)| RatingChange { before, after }),
        ..new
    })
}

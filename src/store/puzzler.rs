//! Who solves puzzles for each community, and its leaderboard of them.

use serde::Deserialize;

use super::rating::{millionths, real};
use super::row::Row;
use super::{Db, Result};
use crate::model::puzzle::{ESTABLISHED_DEVIATION, PuzzleLeaderboard, RankedPuzzler};
use crate::model::{Community, Named, UserId};

/// The start of a query for the entries of the community `$1`, `$2`. A rating is established up to the deviation `$3`.
macro_rules! entries {
    () => {
        "SELECT place, person, name, rating, deviation, (SELECT COUNT(*) FROM puzzle_attempts \
         WHERE platform = $1 AND person = ranked.person AND state IN ('solved', 'solved-late')) AS solved \
         FROM (SELECT *, RANK() OVER (ORDER BY deviation > $3, rating DESC) AS place \
         FROM puzzlers JOIN puzzle_ratings USING (platform, person) WHERE platform = $1 AND community = $2) AS ranked "
    };
}

#[derive(Deserialize)]
struct EntryRow {
    place: i64,
    rating: i64,
    deviation: i64,
    solved: i64,
}

/// Puts a person on a community's leaderboard, under their present name.
pub async fn enlist(db: &mut Db, community: Community<'_>, person: &Named) -> Result<()> {
    let sql = "INSERT INTO puzzlers (platform, community, person, name) VALUES ($1, $2, $3, $4) \
               ON CONFLICT (platform, community, person) DO UPDATE SET name = $4 \
               WHERE puzzlers.name IS DISTINCT FROM $4";
    db.execute(sql, &[&community, &person.user, &person.name]).await.map(drop)
}

pub async fn remove(db: &mut Db, community: Community<'_>, user: &UserId) -> Result<()> {
    let sql = "DELETE FROM puzzlers WHERE platform = $1 AND community = $2 AND person = $3";
    db.execute(sql, &[&community, user]).await.map(drop)
}

/// A page of `length` entries, and that of `asker`.
pub async fn leaderboard(
    db: &mut Db,
    community: Community<'_>,
    asker: &UserId,
    page: u16,
    length: u32,
) -> Result<PuzzleLeaderboard> {
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(length);
    let established = millionths(ESTABLISHED_DEVIATION);
    let sql = concat!(entries!(), "ORDER BY place, person LIMIT $4 + 1 OFFSET $5");
    let rows = db.rows(sql, &[&community, &established, &length, &skipped]).await?;
    let sql = concat!(entries!(), "WHERE person = $4");
    let own = db.rows(sql, &[&community, &established, asker]).await?;
    Ok(PuzzleLeaderboard {
        page,
        has_next_page: rows.len() > length as usize,
        top: rows.iter().take(length as usize).map(decode).collect::<Result<_>>()?,
        own: own.first().map(decode).transpose()?,
    })
}

fn decode(row: &Row) -> Result<RankedPuzzler> {
    let EntryRow { place, rating, deviation, solved } = row.decode()?;
    Ok(RankedPuzzler {
        rank: place,
        player: row.person()?.unwrap_or(Named { user: row.get(1)?, name: None }),
        rating: real(rating).round() as i64,
        is_established: real(deviation) <= ESTABLISHED_DEVIATION,
        solved,
    })
}

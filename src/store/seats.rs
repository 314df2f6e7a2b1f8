//! Who is playing where, and the limit on games per person.

use sqlx::AnyConnection;

use super::Statement;
use crate::game::{Game, Place, UserId};

/// Live games and open challenges per person.
pub const MAX_LIVE_GAMES: u32 = 25;

pub async fn take(db: &mut AnyConnection, game: &Game) -> sqlx::Result<()> {
    let sql = "INSERT INTO seats (platform, person, channel, game_id) VALUES ($1, $2, $3, $4)";
    for_each_person(db, sql, game).await
}

pub async fn leave(db: &mut AnyConnection, game: &Game) -> sqlx::Result<()> {
    let sql =
        "DELETE FROM seats WHERE platform = $1 AND person = $2 AND channel = $3 AND game_id = $4";
    for_each_person(db, sql, game).await
}

async fn for_each_person(
    db: &mut AnyConnection,
    sql: &'static str,
    game: &Game,
) -> sqlx::Result<()> {
    for person in game.seats.people() {
        let query = sqlx::query(sql).bind(&game.place.platform.0).bind(&person.0);
        query.bind(&game.place.channel).bind(game.id.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// Until this transaction ends, no other can give these people a game, so their count stays true.
pub async fn lock(db: &mut AnyConnection, joining: &[(&Game, &UserId)]) -> sqlx::Result<()> {
    // SQLite lets in one writer at a time anyway.
    if db.backend_name() == "SQLite" {
        return Ok(());
    }
    let hash =
        |person: &UserId| person.0.bytes().fold(0u8, |sum, b| sum.wrapping_mul(31).wrapping_add(b));
    let mut turnstiles: Vec<u8> = joining.iter().map(|(_, person)| hash(person)).collect();
    // In one order everywhere, so that two transactions cannot wait for each other.
    turnstiles.sort_unstable();
    for id in turnstiles {
        turn(id).execute(&mut *db).await?;
    }
    Ok(())
}

pub fn turn(turnstile: u8) -> Statement {
    let sql = "INSERT INTO turnstiles (id, turns) VALUES ($1, 0) \
               ON CONFLICT (id) DO UPDATE SET turns = turnstiles.turns + 1";
    sqlx::query(sql).bind(i64::from(turnstile))
}

pub async fn over_limit(
    db: &mut AnyConnection,
    place: &Place,
    person: &UserId,
) -> sqlx::Result<bool> {
    let sql = "SELECT (SELECT COUNT(*) FROM seats WHERE platform = $1 AND person = $2) \
               + (SELECT COUNT(*) FROM games WHERE platform = $1 AND x_user = $2 \
                  AND state = 'offered' AND state IN ('offered', 'declined', 'withdrawn'))";
    let count: i64 =
        sqlx::query_scalar(sql).bind(&place.platform.0).bind(&person.0).fetch_one(db).await?;
    Ok(count > MAX_LIVE_GAMES.into())
}

//! The statements that write a game's row. Each says whether it found the row as expected.

use sqlx::AnyConnection;

use super::Statement;
use super::row::{PhaseColumns, encode_moves, encode_rated};
use crate::engine::Level;
use crate::game::{Clock, Game, Seat};
use crate::language::Language;

fn user(seat: &Seat) -> Option<&str> {
    seat.person().map(|user| user.0.as_str())
}

/// The message is written only when it changes, so that a move never undoes `set_message`.
fn new_message<'a>(from: &Game, to: &'a Game) -> Option<&'a str> {
    to.message.as_ref().filter(|_| to.message != from.message).map(|message| message.0.as_str())
}

fn last_event(game: &Game) -> Option<&str> {
    game.last_event.as_ref().map(|event| event.0.as_str())
}

pub async fn insert(db: &mut AnyConnection, game: &Game, clock: Clock) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "INSERT INTO games (id, revision, platform, community, channel, shard_key, variant, \
         x_user, o_user, level, moves, state, created_at, updated_at, message, last_event, look_at, \
         language, guest) VALUES \
         ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)",
    )
    .bind(game.id.0)
    .bind(i64::from(game.revision))
    .bind(&game.place.platform.0)
    .bind(game.place.community.as_deref())
    .bind(&game.place.channel)
    .bind(game.place.shard_key)
    .bind(game.board.variant().to_string())
    .bind(user(&game.seats.x))
    .bind(user(&game.seats.o))
    .bind(game.seats.level().map(Level::name))
    .bind(encode_moves(&game.moves))
    .bind(PhaseColumns::from(game.phase).state)
    .bind(game.created_at.0)
    .bind(game.updated_at.0)
    .bind(game.message.as_ref().map(|message| message.0.as_str()))
    .bind(last_event(game))
    .bind(clock.first_look(game).map(|at| at.0)).bind(game.place.language.map(Language::tag)).bind(game.place.guest.then_some(1_i64));
    Ok(query.execute(db).await?.rows_affected() == 1)
}

/// A move in the middle of a game. It sets no indexed column, so it writes one page: a move only
/// ever postpones what is due, and the sweeper finds that out when it looks.
pub async fn advance(db: &mut AnyConnection, from: &Game, to: &Game) -> sqlx::Result<bool> {
    let sql = "UPDATE games SET revision = $3, moves = $4, updated_at = $5, last_event = $6, \
               message = COALESCE($7, message) WHERE id = $1 AND revision = $2";
    Ok(revise(sql, from, to).execute(db).await?.rows_affected() == 1)
}

pub async fn update(
    db: &mut AnyConnection,
    from: &Game,
    to: &Game,
    clock: Clock,
) -> sqlx::Result<bool> {
    let sql = "UPDATE games SET revision = $3, moves = $4, updated_at = $5, last_event = $6, \
               message = COALESCE($7, message), o_user = $8, state = $9, winner = $10, \
               rematch_by = $11, rematch_id = $12, look_at = $13, rated = $14 \
               WHERE id = $1 AND revision = $2";
    let phase = PhaseColumns::from(to.phase);
    let query = revise(sql, from, to)
        .bind(user(&to.seats.o))
        .bind(phase.state)
        .bind(phase.winner)
        .bind(phase.rematch_by)
        .bind(phase.rematch_id)
        .bind(clock.first_look(to).map(|at| at.0))
        .bind(to.rated.map(encode_rated));
    Ok(query.execute(db).await?.rows_affected() == 1)
}

/// Binds `$1` to `$7`, which both kinds of update share.
fn revise(sql: &'static str, from: &Game, to: &Game) -> Statement {
    sqlx::query(sql)
        .bind(from.id.0)
        .bind(i64::from(from.revision))
        .bind(i64::from(to.revision))
        .bind(encode_moves(&to.moves))
        .bind(to.updated_at.0)
        .bind(last_event(to))
        .bind(new_message(from, to))
}

pub async fn delete(db: &mut AnyConnection, game: &Game) -> sqlx::Result<bool> {
    let query = sqlx::query("DELETE FROM games WHERE id = $1 AND revision = $2");
    let query = query.bind(game.id.0).bind(i64::from(game.revision));
    Ok(query.execute(db).await?.rows_affected() == 1)
}

//! The statements that write a game's row. Each changes one row, if it finds it as expected.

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

pub fn insert(game: &Game, clock: Clock) -> Statement {
    Statement::new(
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
    .bind(game.position.variant().to_string())
    .bind(user(&game.seats.x))
    .bind(user(&game.seats.o))
    .bind(game.seats.level().map(Level::name))
    .bind(encode_moves(&game.moves))
    .bind(PhaseColumns::from(game.phase).state)
    .bind(game.created_at.0)
    .bind(game.updated_at.0)
    .bind(game.message.as_ref().map(|message| message.0.as_str()))
    .bind(last_event(game))
    .bind(clock.first_look(game).map(|at| at.0)).bind(game.place.language.map(Language::tag)).bind(game.place.guest.then_some(1_i64))
}

/// A move in the middle of a game. It sets no indexed column, so it writes one page: a move only
/// ever postpones what is due, and the sweeper finds that out when it looks.
pub fn advance(from: &Game, to: &Game) -> Statement {
    let sql = "UPDATE games SET revision = $3, moves = $4, updated_at = $5, last_event = $6, \
               message = COALESCE($7, message) WHERE id = $1 AND revision = $2";
    revise(sql, from, to)
}

pub fn update(from: &Game, to: &Game, clock: Clock) -> Statement {
    let sql = "UPDATE games SET revision = $3, moves = $4, updated_at = $5, last_event = $6, \
               message = COALESCE($7, message), o_user = $8, state = $9, winner = $10, \
               rematch_by = $11, rematch_id = $12, look_at = $13, rated = $14 \
               WHERE id = $1 AND revision = $2";
    let phase = PhaseColumns::from(to.phase);
    revise(sql, from, to)
        .bind(user(&to.seats.o))
        .bind(phase.state)
        .bind(phase.winner)
        .bind(phase.rematch_by)
        .bind(phase.rematch_id)
        .bind(clock.first_look(to).map(|at| at.0))
        .bind(to.rated.map(encode_rated))
}

/// Binds `$1` to `$7`, which both kinds of update share.
fn revise(sql: &'static str, from: &Game, to: &Game) -> Statement {
    Statement::new(sql)
        .bind(from.id.0)
        .bind(i64::from(from.revision))
        .bind(i64::from(to.revision))
        .bind(encode_moves(&to.moves))
        .bind(to.updated_at.0)
        .bind(last_event(to))
        .bind(new_message(from, to))
}

pub fn delete(game: &Game) -> Statement {
    let query = Statement::new("DELETE FROM games WHERE id = $1 AND revision = $2");
    query.bind(game.id.0).bind(i64::from(game.revision))
}

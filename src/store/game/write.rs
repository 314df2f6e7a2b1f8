//! Writing games. A write that names the revision which it was made from fails with [`Error::Conflict`] if the
//! game has changed since.

use crate::model::{Game, GameId, JoinCode, Seat, StoredGame, Timestamp, Via, WebId};
use crate::rules::Mark;
use crate::store::db::{Columns, Params};
use crate::store::game_row::{Details, encode_moves, unfinished};
use crate::store::params::Json;
use crate::store::{Db, Error, Result, Transaction, delivery};

/// Stores a new game or challenge with its deliveries.
pub async fn insert(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    write(tx, None, stored).await?;
    for delivery in &stored.deliveries {
        delivery::insert(tx, stored.game.id, delivery).await?;
    }
    Ok(())
}

/// Stores any change to a game, but none to its deliveries.
pub async fn update(tx: &mut Transaction, before: &Game, after: &StoredGame) -> Result<()> {
    write(tx, Some(before.revision), after).await
}

/// Writes a game in place of its revision `before`, or as a new one.
async fn write(db: &mut Db, before: Option<u32>, stored: &StoredGame) -> Result<()> {
    let StoredGame { game, last_event, web_id, .. } = stored;
    let (moves, details) = (encode_moves(&game.moves), Json(Details::from(game)));
    let (rated, code) = (game.rated.map(Json), game.join_code.as_ref().map(JoinCode::as_str));
    let (platform, community) = game.pool.as_ref().map(|it| (it.platform, &it.community)).unzip();
    let [x_name, o_name] = Mark::BOTH.map(|side| web_id.and(stored.name_of(side)));
    let columns: Columns<'_> = &[
        ("revision", &game.revision),
        ("x_seat, x_platform, x_user", &game.seats.x),
        ("o_seat, o_platform, o_user", &game.seats.o),
        ("moves", &moves),
        ("state, winner, rematch_by, rematch_id", &game.phase),
        ("join_code", &code),
        ("rated", &rated),
        ("pool_platform", &platform),
        ("pool_community", &community),
        ("updated_at", &game.updated_at),
        ("turn_started_at", &game.turn_started_at),
        ("details", &details),
        ("last_event", last_event),
        ("x_name", &x_name),
        ("o_name", &o_name),
    ];
    let is_written = if let Some(revision) = before {
        db.update("games", &[("id", &game.id), ("revision", &revision)], columns).await?
    } else {
        let (variant, level) = (game.variant(), game.seats.level());
        let invitation = if game.via[Mark::X.index()] == Via::Web { code } else { None };
        let fixed: Columns<'_> = &[
            ("id", &game.id),
            ("variant", &variant),
            ("level", &level),
            ("created_at", &game.created_at),
            ("web_id", web_id),
            ("invitation", &invitation),
        ];
        db.insert("games", &[fixed, columns].concat()).await?
    };
    written(db, is_written, game)
}

/// Stores a move in the middle of a game. It sets no indexed column, so it writes one page. It
/// also conflicts with a reminder that came since the read, whose message must then be removed.
pub async fn update_moves(db: &mut Db, before: &StoredGame, after: &StoredGame) -> Result<()> {
    let sql = "UPDATE games SET revision = $4, moves = $5, updated_at = $6, turn_started_at = $7, details = $8, \
               last_event = $9 WHERE id = $1 AND revision = $2 AND reminded_at_revision IS NOT DISTINCT FROM $3";
    let game = &after.game;
    let params: Params<'_> = &[
        &game.id,
        &before.game.revision,
        &before.reminded_at_revision,
        &game.revision,
        &encode_moves(&game.moves),
        &game.updated_at,
        &game.turn_started_at,
        &Json(Details::from(game)),
        &after.last_event,
    ];
    let count = db.execute(sql, params).await?;
    written(db, count == 1, game)
}

/// Deletes a game with its deliveries.
pub async fn delete(tx: &mut Transaction, game: &Game) -> Result<()> {
    write_at(tx, "DELETE FROM games WHERE id = $1 AND revision = $2", game).await?;
    tx.changes.games.push((game.id, None));
    Ok(())
}

/// Runs a statement on many games that returns the id and the new revision of each, and returns their number.
pub(in crate::store) async fn write_many(
    db: &mut Db,
    sql: &'static str,
    params: Params<'_>,
) -> Result<usize> {
    let rows = db.rows(sql, params).await?;
    for row in &rows {
        db.changes.games.push((row.get(0)?, row.get(1)?));
    }
    Ok(rows.len())
}

/// Moves the record of each player's hint to their new side. A hint raises no revision, so this
/// works on the stored value, which may be newer than the one that was read.
pub async fn swap_hinted(tx: &mut Transaction, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET hinted = CASE hinted WHEN 'X' THEN 'O' WHEN 'O' THEN 'X' \
               WHEN 'XO' THEN 'OX' WHEN 'OX' THEN 'XO' END WHERE id = $1 AND revision = $2";
    write_at(tx, sql, game).await
}

/// Records that `side` has used a hint.
pub async fn mark_hinted(db: &mut Db, game: &Game, side: Mark) -> Result<()> {
    let sql = "UPDATE games SET hinted = COALESCE(hinted, '') || $3 \
               WHERE id = $1 AND revision = $2 AND COALESCE(hinted, '') = $4";
    let before: String = game.hinted.iter().map(|side| side.name()).collect();
    conflict_unless(db.execute(sql, &[&game.id, &game.revision, &side, &before]).await? == 1)
}

/// Gives a game this id on the web unless it has one, and returns the one that it has then. That raises no revision.
pub async fn set_web_id(db: &mut Db, game: GameId, new: WebId) -> Result<WebId> {
    let sql = "UPDATE games SET web_id = COALESCE(web_id, $2) WHERE id = $1 RETURNING web_id";
    db.value(sql, &[&game, &new]).await?.ok_or(Error::Conflict)
}

/// Records that the player to move has had this turn's reminder.
pub async fn mark_reminded(db: &mut Db, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET reminded_at_revision = $2 \
               WHERE id = $1 AND revision = $2 AND reminded_at_revision IS DISTINCT FROM $2";
    write_at(db, sql, game).await
}

/// Records when a game changed its players' ratings, or that it no longer counts in them.
pub async fn set_rated_at(db: &mut Db, id: GameId, at: Option<Timestamp>) -> Result<()> {
    conflict_unless(db.update("games", &[("id", &id)], &[("rated_at", &at)]).await?)
}

/// Stops the clock of a turn until its board has been shown again.
pub async fn hold_turn(db: &mut Db, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET turn_started_at = NULL WHERE id = $1 AND revision = $2";
    db.execute(sql, &[&game.id, &game.revision]).await.map(drop)
}

/// Takes a game that cannot be read out of play, so that its players are free to start another.
pub async fn set_aside(db: &mut Db, id: GameId) -> Result<()> {
    let sql = concat!("UPDATE games SET state = 'damaged' WHERE id = $1 AND ", unfinished!());
    db.execute(sql, &[&id]).await.map(drop)
}

/// Runs a statement on the game `$1`, on condition that its revision is still `$2`.
async fn write_at(db: &mut Db, sql: &'static str, game: &Game) -> Result<()> {
    conflict_unless(db.execute(sql, &[&game.id, &game.revision]).await? == 1)
}

/// Has a game's new revision and its turn published, if it was written.
fn written(db: &mut Db, is_written: bool, game: &Game) -> Result<()> {
    conflict_unless(is_written)?;
    db.changes.games.push((game.id, Some(game.revision)));
    db.changes.turns.extend(game.seat_to_move().and_then(Seat::player).cloned());
    Ok(())
}

fn conflict_unless(is_written: bool) -> Result<()> {
    if is_written { Ok(()) } else { Err(Error::Conflict) }
}

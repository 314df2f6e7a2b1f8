//! Diagnosis and writing games. Each write names the revision that it was made from, and fails with
//! [`Error::Conflict`] if the game has changed since.

use sqlx::Row;

use super::columns::Column;
use super::db::{Db, Query, Transaction};
use super::error::{Error, Result};
use super::row::{
    self, PhaseColumns, SeatColumns, encode_moves, encode_rated, finished, select_game, unfinished,
};
use super::{bind, boards};
use crate::engine::Level;
use crate::model::delivery::StoredGame;
use crate::model::game::{Game, GameId, JoinCode};
use crate::model::place::{Community, EventId, Place};
use crate::model::player::{Player, UserId};
use crate::model::time::Timestamp;
use crate::rules::{Mark, Variant};

/// A table `own` of the player's games, each with the board at which they play. `$more` continues
/// the query for each side, after the condition that names the player `$1` and `$2`.
macro_rules! own_games {
    ($($more:expr),+) => {
        concat!(
            "(SELECT g.id, g.state, g.created_at, g.updated_at, g.last_event, g.side, b.channel, ",
            "b.community, b.created_at AS joined_at FROM (",
            "SELECT * FROM (SELECT id, state, created_at, updated_at, last_event, 'X' AS side ",
            "FROM games WHERE x_platform = $1 AND x_user = $2 ", $($more),+, ") AS x UNION ALL ",
            "SELECT * FROM (SELECT id, state, created_at, updated_at, last_event, 'O' AS side ",
            "FROM games WHERE o_platform = $1 AND o_user = $2 ", $($more),+, ") AS o) AS g ",
            "JOIN boards AS b ON b.game_id = g.id AND COALESCE(b.side, g.side) = g.side) AS own "
        )
    };
}

/// The player's games that are not finished.
macro_rules! unfinished_games {
    () => {
        own_games!("AND ", unfinished!())
    };
}

/// The player's newest 100 games on each side. The limit bounds the work.
macro_rules! recent_games {
    () => {
        own_games!("ORDER BY created_at DESC LIMIT 100")
    };
}

/// The open or lately closed challenges `g` in the channel `$3` of the platform `$1`.
macro_rules! challenges_here {
    () => {
        concat!(
            "SELECT id FROM games AS g WHERE ",
            unfinished!(),
            " AND state <> 'playing' AND x_platform = $1 ",
            "AND (SELECT channel FROM boards WHERE game_id = g.id AND number = 0) = $3 "
        )
    };
}

/// A game that counts towards a player's limit: one that they play, or a challenge of theirs.
#[derive(Clone, Debug)]
pub struct LiveGame {
    pub id: GameId,
    /// The channel of the player's own board.
    pub channel: String,
    pub is_challenge: bool,
}

pub async fn by_id(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    find(db, sqlx::query(select_game!("$1")).bind(id.0)).await
}

/// Like [`by_id`], for work on many games, which one that cannot be read must not stop.
pub async fn by_id_unless_damaged(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    match by_id(db, id).await {
        Err(Error::Damaged { .. }) => Ok(None),
        found => found,
    }
}

/// Reads those of these games that are there and sound.
pub async fn by_ids(db: &mut Db, ids: Vec<GameId>) -> Result<Vec<StoredGame>> {
    let mut found = Vec::new();
    for id in ids {
        found.extend(by_id_unless_damaged(db, id).await?);
    }
    Ok(found)
}

pub async fn by_join_code(db: &mut Db, code: &JoinCode) -> Result<Option<StoredGame>> {
    let sql = select_game!("SELECT id FROM games WHERE join_code = $1");
    find(db, sqlx::query(sql).bind(code.as_str())).await
}

/// The game that `player` is playing in this channel. Only a tournament can give them a second one, and
/// that is then the newer, and the one that counts here.
pub async fn playing_in(db: &mut Db, place: &Place, player: &Player) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        "SELECT id FROM ",
        unfinished_games!(),
        "WHERE state = 'playing' AND channel = $3 ORDER BY created_at DESC LIMIT 1"
    );
    find(db, in_channel(sql, place, player)).await
}

/// The last game that `player` has finished in this channel.
pub async fn last_finished(
    db: &mut Db,
    place: &Place,
    player: &Player,
) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        "SELECT id FROM ",
        recent_games!(),
        "WHERE channel = $3 AND ",
        finished!(),
        " ORDER BY joined_at DESC, updated_at DESC LIMIT 1"
    );
    find(db, in_channel(sql, place, player)).await
}

/// The newest game or challenge of `player` in this channel whose latest change was `event`.
pub async fn changed_by(
    db: &mut Db,
    place: &Place,
    player: &Player,
    event: &EventId,
) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        "SELECT id FROM ",
        recent_games!(),
        "WHERE channel = $3 AND last_event = $4 ORDER BY created_at DESC LIMIT 1"
    );
    find(db, in_channel(sql, place, player).bind(&event.0)).await
}

/// The newest open challenge that `player` has made in this channel.
pub async fn challenge_by(
    db: &mut Db,
    place: &Place,
    player: &Player,
) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        challenges_here!(),
        "AND x_user = $2 AND state = 'offered' ORDER BY created_at + 0 DESC LIMIT 1"
    );
    find(db, in_channel(sql, place, player)).await
}

/// The ids of the challenges of `player` that are open or lately closed, anywhere.
pub async fn challenge_ids(db: &mut Db, player: &Player) -> Result<Vec<GameId>> {
    let sql = concat!(
        "SELECT id FROM games WHERE x_platform = $1 AND x_user = $2 AND ",
        unfinished!(),
        " AND state <> 'playing'"
    );
    ids(db, bind::player(sql, player)).await
}

/// The ids of the last `most` games that `player` has played to a result, the newest first. With a
/// `channel`, only those that they played there count, and the rated ones of any `community`.
pub async fn finished_ids(
    db: &mut Db,
    player: &Player,
    community: Option<Community<'_>>,
    channel: Option<&str>,
    most: u32,
) -> Result<Vec<GameId>> {
    let sql = concat!(
        "SELECT id FROM ",
        recent_games!(),
        "WHERE state <> 'aborted' AND ",
        finished!(),
        " AND (COALESCE($4, channel) = channel OR community = $3 \
         AND (SELECT rated FROM games WHERE games.id = own.id) LIKE '% %') ORDER BY created_at DESC LIMIT $5"
    );
    let query = bind::player(sql, player).bind(community.map(|it| it.id)).bind(channel);
    ids(db, query.bind(i64::from(most))).await
}

/// The number of games between two players in a community and variant that count in their present ratings.
pub async fn count_rated(
    db: &mut Db,
    community: Community<'_>,
    variant: Variant,
    [one, other]: [&UserId; 2],
) -> Result<i64> {
    // Only a pair of ratings has a space in it.
    let sql = "SELECT COUNT(*) FROM games WHERE x_platform = $1 AND variant = $3 AND rated LIKE '% %' \
               AND (x_user = $4 AND o_user = $5 OR x_user = $5 AND o_user = $4) \
               AND (SELECT community FROM boards WHERE game_id = id AND number = 0) = $2 \
               AND COALESCE(rated_at, created_at) >= (SELECT MAX(began_at) FROM ratings WHERE platform = $1 \
               AND community || '' = $2 AND ratings.variant = $3 AND person IN ($4, $5))";
    let query = bind::community(sql, community).bind(variant.key()).bind(&one.0).bind(&other.0);
    Ok(query.fetch_one(db).await?.try_get(0)?)
}

/// When a game changed its players' ratings, if it has.
pub async fn rated_at(db: &mut Db, id: GameId) -> Result<Option<Timestamp>> {
    let query = sqlx::query_scalar("SELECT rated_at FROM games WHERE id = $1").bind(id.0);
    let found: Option<Option<i64>> = query.fetch_optional(db).await?;
    Ok(found.flatten().map(Timestamp))
}

/// The newest challenge in this channel that `player` can answer, from `challenger` if one is
/// named. Those that name `player` come before those that are open to anyone.
pub async fn challenge_to(
    db: &mut Db,
    place: &Place,
    player: &Player,
    challenger: Option<&UserId>,
) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        challenges_here!(),
        "AND state = 'offered' AND x_user <> $2 AND COALESCE(o_user, $2) = $2 ",
        "AND COALESCE($4, x_user) = x_user ORDER BY o_user IS NULL, created_at DESC LIMIT 1"
    );
    find(db, in_channel(sql, place, player).bind(challenger.map(|user| user.0.as_str()))).await
}

/// The games that `player` is playing anywhere, and the challenges that they have open, the newest first.
pub async fn live(db: &mut Db, player: &Player) -> Result<Vec<LiveGame>> {
    let sql = concat!(
        "SELECT id, state, channel FROM ",
        unfinished_games!(),
        "WHERE state = 'playing' OR state = 'offered' AND side = 'X' ORDER BY created_at DESC"
    );
    let rows = bind::player(sql, player).fetch_all(db).await?;
    let games = rows.iter().map(|row| {
        Ok(LiveGame {
            id: GameId(row.try_get("id")?),
            channel: row.try_get("channel")?,
            is_challenge: row.try_get::<&str, _>("state")? == "offered",
        })
    });
    games.collect()
}

/// The ids of the unfinished games and challenges in which `player` has either side.
pub async fn unfinished_ids(db: &mut Db, player: &Player) -> Result<Vec<GameId>> {
    ids(db, bind::player(concat!("SELECT id FROM ", unfinished_games!()), player)).await
}

/// The ids of the remote games that are being played with a board in this community.
pub async fn remote_ids(db: &mut Db, community: Community<'_>) -> Result<Vec<GameId>> {
    let sql = "SELECT DISTINCT id FROM boards JOIN games ON id = game_id \
               WHERE platform = $1 AND community = $2 AND side IS NOT NULL AND state = 'playing'";
    ids(db, bind::community(sql, community)).await
}

/// When `player` last began a game or made a challenge in this community.
pub async fn last_start(
    db: &mut Db,
    community: Community<'_>,
    player: &Player,
) -> Result<Option<Timestamp>> {
    let sql = concat!(
        "SELECT joined_at FROM ",
        recent_games!(),
        "WHERE community || '' = $3 AND (side = 'X' OR state = 'playing' OR ",
        finished!(),
        ") ORDER BY joined_at DESC LIMIT 1"
    );
    let row = bind::player(sql, player).bind(community.id).fetch_optional(db).await?;
    Ok(row.map(|row| row.try_get("joined_at").map(Timestamp)).transpose()?)
}

/// The ids of the communities in which `player` has had a board lately.
pub async fn recent_communities(db: &mut Db, player: &Player) -> Result<Vec<String>> {
    let sql =
        concat!("SELECT DISTINCT community FROM ", recent_games!(), "WHERE community IS NOT NULL");
    bind::player(sql, player).fetch_all(db).await?.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

/// The number of games being played in the whole store.
pub async fn count_playing(db: &mut Db) -> Result<i64> {
    let sql = concat!("SELECT COUNT(*) FROM games WHERE ", unfinished!(), " AND state = 'playing'");
    Ok(sqlx::query_scalar(sql).fetch_one(db).await?)
}

/// The number of unfinished games and challenges that cannot be read.
pub async fn count_unreadable(db: &mut Db) -> Result<usize> {
    let sql = concat!("SELECT id FROM games WHERE ", unfinished!());
    let mut count = 0;
    for id in sqlx::query_scalar(sql).fetch_all(&mut *db).await? {
        match by_id(db, GameId(id)).await {
            Err(Error::Damaged { .. }) => count += 1,
            found => drop(found?),
        }
    }
    Ok(count)
}

/// Stores a new game or challenge with its boards.
pub async fn insert(tx: &mut Transaction<'_>, stored: &StoredGame) -> Result<()> {
    let sql = "INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, \
               o_platform, o_user, level, moves, state, join_code, created_at, updated_at, \
               last_event, clock, starter, series, rated, swap2, preset, is_auto, fixture) \
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, \
               $17, $18, $19, $20, $21, $22, $23, $24) \
               ON CONFLICT DO NOTHING";
    let game = &stored.game;
    let query = at_revision(sql, game).bind(game.variant().key());
    let query = bind_seat(query, (&game.seats.x).into());
    let query = bind_seat(query, (&game.seats.o).into())
        .bind(game.seats.level().map(Level::key))
        .bind(encode_moves(&game.moves))
        .bind(PhaseColumns::from(game.phase).state)
        .bind(game.join_code.as_ref().map(JoinCode::as_str))
        .bind(game.created_at.0)
        .bind(game.updated_at.0)
        .bind(last_event(stored))
        .bind(game.clock.encode())
        .bind(game.starter.encode())
        .bind(game.series.encode())
        .bind(game.rated.map(encode_rated))
        .bind(game.swap2.encode())
        .bind(game.preset.map(|moves| moves as i64))
        .bind(game.is_auto.then_some(1_i64))
        .bind(game.fixture.encode());
    write_one(tx, query).await?;
    for board in &stored.deliveries {
        boards::save(tx, game.id, board).await?;
    }
    Ok(())
}

/// Starts the statement that stores what any change to a game may touch.
macro_rules! revise {
    ($rest:literal) => {
        concat!(
            "UPDATE games SET revision = $3, moves = $4, updated_at = $5, last_event = $6, ",
            "clock = $7, offers = $8, turn_revision = $9, has_undone = $10",
            $rest
        )
    };
}

/// Stores a move in the middle of a game. It sets no indexed column, so it writes one page. It
/// also conflicts with a reminder that came since the read, whose message must then be removed.
pub async fn update_moves(db: &mut Db, before: &StoredGame, after: &StoredGame) -> Result<()> {
    let sql = revise!(
        " WHERE id = $1 AND revision = $2 AND reminded_at_revision IS NOT DISTINCT FROM $11"
    );
    let reminded = before.reminded_at_revision.map(i64::from);
    write_one(db, revise(sql, &before.game, after).bind(reminded)).await
}

/// Stores any change to a game, but none to its boards.
pub async fn update(tx: &mut Transaction<'_>, before: &Game, after: &StoredGame) -> Result<()> {
    let sql = revise!(
        ", x_seat = $11, x_platform = $12, x_user = $13, o_seat = $14, o_platform = $15, \
         o_user = $16, state = $17, winner = $18, rematch_by = $19, rematch_id = $20, rated = $21, \
         join_code = $22, series = $23, swap2 = $24, is_best_win = $25 \
         WHERE id = $1 AND revision = $2"
    );
    let game = &after.game;
    let phase = PhaseColumns::from(game.phase);
    let query = bind_seat(revise(sql, before, after), (&game.seats.x).into());
    let query = bind_seat(query, (&game.seats.o).into())
        .bind(phase.state)
        .bind(phase.winner)
        .bind(phase.rematch_by)
        .bind(phase.rematch_id)
        .bind(game.rated.map(encode_rated))
        .bind(game.join_code.as_ref().map(JoinCode::as_str))
        .bind(game.series.encode())
        .bind(game.swap2.encode())
        .bind(game.is_best_win.then_some(1_i64));
    write_one(tx, query).await
}

/// Moves the record of each player's hint to their new side. A hint raises no revision, so this
/// works on the stored value, which may be newer than the one that was read.
pub async fn swap_hinted(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET hinted = CASE hinted WHEN 'X' THEN 'O' WHEN 'O' THEN 'X' \
               WHEN 'XO' THEN 'OX' WHEN 'OX' THEN 'XO' END WHERE id = $1 AND revision = $2";
    write_one(tx, at_revision(sql, game)).await
}

/// Deletes a game with its boards.
pub async fn delete(tx: &mut Transaction<'_>, game: &Game) -> Result<()> {
    write_one(tx, at_revision("DELETE FROM games WHERE id = $1 AND revision = $2", game)).await
}

/// Records that `side` has used a hint.
pub async fn mark_hinted(db: &mut Db, game: &Game, side: Mark) -> Result<()> {
    let sql = "UPDATE games SET hinted = COALESCE(hinted, '') || $3 \
               WHERE id = $1 AND revision = $2 AND COALESCE(hinted, '') = $4";
    let before: String = game.hinted.iter().map(|side| side.name()).collect();
    write_one(db, at_revision(sql, game).bind(side.name()).bind(before)).await
}

/// Records that the player to move has had this turn's reminder.
pub async fn mark_reminded(db: &mut Db, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET reminded_at_revision = $2 \
               WHERE id = $1 AND revision = $2 AND reminded_at_revision IS DISTINCT FROM $2";
    write_one(db, at_revision(sql, game)).await
}

/// Records that the game's latest change was the one that changed its players' ratings.
pub async fn mark_rated(db: &mut Db, game: &Game) -> Result<()> {
    let sql = "UPDATE games SET rated_at = $2 WHERE id = $1";
    write_one(db, sqlx::query(sql).bind(game.id.0).bind(game.updated_at.0)).await
}

/// Takes a game that cannot be read out of play, so that its players are free to start another.
pub async fn set_aside(db: &mut Db, id: GameId) -> Result<()> {
    let sql = concat!("UPDATE games SET state = 'damaged' WHERE id = $1 AND ", unfinished!());
    sqlx::query(sql).bind(id.0).execute(db).await?;
    Ok(())
}

async fn ids(db: &mut Db, query: Query) -> Result<Vec<GameId>> {
    query.fetch_all(db).await?.iter().map(|row| Ok(GameId(row.try_get("id")?))).collect()
}

async fn find(db: &mut Db, query: Query) -> Result<Option<StoredGame>> {
    row::decode(&query.fetch_all(db).await?)
}

/// Runs a conditional write, which changes one row unless somebody else was first.
async fn write_one(db: &mut Db, query: Query) -> Result<()> {
    match query.execute(db).await?.rows_affected() {
        1 => Ok(()),
        _ => Err(Error::Conflict),
    }
}

/// Binds `$1` and `$2` to the player, and `$3` to the channel.
fn in_channel(sql: &'static str, place: &Place, player: &Player) -> Query {
    bind::player(sql, player).bind(&place.channel)
}

/// Binds `$1` to the game's id, and `$2` to its revision.
fn at_revision(sql: &'static str, game: &Game) -> Query {
    sqlx::query(sql).bind(game.id.0).bind(i64::from(game.revision))
}

/// Binds `$1` to `$10`, which both kinds of update share.
fn revise(sql: &'static str, before: &Game, after: &StoredGame) -> Query {
    let game = &after.game;
    at_revision(sql, before)
        .bind(i64::from(game.revision))
        .bind(encode_moves(&game.moves))
        .bind(game.updated_at.0)
        .bind(last_event(after))
        .bind(game.clock.encode())
        .bind(game.offers.encode())
        .bind((game.turn_revision != game.revision).then_some(i64::from(game.turn_revision)))
        .bind(game.has_undone.then_some(1_i64))
}

fn bind_seat(query: Query, columns: SeatColumns<'_>) -> Query {
    query.bind(columns.seat).bind(columns.platform).bind(columns.user)
}

fn last_event(stored: &StoredGame) -> Option<&str> {
    stored.last_event.as_ref().map(|event| event.0.as_str())
}

//! Writing boards, and recording what they show. They are read together with their game.

use sqlx::{AssertSqlSafe, Row};

use super::bind;
use super::db::{Db, Query};
use super::error::Result;
use super::row::unfinished;
use crate::model::delivery::{Delivery, DeliveryRevision};
use crate::model::game::GameId;
use crate::model::language::Language;
use crate::model::place::{MessageId, Shard};
use crate::model::player::DisplayName;
use crate::model::time::Timestamp;
use crate::rules::Mark;

/// Sets what the board `$1`, `$2` shows. Showing a revision again must not restart its clock.
macro_rules! set_shown {
    () => {
        "UPDATE boards SET shown_revision = $3, message = COALESCE($4, message), thread = $5, \
         shown_at = CASE WHEN shown_revision = $3 THEN shown_at ELSE $6 END \
         WHERE game_id = $1 AND number = $2"
    };
}

/// A front end's word on where it has just shown a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// The message, on a platform that edits boards in place.
    pub message: Option<MessageId>,
    /// The root of the thread, on a platform that posts each board anew.
    pub thread: Option<MessageId>,
}

/// An edit that has made a board's message show a revision.
#[derive(Clone, Debug)]
pub struct Edit {
    pub board: DeliveryRevision,
    pub message: Option<MessageId>,
    pub at: Timestamp,
}

/// Stores a new board. For one that is stored already, it updates only whom the board serves,
/// what the bot may do there, and its first sequence number.
pub async fn save(db: &mut Db, game: GameId, board: &Delivery) -> Result<()> {
    let sql = "INSERT INTO boards (game_id, number, side, platform, community, channel, shard_key, \
               language, replies_only, player_name, message, thread, created_at, first_sequence, \
               is_muted) \
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) \
               ON CONFLICT (game_id, number) DO UPDATE \
               SET side = $3, replies_only = $9, player_name = $10, first_sequence = $14, \
               is_muted = $15";
    let place = &board.place;
    sqlx::query(sql)
        .bind(game.0)
        .bind(i64::from(board.number))
        .bind(board.side.map(Mark::name))
        .bind(place.platform.key())
        .bind(place.community.as_deref())
        .bind(&place.channel)
        .bind(place.shard_key)
        .bind(place.language.map(Language::tag))
        .bind(i64::from(place.replies_only))
        .bind(board.player_name.as_ref().map(DisplayName::as_str))
        .bind(id_of(&board.message))
        .bind(id_of(&board.thread))
        .bind(board.created_at.0)
        .bind(board.first_sequence)
        .bind(i64::from(place.is_muted))
        .execute(db)
        .await?;
    Ok(())
}

/// Records what a board shows, if that is the game's latest revision and the board has no other
/// message. It returns whether that was so.
pub async fn mark_shown_if_current(
    db: &mut Db,
    shown: DeliveryRevision,
    receipt: &Receipt,
    now: Timestamp,
) -> Result<bool> {
    let sql = concat!(
        set_shown!(),
        " AND (message IS NULL OR message = $4) AND $3 = (SELECT revision FROM games WHERE id = $1)"
    );
    Ok(bind_shown(sql, shown, receipt, now).execute(db).await?.rows_affected() == 1)
}

/// Records what a board shows, whatever it showed before.
pub async fn mark_shown(
    db: &mut Db,
    shown: DeliveryRevision,
    receipt: &Receipt,
    now: Timestamp,
) -> Result<()> {
    bind_shown(set_shown!(), shown, receipt, now).execute(db).await?;
    Ok(())
}

/// Records that a board's message shows something that is no revision of its game.
pub async fn mark_not_shown(db: &mut Db, game: GameId, number: u8) -> Result<()> {
    let sql = "UPDATE boards SET shown_revision = NULL WHERE game_id = $1 AND number = $2";
    sqlx::query(sql).bind(game.0).bind(i64::from(number)).execute(db).await?;
    Ok(())
}

/// Records in one statement that each of these messages has been edited to show its board.
///
/// An edit counts only if it is of the board's own message and moves the board forward. The result
/// lists those that did. No board may be given twice.
pub async fn mark_edited(db: &mut Db, edits: &[Edit]) -> Result<Vec<DeliveryRevision>> {
    let rows = (1..).zip(edits).map(|(parameter, Edit { board, at, .. })| {
        format!("({}, {}, {}, {}, ${parameter})", board.game, board.number, board.revision, at.0)
    });
    // The text is made of constants and numbers only.
    let sql = AssertSqlSafe(format!(
        "WITH edits (game, board, revision, edited_at, edited) AS (VALUES {}) \
         UPDATE boards SET shown_revision = revision, shown_at = edited_at FROM edits \
         WHERE game_id = game AND number = board AND message IS NOT DISTINCT FROM edited \
         AND COALESCE(shown_revision, -1) < revision \
         RETURNING game_id, number, shown_revision AS revision",
        rows.collect::<Vec<_>>().join(", ")
    ));
    let query = sqlx::query(sql).persistent(false);
    let query = edits.iter().fold(query, |query, edit| query.bind(id_of(&edit.message)));
    fetch_revisions(db, query).await
}

/// The boards of this shard's unfinished games that are behind, each at its game's revision.
pub async fn behind(db: &mut Db, shard: Shard) -> Result<Vec<DeliveryRevision>> {
    let sql = concat!(
        "SELECT game_id, number, revision FROM games JOIN boards ON game_id = id + 0 WHERE ",
        unfinished!(),
        " AND platform = $1 AND shard_key % $2 = $3 AND replies_only = 0 ",
        "AND shown_revision IS DISTINCT FROM revision"
    );
    fetch_revisions(db, bind::shard(sql, shard)).await
}

async fn fetch_revisions(db: &mut Db, query: Query) -> Result<Vec<DeliveryRevision>> {
    let mut boards = Vec::new();
    for row in query.fetch_all(db).await? {
        let game = GameId(row.try_get("game_id")?);
        let number = u8::try_from(row.try_get::<i64, _>("number")?);
        let revision = u32::try_from(row.try_get::<i64, _>("revision")?);
        // A game with numbers out of range is damaged, which reading it will report.
        if let (Ok(number), Ok(revision)) = (number, revision) {
            boards.push(DeliveryRevision { game, number, revision });
        }
    }
    Ok(boards)
}

fn bind_shown(
    sql: &'static str,
    shown: DeliveryRevision,
    receipt: &Receipt,
    now: Timestamp,
) -> Query {
    sqlx::query(sql)
        .bind(shown.game.0)
        .bind(i64::from(shown.number))
        .bind(i64::from(shown.revision))
        .bind(id_of(&receipt.message))
        .bind(id_of(&receipt.thread))
        .bind(now.0)
}

fn id_of(message: &Option<MessageId>) -> Option<&str> {
    message.as_ref().map(|message| message.0.as_str())
}

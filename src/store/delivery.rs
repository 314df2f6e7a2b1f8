//! What chat front ends have sent and read: boards, notices and read positions. A delivery is read with its game.

use super::db::{Columns, Sql, join};
use super::game_row::unfinished;
use super::params::{Column, Param};
use super::{Db, Result, Transaction};
use crate::model::{Delivery, DeliveryRevision, GameId, MessageId, Posted, Shard, Timestamp};
use crate::rules::Mark;

/// Sets what the delivery `$1`, `$2` shows.
macro_rules! set_shown {
    () => {
        "UPDATE deliveries SET shown_revision = $3, message = COALESCE($4, message), thread = $5 \
         WHERE game_id = $1 AND number = $2"
    };
}

/// A front end's report of where it has just shown a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// The message, on a platform that edits boards in place.
    pub message: Option<MessageId>,
    /// The root of the thread, on a platform that posts each board anew.
    pub thread: Option<MessageId>,
}

/// An edit that has made a delivery's message show a revision.
#[derive(Clone, Debug)]
pub struct Edit {
    pub shown: DeliveryRevision,
    pub message: Option<MessageId>,
    /// When the turn started, if the message is that of whoever must act.
    pub turn_started_at: Option<Timestamp>,
}

pub(super) async fn insert(db: &mut Db, game: GameId, delivery: &Delivery) -> Result<()> {
    let Delivery { place, .. } = delivery;
    let columns: Columns<'_> = &[
        ("game_id", &game),
        ("number", &delivery.number),
        ("side", &delivery.side),
        ("platform", &place.platform),
        ("community", &place.community),
        ("channel", &place.channel),
        ("shard_key", &place.shard_key),
        ("language", &place.language),
        ("replies_only", &place.replies_only),
        ("is_muted", &place.is_muted),
        ("player_name", &delivery.player_name),
        ("message", &delivery.message),
        ("thread", &delivery.thread),
        ("created_at", &delivery.created_at),
        ("first_sequence", &delivery.first_sequence),
    ];
    db.insert("deliveries", columns).await.map(drop)
}

/// Stores a new delivery. Of one that is there, it changes only whom it serves and what the bot may do there.
pub async fn save(db: &mut Db, game: GameId, delivery: &Delivery) -> Result<()> {
    let columns: Columns<'_> = &[
        ("side", &delivery.side),
        ("replies_only", &delivery.place.replies_only),
        ("is_muted", &delivery.place.is_muted),
        ("player_name", &delivery.player_name),
        ("first_sequence", &delivery.first_sequence),
    ];
    if db.update("deliveries", &[("game_id", &game), ("number", &delivery.number)], columns).await?
    {
        return Ok(());
    }
    insert(db, game, delivery).await
}

/// Records what a delivery shows, if that is the game's latest revision and it has no other message. It returns
/// whether that was so.
pub async fn mark_shown_if_current(
    db: &mut Db,
    shown: DeliveryRevision,
    receipt: &Receipt,
) -> Result<bool> {
    let sql = concat!(
        set_shown!(),
        " AND (message IS NULL OR message = $4) AND $3 = (SELECT revision FROM games WHERE id = $1)"
    );
    Ok(db.execute(sql, &[&shown, &receipt.message, &receipt.thread]).await? == 1)
}

/// Records what a delivery shows, whatever it showed before.
pub async fn mark_shown(db: &mut Db, shown: DeliveryRevision, receipt: &Receipt) -> Result<()> {
    db.execute(set_shown!(), &[&shown, &receipt.message, &receipt.thread]).await.map(drop)
}

/// Records that a delivery's message shows something that is no revision of its game.
pub async fn mark_not_shown(db: &mut Db, game: GameId, number: u8) -> Result<()> {
    let sql = "UPDATE deliveries SET shown_revision = NULL WHERE game_id = $1 AND number = $2";
    db.execute(sql, &[&game, &number]).await.map(drop)
}

/// Starts the turn that waited for `shown`. Showing a revision again does not restart its clock.
pub async fn start_turn(db: &mut Db, shown: DeliveryRevision, now: Timestamp) -> Result<()> {
    let sql = "UPDATE games SET turn_started_at = $3 WHERE id = $1 AND revision = $2 AND turn_started_at IS NULL";
    db.execute(sql, &[&shown.game, &shown.revision, &now]).await.map(drop)
}

/// Records in two statements that each of these messages has been edited, and starts the turns that waited.
///
/// An edit counts only if it is of the delivery's own message and moves that forward. The result
/// lists those that did. No delivery may be given twice.
pub async fn mark_edited(db: &mut Db, edits: &[Edit]) -> Result<Vec<DeliveryRevision>> {
    let starts = join(edits.iter().filter_map(|Edit { shown, turn_started_at, .. }| {
        Some(format!("({}, {}, {})", shown.game, shown.revision, turn_started_at.as_ref()?.0))
    }));
    if !starts.is_empty() {
        let sql = format!(
            "WITH starts (game, shown, shown_at) AS (VALUES {starts}) UPDATE games SET turn_started_at = shown_at \
             FROM starts WHERE id = game AND revision = shown AND turn_started_at IS NULL"
        );
        db.execute(Sql::built(sql), &[]).await?;
    }
    let rows = join((1..).zip(edits).map(|(parameter, Edit { shown, .. })| {
        format!("({}, {}, {}, ${parameter})", shown.game, shown.number, shown.revision)
    }));
    let sql = format!(
        "WITH edits (game, delivery, revision, edited) AS (VALUES {rows}) \
         UPDATE deliveries SET shown_revision = revision FROM edits \
         WHERE game_id = game AND number = delivery AND message IS NOT DISTINCT FROM edited \
         AND COALESCE(shown_revision, -1) < revision \
         RETURNING game_id AS game, number, shown_revision AS revision"
    );
    let messages: Vec<Param> = edits.iter().map(|edit| edit.message.param()).collect();
    db.all(Sql::built(sql), &[&messages]).await
}

/// The deliveries of this shard's unfinished games that are behind, each at its game's revision.
pub async fn behind(db: &mut Db, shard: Shard) -> Result<Vec<DeliveryRevision>> {
    let sql = concat!(
        "SELECT id AS game, number, revision FROM games JOIN deliveries ON game_id = id + 0 WHERE ",
        unfinished!(),
        " AND platform = $1 AND shard_key % $2 = $3 AND replies_only = 0 ",
        "AND shown_revision IS DISTINCT FROM revision"
    );
    // A game with numbers out of range is damaged, which reading it will report.
    Ok(db.rows(sql, &[&shard]).await?.iter().filter_map(|row| row.decode().ok()).collect())
}

/// Stores the message that has told one side of its turn. That side must have none.
pub async fn save_notice(
    tx: &mut Transaction,
    game: GameId,
    side: Mark,
    notice: &Posted,
) -> Result<()> {
    let sql = "INSERT INTO notices (game_id, side, channel, message) VALUES ($1, $2, $3, $4)";
    tx.execute(sql, &[&game, &side, &notice.channel, &notice.message]).await.map(drop)
}

pub async fn has_notice(db: &mut Db, game: GameId, side: Mark) -> Result<bool> {
    db.exists("SELECT 1 FROM notices WHERE game_id = $1 AND side = $2", &[&game, &side]).await
}

/// Deletes the notice of one side, and returns it.
pub async fn take_notice(tx: &mut Transaction, game: GameId, side: Mark) -> Result<Option<Posted>> {
    let sql = "DELETE FROM notices WHERE game_id = $1 AND side = $2 RETURNING channel, message";
    tx.first(sql, &[&game, &side]).await
}

/// How far a chat account had read, in its front end's own words.
pub async fn read_position(db: &mut Db, account: &str) -> Result<Option<String>> {
    db.value("SELECT position FROM read_positions WHERE account = $1", &[&account]).await
}

pub async fn save_read_position(db: &mut Db, account: &str, position: &str) -> Result<()> {
    db.upsert("read_positions", &[("account", &account)], &[("position", &position)]).await
}

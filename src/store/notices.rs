//! The messages that have told players of their turn, and that go when they move.

use sqlx::Row;

use super::db::Transaction;
use super::error::Result;
use crate::model::game::GameId;
use crate::model::place::{MessageId, Posted};
use crate::rules::Mark;

/// Stores the notice of one side, which must have none.
pub async fn save(
    tx: &mut Transaction<'_>,
    game: GameId,
    side: Mark,
    notice: &Posted,
) -> Result<()> {
    let sql = "INSERT INTO notices (game_id, side, channel, message) VALUES ($1, $2, $3, $4)";
    let query = sqlx::query(sql).bind(game.0).bind(side.name());
    query.bind(&notice.channel).bind(&notice.message.0).execute(&mut **tx).await?;
    Ok(())
}

/// Deletes the notice of one side, and returns it.
pub async fn take(tx: &mut Transaction<'_>, game: GameId, side: Mark) -> Result<Option<Posted>> {
    let sql = "DELETE FROM notices WHERE game_id = $1 AND side = $2 RETURNING channel, message";
    let rows = sqlx::query(sql).bind(game.0).bind(side.name()).fetch_all(&mut **tx).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    Ok(Some(Posted {
        channel: row.try_get("channel")?,
        message: MessageId(row.try_get("message")?),
    }))
}

//! What the processes of one store tell each other of who is connected to them.

use super::db::Columns;
use super::params::Json;
use super::{Db, Result};
use crate::model::{GameId, Presence, Timestamp};

/// Replaces the report of `process`.
pub async fn report(
    db: &mut Db,
    process: u32,
    games: &[(GameId, Presence)],
    expires_at: Timestamp,
) -> Result<()> {
    let values: Columns<'_> = &[("games", &Json(games)), ("expires_at", &expires_at)];
    db.upsert("presence", &[("process", &process)], values).await
}

/// What every process but `own` has reported. The reports that have expired by `now` are deleted.
pub async fn of_others(db: &mut Db, own: u32, now: Timestamp) -> Result<Vec<(GameId, Presence)>> {
    db.execute("DELETE FROM presence WHERE expires_at <= $1", &[&now]).await?;
    let mut games = Vec::new();
    for report in
        db.column::<String>("SELECT games FROM presence WHERE process <> $1", &[&own]).await?
    {
        games.append(&mut serde_json::from_str(&report)?);
    }
    Ok(games)
}

//! Communities: their settings, whether the bot is still in them, and erasing or moving their data.

use sqlx::Row;

use super::db::{Db, Transaction};
use super::error::Result;
use super::row::{finished, unfinished};
use super::{bands, bind, ratings, settings};
use crate::model::place::{Community, Place, Shard};
use crate::model::settings::Settings;
use crate::model::time::Timestamp;

/// What the store knows of a community.
#[derive(Debug)]
pub struct CommunityRow {
    pub settings: Settings,
    /// When the bot was removed, if it has not been added again.
    pub gone_at: Option<Timestamp>,
}

/// Whether the bot is in one community of a shard.
#[derive(Debug)]
pub struct Presence {
    pub id: String,
    pub is_present: bool,
    /// When the community last used the commands, if it has those without the bot.
    pub used_without_bot_at: Option<Timestamp>,
}

pub async fn find(db: &mut Db, community: Community<'_>) -> Result<Option<CommunityRow>> {
    let sql = "SELECT settings, gone_at FROM communities WHERE platform = $1 AND id = $2";
    let Some(row) = bind::community(sql, community).fetch_optional(db).await? else {
        return Ok(None);
    };
    Ok(Some(CommunityRow {
        settings: settings::decode(row.try_get("settings")?),
        gone_at: row.try_get::<Option<i64>, _>("gone_at")?.map(Timestamp),
    }))
}

/// The settings in force in `place`, which are the defaults unless its admins have chosen others.
pub async fn settings(db: &mut Db, place: &Place) -> Result<Settings> {
    let Some(community) = place.community() else { return Ok(Settings::default()) };
    Ok(find(db, community).await?.map(|row| row.settings).unwrap_or_default())
}

/// Like [`settings`], for a place that is about to get data. It also records that the bot is in
/// the community, so that the data goes when the bot does.
pub async fn register(db: &mut Db, place: &Place) -> Result<Settings> {
    let Some(community) = place.community() else { return Ok(Settings::default()) };
    let row = find(db, community).await?;
    if row.as_ref().is_none_or(|row| row.gone_at.is_some()) {
        let sql = "INSERT INTO communities (platform, id, shard_key) VALUES ($1, $2, $3) \
                   ON CONFLICT (platform, id) DO UPDATE SET gone_at = NULL";
        bind::community(sql, community).bind(place.shard_key).execute(db).await?;
    }
    Ok(row.map(|row| row.settings).unwrap_or_default())
}

pub async fn save_settings(db: &mut Db, community: Community<'_>, to: &Settings) -> Result<()> {
    let sql = "UPDATE communities SET settings = $3 WHERE platform = $1 AND id = $2";
    let json = settings::encode(to).map_err(|error| sqlx::Error::Encode(error.into()))?;
    bind::community(sql, community).bind(json).execute(db).await?;
    Ok(())
}

/// Records that the bot has left. It returns the community's shard key, unless the store knew that
/// already or has no data of it.
pub async fn mark_gone(
    db: &mut Db,
    community: Community<'_>,
    now: Timestamp,
) -> Result<Option<i64>> {
    let sql = "UPDATE communities SET gone_at = $3, used_without_bot_at = NULL \
               WHERE platform = $1 AND id = $2 AND gone_at IS NULL RETURNING shard_key";
    let rows = bind::community(sql, community).bind(now.0).fetch_all(db).await?;
    Ok(rows.first().map(|row| row.try_get("shard_key")).transpose()?)
}

pub async fn mark_present(db: &mut Db, community: Community<'_>) -> Result<()> {
    let sql = "UPDATE communities SET gone_at = NULL, used_without_bot_at = NULL \
               WHERE platform = $1 AND id = $2 \
               AND COALESCE(gone_at, used_without_bot_at) IS NOT NULL";
    bind::community(sql, community).execute(db).await?;
    Ok(())
}

/// Records that a community uses the commands without the bot, unless that has been recorded
/// after `recently`.
pub async fn mark_used_without_bot(
    db: &mut Db,
    community: Community<'_>,
    now: Timestamp,
    recently: Timestamp,
) -> Result<()> {
    let sql = "UPDATE communities SET gone_at = NULL, used_without_bot_at = $3 \
               WHERE platform = $1 AND id = $2 AND COALESCE(used_without_bot_at, $4) <= $4";
    bind::community(sql, community).bind(now.0).bind(recently.0).execute(db).await?;
    Ok(())
}

pub async fn of_shard(db: &mut Db, shard: Shard) -> Result<Vec<Presence>> {
    let sql = "SELECT id, gone_at, used_without_bot_at FROM communities \
               WHERE platform = $1 AND shard_key % $2 = $3";
    let rows = bind::shard(sql, shard).fetch_all(db).await?;
    let presences = rows.iter().map(|row| {
        let is_present = row.try_get::<Option<i64>, _>("gone_at")?.is_none();
        let used_at: Option<i64> = row.try_get("used_without_bot_at")?;
        Ok(Presence {
            id: row.try_get("id")?,
            is_present,
            used_without_bot_at: used_at.map(Timestamp),
        })
    });
    presences.collect()
}

/// Whether the bot left a community before `cutoff`, and has not returned.
///
/// This is a write, so that the bot's return cannot be recorded until the transaction ends.
pub async fn lock_if_gone(
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    cutoff: Timestamp,
) -> Result<bool> {
    let sql = "UPDATE communities SET gone_at = gone_at \
               WHERE platform = $1 AND id = $2 AND gone_at <= $3";
    let query = bind::community(sql, community).bind(cutoff.0);
    Ok(query.execute(&mut **tx).await?.rows_affected() == 1)
}

/// Takes one step in erasing a community, and returns whether there is more to do. The steps are
/// small, so that no move waits long.
pub async fn erase_step(tx: &mut Transaction<'_>, community: Community<'_>) -> Result<bool> {
    // A finished game that also has a board elsewhere stays there, for the other player.
    let games = concat!(
        "DELETE FROM games WHERE id IN (SELECT id FROM boards AS here JOIN games ON id = game_id ",
        "WHERE platform = $1 AND community = $2 AND NOT (",
        finished!(),
        " AND EXISTS (SELECT 1 FROM boards WHERE game_id = id ",
        "AND community IS DISTINCT FROM here.community)) LIMIT 200)"
    );
    if bind::community(games, community).execute(&mut **tx).await?.rows_affected() > 0 {
        return Ok(true);
    }
    ratings::reset(tx, community).await?;
    for sql in [
        "DELETE FROM boards WHERE platform = $1 AND community = $2",
        "DELETE FROM daily_entries WHERE platform = $1 AND community = $2",
        "DELETE FROM daily_posts WHERE platform = $1 AND community = $2",
        "DELETE FROM tournaments WHERE platform = $1 AND community = $2",
        "DELETE FROM season_ratings WHERE platform = $1 AND community = $2",
        "DELETE FROM communities WHERE platform = $1 AND id = $2",
    ] {
        bind::community(sql, community).execute(&mut **tx).await?;
    }
    Ok(false)
}

/// Takes all of a room's data to the room that replaces it. A room is its own only
/// channel. What would clash with something that is there already stays behind.
pub async fn move_room(
    tx: &mut Transaction<'_>,
    from: Community<'_>,
    to: Community<'_>,
    now: Timestamp,
) -> Result<()> {
    let statements = [
        "UPDATE communities SET settings = \
         (SELECT settings FROM communities WHERE platform = $1 AND id = $2) \
         WHERE platform = $1 AND id = $3 AND settings IS NULL",
        concat!(
            "UPDATE boards SET community = $3, channel = $3, thread = NULL ",
            "WHERE platform = $1 AND community = $2 AND NOT EXISTS (",
            "SELECT 1 FROM games AS moving, games AS staying, boards AS there ",
            "WHERE moving.id = boards.game_id AND there.game_id = staying.id ",
            "AND there.platform = $1 AND there.community = $3 ",
            "AND moving.state IN ('playing', 'offered') AND staying.state = moving.state ",
            "AND (moving.x_user IN (staying.x_user, staying.o_user) ",
            "OR moving.o_user IN (staying.x_user, staying.o_user)))"
        ),
        "UPDATE opponents SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM ratings WHERE platform = $1 AND community = $3 \
           AND person = opponents.person AND variant = opponents.variant)",
        "UPDATE ratings SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM ratings AS there WHERE platform = $1 AND community = $3 \
           AND there.person = ratings.person AND there.variant = ratings.variant)",
        "UPDATE daily_entries SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE platform = $1 AND community = $3)",
        "UPDATE daily_posts SET community = $3, channel = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE platform = $1 AND community = $3)",
        "UPDATE jobs SET subject = $3 WHERE platform = $1 AND kind = 'post-daily' AND subject = $2 \
         AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = 'post-daily' AND subject = $3)",
        "UPDATE tournaments SET community = $3, channel = $3 WHERE platform = $1 AND community = $2",
        // The settings count the seasons, so the tables go only where those have gone.
        "UPDATE season_ratings SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM season_ratings WHERE platform = $1 AND community = $3) \
         AND (SELECT settings FROM communities WHERE platform = $1 AND id = $2) = \
           (SELECT settings FROM communities WHERE platform = $1 AND id = $3)",
        "UPDATE puzzle_attempts SET channel = $3 WHERE platform = $1 AND channel = $2",
        "UPDATE jobs SET channel = $3 WHERE platform = $1 AND channel = $2",
    ];
    for sql in statements {
        bind::community(sql, from).bind(to.id).execute(&mut **tx).await?;
    }
    // Nobody could move while the old room was closed, so the turns start afresh.
    let restart_turns = concat!(
        "UPDATE games SET updated_at = $3, reminded_at_revision = NULL WHERE ",
        unfinished!(),
        " AND id IN (SELECT game_id FROM boards WHERE platform = $1 AND community = $2)"
    );
    bind::community(restart_turns, to).bind(now.0).execute(&mut **tx).await?;
    bands::recount(tx, from).await?;
    bands::recount(tx, to).await
}

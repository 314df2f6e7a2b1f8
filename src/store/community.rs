//! Communities: their settings, whether the bot is still in them, and erasing or moving their data.

use serde::Deserialize;

use super::game_row::{finished, unfinished};
use super::params::Json;
use super::{Db, Result, Transaction, bands, game, rating, settings, tournament};
use crate::model::{Community, Place, Settings, Shard, Timestamp};

/// Whether the bot is in one community of a shard.
#[derive(Debug, Deserialize)]
pub struct Presence {
    pub id: String,
    /// When the bot was removed, if it has not been added again.
    pub gone_at: Option<Timestamp>,
    /// When the community last used the commands, if it has those without the bot.
    pub used_without_bot_at: Option<Timestamp>,
}

/// The settings in force in a community, or outside any. They are the defaults unless its admins have chosen others.
pub async fn settings(db: &mut Db, community: Option<Community<'_>>) -> Result<Settings> {
    let Some(community) = community else { return Ok(Settings::default()) };
    let sql = "SELECT settings FROM communities WHERE platform = $1 AND id = $2";
    Ok(settings::decode(db.value::<String>(sql, &[&community]).await?.as_deref()))
}

/// Like [`settings`], for a place that is about to get data. It also records that the bot is in
/// the community, so that the data goes when the bot does.
pub async fn register(db: &mut Db, place: &Place) -> Result<Settings> {
    let Some(community) = place.community() else { return Ok(Settings::default()) };
    let sql =
        "SELECT settings FROM communities WHERE platform = $1 AND id = $2 AND gone_at IS NULL";
    if let Some(json) = db.column::<Option<String>>(sql, &[&community]).await?.pop() {
        return Ok(settings::decode(json.as_deref()));
    }
    let sql = "INSERT INTO communities (platform, id, shard_key) VALUES ($1, $2, $3) \
               ON CONFLICT (platform, id) DO UPDATE SET gone_at = NULL RETURNING settings";
    Ok(settings::decode(db.value::<String>(sql, &[&community, &place.shard_key]).await?.as_deref()))
}

pub async fn save_settings(db: &mut Db, community: Community<'_>, to: &Settings) -> Result<()> {
    let sql = "INSERT INTO communities (platform, id, shard_key, settings) VALUES ($1, $2, 0, $3) \
               ON CONFLICT (platform, id) DO UPDATE SET settings = $3";
    db.execute(sql, &[&community, &Json(settings::encode(to))]).await.map(drop)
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
    db.value(sql, &[&community, &now]).await
}

pub async fn mark_present(db: &mut Db, community: Community<'_>) -> Result<()> {
    let sql = "UPDATE communities SET gone_at = NULL, used_without_bot_at = NULL \
               WHERE platform = $1 AND id = $2 \
               AND COALESCE(gone_at, used_without_bot_at) IS NOT NULL";
    db.execute(sql, &[&community]).await.map(drop)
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
    db.execute(sql, &[&community, &now, &recently]).await.map(drop)
}

pub async fn of_shard(db: &mut Db, shard: Shard) -> Result<Vec<Presence>> {
    let sql = "SELECT id, gone_at, used_without_bot_at FROM communities \
               WHERE platform = $1 AND shard_key % $2 = $3";
    db.all(sql, &[&shard]).await
}

/// Whether the bot left a community before `cutoff`, and has not returned.
///
/// This is a write, so that the bot's return cannot be recorded until the transaction ends.
pub async fn lock_if_gone(
    tx: &mut Transaction,
    community: Community<'_>,
    cutoff: Timestamp,
) -> Result<bool> {
    let sql = "UPDATE communities SET gone_at = gone_at \
               WHERE platform = $1 AND id = $2 AND gone_at <= $3";
    Ok(tx.execute(sql, &[&community, &cutoff]).await? == 1)
}

/// Takes one step in erasing a community, and returns whether there is more to do. The steps are
/// small, so that no move waits long.
pub async fn erase_step(tx: &mut Transaction, community: Community<'_>) -> Result<bool> {
    // A finished game that is also shown elsewhere, or to a guest on the web, stays there, for the other player.
    let shown_here = concat!(
        "DELETE FROM games WHERE id IN (SELECT id FROM deliveries AS here JOIN games ON id = game_id ",
        "WHERE platform = $1 AND community = $2 AND NOT (",
        finished!(),
        " AND ('web' IN (COALESCE(x_platform, ''), COALESCE(o_platform, '')) OR EXISTS ",
        "(SELECT 1 FROM deliveries WHERE game_id = id AND community IS DISTINCT FROM here.community))) LIMIT 200) RETURNING id"
    );
    let rated_here = "DELETE FROM games WHERE id IN \
                      (SELECT id FROM games WHERE pool_platform = $1 AND pool_community = $2 LIMIT 200) RETURNING id";
    for sql in [shown_here, rated_here] {
        if game::write_many(tx, sql, &[&community]).await? > 0 {
            return Ok(true);
        }
    }
    rating::reset(tx, community).await?;
    let held_here = "DELETE FROM tournaments WHERE platform = $1 AND community = $2 RETURNING id";
    tournament::write_many(tx, held_here, &[&community]).await?;
    for sql in [
        "DELETE FROM deliveries WHERE platform = $1 AND community = $2",
        "DELETE FROM daily_entries WHERE platform = $1 AND community = $2",
        "DELETE FROM daily_posts WHERE platform = $1 AND community = $2",
        "DELETE FROM puzzlers WHERE platform = $1 AND community = $2",
        "DELETE FROM season_ratings WHERE platform = $1 AND community = $2",
        "DELETE FROM feeds WHERE platform = $1 AND community = $2 \
         OR id IN (SELECT id FROM engines WHERE platform = $1 AND community = $2)",
        "DELETE FROM engines WHERE platform = $1 AND community = $2",
        "DELETE FROM sessions WHERE platform = $1 AND community = $2",
        "DELETE FROM communities WHERE platform = $1 AND id = $2",
    ] {
        tx.execute(sql, &[&community]).await?;
    }
    Ok(false)
}

/// Takes all of a room's data to the room that replaces it. A room is its own only
/// channel. What would clash with something that is there already stays behind.
pub async fn move_room(
    tx: &mut Transaction,
    from: Community<'_>,
    to: Community<'_>,
    now: Timestamp,
) -> Result<()> {
    let statements = [
        "UPDATE communities SET settings = \
         (SELECT settings FROM communities WHERE platform = $1 AND id = $2) \
         WHERE platform = $1 AND id = $3 AND settings IS NULL",
        concat!(
            "UPDATE deliveries SET community = $3, channel = $3, thread = NULL ",
            "WHERE platform = $1 AND community = $2 AND NOT EXISTS (",
            "SELECT 1 FROM games AS moving, games AS staying, deliveries AS there ",
            "WHERE moving.id = deliveries.game_id AND there.game_id = staying.id ",
            "AND there.platform = $1 AND there.community = $3 ",
            "AND moving.state IN ('playing', 'offered') AND staying.state = moving.state ",
            "AND (moving.x_user IN (staying.x_user, staying.o_user) ",
            "OR moving.o_user IN (staying.x_user, staying.o_user)))"
        ),
        "UPDATE games SET pool_community = $3 WHERE pool_platform = $1 AND pool_community = $2 \
         AND NOT EXISTS (SELECT 1 FROM deliveries WHERE game_id = id AND community = $2)",
        "UPDATE opponents SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM ratings WHERE platform = $1 AND community = $3 \
           AND person = opponents.person AND variant = opponents.variant)",
        "UPDATE ratings SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM ratings AS there WHERE platform = $1 AND community = $3 \
           AND there.person = ratings.person AND there.variant = ratings.variant)",
        "UPDATE daily_entries SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE platform = $1 AND community = $3)",
        "UPDATE daily_posts SET community = $3, channel = $3, message = NULL WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE platform = $1 AND community = $3)",
        "UPDATE tournaments SET community = $3, channel = $3, message = NULL WHERE platform = $1 AND community = $2",
        "UPDATE puzzlers SET community = $3 WHERE platform = $1 AND community = $2 AND NOT EXISTS \
         (SELECT 1 FROM puzzlers AS there WHERE platform = $1 AND community = $3 AND there.person = puzzlers.person)",
        // The settings count the seasons, so the tables go only where those have gone.
        "UPDATE season_ratings SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM season_ratings WHERE platform = $1 AND community = $3) \
         AND (SELECT settings FROM communities WHERE platform = $1 AND id = $2) = \
           (SELECT settings FROM communities WHERE platform = $1 AND id = $3)",
        "UPDATE engines SET community = $3, channel = replace(channel, $2, $3) WHERE platform = $1 AND community = $2 \
         AND name_key NOT IN (SELECT name_key FROM engines WHERE platform = $1 AND community = $3)",
        "UPDATE matches SET details = replace(details, $2, $3) \
         WHERE engine IN (SELECT id FROM engines WHERE platform = $1 AND community = $3)",
        "UPDATE feeds SET community = $3 WHERE platform = $1 AND community = $2 \
         AND NOT EXISTS (SELECT 1 FROM feeds WHERE platform = $1 AND community = $3)",
        "UPDATE puzzle_attempts SET channel = $3 WHERE platform = $1 AND channel = $2",
        "UPDATE sessions SET community = $3, channel = $3 WHERE platform = $1 AND community = $2",
        "UPDATE jobs SET channel = $3 WHERE platform = $1 AND channel = $2",
    ];
    for sql in statements {
        tx.execute(sql, &[&from, &to.id]).await?;
    }
    let sql = "UPDATE jobs SET subject = $3 WHERE platform = $1 AND kind = 'post-daily' AND subject = $2 \
               AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = 'post-daily' AND subject = $3)";
    tx.execute(sql, &[&from.platform, &Json(from.id), &Json(to.id)]).await?;
    // Nobody could move while the old room was closed, so the turns start afresh.
    let restart_turns = concat!(
        "UPDATE games SET updated_at = $3, reminded_at_revision = NULL WHERE ",
        unfinished!(),
        " AND id IN (SELECT game_id FROM deliveries WHERE platform = $1 AND community = $2)"
    );
    tx.execute(restart_turns, &[&to, &now]).await?;
    bands::recount(tx, from).await?;
    bands::recount(tx, to).await
}

//! What each player has chosen for themselves.

use sqlx::Row;

use super::bind;
use super::db::Db;
use super::error::Result;
use crate::model::player::{Player, UserId};
use crate::model::preferences::Notify;

pub async fn takes_challenges(db: &mut Db, player: &Player) -> Result<bool> {
    let sql = "SELECT 1 FROM declines_challenges WHERE platform = $1 AND person = $2";
    Ok(bind::player(sql, player).fetch_optional(db).await?.is_none())
}

pub async fn set_takes_challenges(db: &mut Db, player: &Player, takes: bool) -> Result<()> {
    let sql = if takes {
        "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2"
    } else {
        "INSERT INTO declines_challenges (platform, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    };
    bind::player(sql, player).execute(db).await?;
    Ok(())
}

pub async fn blocks(db: &mut Db, player: &Player, other: &UserId) -> Result<bool> {
    let sql = "SELECT 1 FROM blocks WHERE platform = $1 AND person = $2 AND blocked = $3";
    Ok(bind::player(sql, player).bind(&other.0).fetch_optional(db).await?.is_some())
}

pub async fn count_blocks(db: &mut Db, player: &Player) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM blocks WHERE platform = $1 AND person = $2";
    Ok(bind::player(sql, player).fetch_one(db).await?.try_get(0)?)
}

pub async fn set_blocks(db: &mut Db, player: &Player, other: &UserId, blocks: bool) -> Result<()> {
    let sql = if blocks {
        "INSERT INTO blocks (platform, person, blocked) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM blocks WHERE platform = $1 AND person = $2 AND blocked = $3"
    };
    bind::player(sql, player).bind(&other.0).execute(db).await?;
    Ok(())
}

pub async fn notify(db: &mut Db, player: &Player) -> Result<Notify> {
    let sql = "SELECT notify FROM preferences WHERE platform = $1 AND person = $2";
    let Some(row) = bind::player(sql, player).fetch_optional(db).await? else {
        return Ok(Notify::default());
    };
    Ok(Notify::from_key(row.try_get("notify")?).unwrap_or_default())
}

pub async fn set_notify(db: &mut Db, player: &Player, notify: Notify) -> Result<()> {
    let save = "INSERT INTO preferences (platform, person, notify) VALUES ($1, $2, $3) \
                ON CONFLICT (platform, person) DO UPDATE SET notify = $3";
    let query = match notify == Notify::default() {
        true => bind::player("DELETE FROM preferences WHERE platform = $1 AND person = $2", player),
        false => bind::player(save, player).bind(notify.key()),
    };
    query.execute(db).await?;
    Ok(())
}

//! What each player has chosen for themselves.

use super::{Db, Result};
use crate::model::{Notify, Player, UserId};

pub async fn takes_challenges(db: &mut Db, player: &Player) -> Result<bool> {
    let sql = "SELECT 1 FROM declines_challenges WHERE platform = $1 AND person = $2";
    Ok(!db.exists(sql, &[player]).await?)
}

pub async fn set_takes_challenges(db: &mut Db, player: &Player, takes: bool) -> Result<()> {
    let sql = if takes {
        "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2"
    } else {
        "INSERT INTO declines_challenges (platform, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    };
    db.execute(sql, &[player]).await.map(drop)
}

pub async fn blocks(db: &mut Db, player: &Player, other: &UserId) -> Result<bool> {
    let sql = "SELECT 1 FROM blocks WHERE platform = $1 AND person = $2 AND blocked = $3";
    db.exists(sql, &[player, other]).await
}

pub async fn count_blocks(db: &mut Db, player: &Player) -> Result<i64> {
    db.count("SELECT COUNT(*) FROM blocks WHERE platform = $1 AND person = $2", &[player]).await
}

pub async fn set_blocks(db: &mut Db, player: &Player, other: &UserId, blocks: bool) -> Result<()> {
    let sql = if blocks {
        "INSERT INTO blocks (platform, person, blocked) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM blocks WHERE platform = $1 AND person = $2 AND blocked = $3"
    };
    db.execute(sql, &[player, other]).await.map(drop)
}

pub async fn notify(db: &mut Db, player: &Player) -> Result<Notify> {
    let sql = "SELECT notify FROM preferences WHERE platform = $1 AND person = $2";
    Ok(db.value::<String>(sql, &[player]).await?.and_then(|it| it.parse().ok()).unwrap_or_default())
}

pub async fn set_notify(db: &mut Db, player: &Player, notify: Notify) -> Result<()> {
    if notify == Notify::default() {
        let sql = "DELETE FROM preferences WHERE platform = $1 AND person = $2";
        return db.execute(sql, &[player]).await.map(drop);
    }
    db.upsert("preferences", &[("platform, person", player)], &[("notify", &notify.to_string())])
        .await
}

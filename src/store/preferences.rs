//! What each player has chosen for themselves.

use super::bind;
use super::db::Db;
use super::error::Result;
use crate::player::Player;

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

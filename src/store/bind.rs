//! Starts a query with the parameters that name a player, a community or a shard.

use super::db::Query;
use crate::model::place::{Community, Shard};
use crate::model::player::Player;

/// Binds `$1` to the player's platform and `$2` to their id.
pub fn player(sql: &'static str, player: &Player) -> Query {
    sqlx::query(sql).bind(player.platform.key()).bind(&player.user.0)
}

/// Binds `$1` to the community's platform and `$2` to its id.
pub fn community(sql: &'static str, community: Community<'_>) -> Query {
    sqlx::query(sql).bind(community.platform.key()).bind(community.id)
}

/// Binds `$1` to the shard's platform, `$2` to the number of shards and `$3` to its index.
pub fn shard(sql: &'static str, shard: Shard) -> Query {
    let query = sqlx::query(sql).bind(shard.platform.key());
    query.bind(i64::from(shard.count)).bind(i64::from(shard.index))
}

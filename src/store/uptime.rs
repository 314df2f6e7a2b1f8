//! The periods in which each shard was heard, from which clocks work out their outages.

use super::db::Columns;
use super::{Db, Result};
use crate::model::{Period, Place, Shard, Timestamp};

/// Stores a period, or moves the end of the one that has the same start.
pub async fn save(db: &mut Db, shard: Shard, period: Period) -> Result<()> {
    let key: Columns<'_> =
        &[("platform, shard_count, shard_index", &shard), ("started_at", &period.start)];
    db.upsert("uptime", key, &[("ended_at", &period.end)]).await
}

/// The periods that end after `since` in which `place` was heard, under any number of shards.
pub async fn since(db: &mut Db, place: &Place, since: Timestamp) -> Result<Vec<Period>> {
    let sql = "SELECT started_at AS start, ended_at AS \"end\" FROM uptime \
               WHERE platform = $1 AND $2 % shard_count = shard_index AND ended_at >= $3";
    db.all(sql, &[&place.platform, &place.shard_key, &since]).await
}

/// When `shard` was last heard, if it ever was.
pub async fn last_heard(db: &mut Db, shard: Shard) -> Result<Option<Timestamp>> {
    let sql = "SELECT MAX(ended_at) FROM uptime WHERE platform = $1 AND shard_count = $2 AND shard_index = $3";
    db.value(sql, &[&shard]).await
}

pub async fn delete_before(db: &mut Db, cutoff: Timestamp) -> Result<()> {
    db.execute("DELETE FROM uptime WHERE ended_at < $1", &[&cutoff]).await.map(drop)
}

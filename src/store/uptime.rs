//! The periods in which each shard was heard, from which clocks work out their outages.

use sqlx::Row;

use super::bind;
use super::db::Db;
use super::error::Result;
use crate::model::place::{Place, Shard};
use crate::model::time::{Period, Timestamp};

/// Stores a period, or moves the end of the one that has the same start.
pub async fn save(db: &mut Db, shard: Shard, period: Period) -> Result<()> {
    let sql = "INSERT INTO uptime (platform, shard_count, shard_index, started_at, ended_at) \
               VALUES ($1, $2, $3, $4, $5) \
               ON CONFLICT (platform, shard_count, shard_index, started_at) \
               DO UPDATE SET ended_at = $5";
    bind::shard(sql, shard).bind(period.start.0).bind(period.end.0).execute(db).await?;
    Ok(())
}

/// The periods that end after `since` in which `place` was heard, under any number of shards.
pub async fn since(db: &mut Db, place: &Place, since: Timestamp) -> Result<Vec<Period>> {
    let sql = "SELECT started_at, ended_at FROM uptime \
               WHERE platform = $1 AND $2 % shard_count = shard_index AND ended_at >= $3";
    let query = sqlx::query(sql).bind(place.platform.key()).bind(place.shard_key).bind(since.0);
    let rows = query.fetch_all(db).await?;
    let periods = rows.iter().map(|row| {
        let start = Timestamp(row.try_get("started_at")?);
        Ok(Period { start, end: Timestamp(row.try_get("ended_at")?) })
    });
    periods.collect()
}

/// When `shard` was last heard, if it ever was.
pub async fn last_heard(db: &mut Db, shard: Shard) -> Result<Option<Timestamp>> {
    let sql = "SELECT MAX(ended_at) FROM uptime WHERE platform = $1 AND shard_count = $2 AND shard_index = $3";
    Ok(bind::shard(sql, shard).fetch_one(db).await?.try_get::<Option<i64>, _>(0)?.map(Timestamp))
}

pub async fn delete_before(db: &mut Db, cutoff: Timestamp) -> Result<()> {
    sqlx::query("DELETE FROM uptime WHERE ended_at < $1").bind(cutoff.0).execute(db).await?;
    Ok(())
}

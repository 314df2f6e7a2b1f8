//! Removing a person's data, and a server's. Both go in small steps, so that no move waits long,
//! and both can be taken up again after a fault.

use anyhow::Result;
use sqlx::Row;

use super::{Community, Shard, Statement, Store, bands, ratings};
use crate::game::{Platform, Timestamp, UserId};

/// Acts on one step's worth of games. PostgreSQL checks only the outer condition again, after
/// waiting for a row that another transaction has changed.
macro_rules! some_games {
    ($action:literal, $which:literal) => {
        concat!(
            $action,
            " WHERE id IN (SELECT id FROM games WHERE platform = $1 AND ",
            $which,
            " LIMIT 200) AND (",
            $which,
            ") IS TRUE"
        )
    };
}

impl Store {
    /// Games that are being played stay: they must be ended first.
    pub async fn forget(&self, platform: &Platform, person: &UserId, now: Timestamp) -> Result<()> {
        let query = |sql: &'static str| Statement::new(sql).bind(&platform.0).bind(&person.0);
        for sql in [
            // A finished game with another person is also theirs, so it stays, without the name.
            some_games!(
                "UPDATE games SET x_user = '', last_event = NULL, rated = NULL, revision = revision + 1",
                "x_user = $2 AND o_user <> '' AND state IN ('won', 'drawn', 'resigned', 'timed-out')"
            ),
            some_games!(
                "UPDATE games SET o_user = '', last_event = NULL, rated = NULL, revision = revision + 1",
                "o_user = $2 AND x_user <> '' AND state IN ('won', 'drawn', 'resigned', 'timed-out')"
            ),
            some_games!("DELETE FROM games", "x_user = $2 AND state <> 'playing'"),
            some_games!("DELETE FROM games", "o_user = $2 AND state <> 'playing'"),
        ] {
            while self.execute(query(sql)).await? > 0 {}
        }
        let rename = "UPDATE points_taken SET opponent = $3, forgotten_at = $4 \
                      WHERE platform = $1 AND opponent = $2 AND person IN \
                      (SELECT opponent FROM head_to_head WHERE platform = $1 AND person = $2)";
        let rename = query(rename).bind(format!("?{}", rand::random::<u64>())).bind(now.0);
        let records = [
            "DELETE FROM head_to_head WHERE platform = $1 AND opponent = $2 AND person IN \
             (SELECT opponent FROM head_to_head WHERE platform = $1 AND person = $2)",
            "DELETE FROM points_taken WHERE platform = $1 AND person = $2",
            "DELETE FROM head_to_head WHERE platform = $1 AND person = $2",
            "DELETE FROM ratings WHERE platform = $1 AND person = $2",
            "DELETE FROM tallies WHERE platform = $1 AND person = $2",
            "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2",
        ];
        let first = [
            bands::lock_everywhere(platform, person),
            bands::leave_everywhere(platform, person),
            rename,
        ];
        self.execute_together(first.into_iter().chain(records.map(query)).collect()).await
    }

    /// One step in erasing a community that the bot left before `cutoff`; `false` if there is none.
    pub async fn erase_departed(&self, shard: &Shard, cutoff: Timestamp) -> Result<bool> {
        let sql = "SELECT id FROM communities WHERE platform || '' = $1 AND shard_key % $2 = $3 \
                   AND gone_at <= $4 ORDER BY gone_at LIMIT 1";
        let rows = self.fetch(shard.query(sql).bind(cutoff.0)).await?;
        let Some(row) = rows.first() else { return Ok(false) };
        let community = Community { platform: &shard.platform, id: row.try_get("id")? };
        // Live games go last, together with their seats.
        let games = some_games!("DELETE FROM games", "community = $2 AND state <> 'playing'");
        if self.execute(community.query(games)).await? == 0 {
            let rest = [
                "DELETE FROM seats WHERE platform = $1 AND game_id IN \
                 (SELECT id FROM games WHERE platform = $1 AND community = $2)",
                "DELETE FROM games WHERE platform = $1 AND community = $2",
                "DELETE FROM communities WHERE platform = $1 AND id = $2",
            ];
            let rest = rest.map(|sql| community.query(sql));
            self.execute_together(ratings::reset(community).chain(rest).collect()).await?;
        }
        Ok(true)
    }
}

//! Removing a person's data, and a server's. Both go in small steps, so that no move waits long,
//! and both can be taken up again after a fault.

use anyhow::Result;
use sqlx::Row;

use super::{Community, Shard, Store};
use crate::game::{Platform, Timestamp, UserId};

/// Picks one step's worth of games.
macro_rules! some_games {
    ($action:literal, $which:literal) => {
        concat!(
            $action,
            " WHERE id IN (SELECT id FROM games WHERE platform = $1 AND ",
            $which,
            " LIMIT 200)"
        )
    };
}

impl Store {
    /// Games that are being played stay: they must be ended first.
    pub async fn forget(&self, platform: &Platform, person: &UserId) -> Result<()> {
        let query = |sql: &'static str| sqlx::query(sql).bind(&platform.0).bind(&person.0);
        for sql in [
            // A finished game with another person is also theirs, so it stays, without the name.
            some_games!(
                "UPDATE games SET x_user = '', last_event = NULL, revision = revision + 1",
                "x_user = $2 AND o_user <> '' AND state IN ('won', 'drawn', 'resigned', 'timed-out')"
            ),
            some_games!(
                "UPDATE games SET o_user = '', last_event = NULL, revision = revision + 1",
                "o_user = $2 AND x_user <> '' AND state IN ('won', 'drawn', 'resigned', 'timed-out')"
            ),
            some_games!("DELETE FROM games", "x_user = $2 AND state <> 'playing'"),
            some_games!("DELETE FROM games", "o_user = $2 AND state <> 'playing'"),
        ] {
            while self.execute(query(sql)).await? > 0 {}
        }
        let records = [
            // Or being forgotten would let one friend hand over points again and again.
            "INSERT INTO points_taken (platform, person, opponent, community, variant, taken) \
             SELECT platform, person, '', community, variant, taken FROM points_taken \
             WHERE platform = $1 AND opponent = $2 AND taken > 0 AND person IN \
               (SELECT opponent FROM points_taken WHERE platform = $1 AND person = $2) \
             ON CONFLICT (platform, person, opponent, community, variant) \
             DO UPDATE SET taken = points_taken.taken + excluded.taken",
            "DELETE FROM points_taken WHERE platform = $1 AND opponent = $2 AND person IN \
             (SELECT opponent FROM head_to_head WHERE platform = $1 AND person = $2)",
            "DELETE FROM head_to_head WHERE platform = $1 AND opponent = $2 AND person IN \
             (SELECT opponent FROM head_to_head WHERE platform = $1 AND person = $2)",
            "DELETE FROM points_taken WHERE platform = $1 AND person = $2",
            "DELETE FROM head_to_head WHERE platform = $1 AND person = $2",
            "DELETE FROM ratings WHERE platform = $1 AND person = $2",
            "DELETE FROM tallies WHERE platform = $1 AND person = $2",
            "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2",
        ];
        self.execute_together(records.map(query).into()).await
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
            let statements = super::ratings::RESET.into_iter().chain(rest);
            self.execute_together(statements.map(|sql| community.query(sql)).collect()).await?;
        }
        Ok(true)
    }
}

//! Servers and rooms: their settings, and whether the bot is still in them.

use std::collections::HashSet;

use anyhow::Result;
use sqlx::Row;

use super::{Shard, Statement, Store, settings};
use crate::game::{Place, Platform, Settings, Timestamp};

/// A server, or on Matrix a room.
#[derive(Clone, Copy, Debug)]
pub struct Community<'a> {
    pub platform: &'a Platform,
    pub id: &'a str,
}

#[derive(Debug, Default)]
pub struct KnownCommunity {
    pub settings: Settings,
    revision: i64,
    is_present: bool,
}

impl<'a> Community<'a> {
    pub fn of(place: &'a Place) -> Option<Self> {
        Some(Self { platform: &place.platform, id: place.community.as_deref()? })
    }

    /// Binds `$1` and `$2`.
    pub(super) fn query(self, sql: &'static str) -> Statement {
        Statement::new(sql).bind(&self.platform.0).bind(self.id)
    }
}

impl Store {
    /// All defaults, unless its admins have chosen otherwise.
    pub async fn community(&self, community: Community<'_>) -> Result<KnownCommunity> {
        let sql =
            "SELECT settings, revision, gone_at FROM communities WHERE platform = $1 AND id = $2";
        let rows = self.fetch(community.query(sql)).await?;
        let Some(row) = rows.first() else { return Ok(KnownCommunity::default()) };
        Ok(KnownCommunity {
            settings: settings::decode(row.try_get("settings")?),
            revision: row.try_get("revision")?,
            is_present: row.try_get::<Option<i64>, _>("gone_at")?.is_none(),
        })
    }

    /// For a place that is about to get data, which must go when the bot does.
    pub async fn enter(&self, place: &Place) -> Result<KnownCommunity> {
        let Some(community) = Community::of(place) else { return Ok(KnownCommunity::default()) };
        let known = self.community(community).await?;
        if !known.is_present {
            let sql = "INSERT INTO communities (platform, id, shard_key, revision) \
                       VALUES ($1, $2, $3, 0) ON CONFLICT (platform, id) DO UPDATE SET gone_at = NULL";
            self.execute(community.query(sql).bind(place.shard_key)).await?;
        }
        Ok(known)
    }

    /// `false` if somebody else has changed them since `from` was read.
    pub async fn set_settings(
        &self,
        community: Community<'_>,
        from: &KnownCommunity,
        to: &Settings,
    ) -> Result<bool> {
        let sql = "UPDATE communities SET settings = $3, revision = revision + 1 \
                   WHERE platform = $1 AND id = $2 AND revision = $4";
        let query = community.query(sql).bind(settings::encode(to)?).bind(from.revision);
        Ok(self.execute(query).await? == 1)
    }

    pub async fn note_removal(&self, community: Community<'_>, now: Timestamp) -> Result<()> {
        let sql = "UPDATE communities SET gone_at = $3 \
                   WHERE platform = $1 AND id = $2 AND gone_at IS NULL";
        self.execute(community.query(sql).bind(now.0)).await.map(drop)
    }

    pub async fn note_return(&self, community: Community<'_>) -> Result<()> {
        let sql = "UPDATE communities SET gone_at = NULL \
                   WHERE platform = $1 AND id = $2 AND gone_at IS NOT NULL";
        self.execute(community.query(sql)).await.map(drop)
    }

    /// `present` is every community of `shard` that the bot is in.
    pub async fn note_presence(
        &self,
        shard: &Shard,
        present: &HashSet<String>,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "SELECT id, gone_at FROM communities WHERE platform = $1 AND shard_key % $2 = $3";
        for row in self.fetch(shard.query(sql)).await? {
            let community = Community { platform: &shard.platform, id: row.try_get("id")? };
            match (present.contains(community.id), row.try_get::<Option<i64>, _>("gone_at")?) {
                (true, Some(_)) => self.note_return(community).await?,
                (false, None) => self.note_removal(community, now).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Takes a room's games, settings and ratings to the room that replaces it. What would clash
    /// with something that is there already stays behind.
    #[cfg(any(test, feature = "matrix"))]
    pub async fn move_community(&self, from: Community<'_>, to: &Place) -> Result<()> {
        use super::bands;

        self.enter(to).await?;
        let settings_and_games = [
            "UPDATE communities SET revision = revision + 1, settings = \
             (SELECT settings FROM communities WHERE platform = $1 AND id = $2) \
             WHERE platform = $1 AND id = $3 AND settings IS NULL",
            "UPDATE games SET community = $3, channel = $3, message = NULL, revision = revision + 1 \
             WHERE platform = $1 AND community = $2 AND CASE \
             WHEN state = 'playing' THEN NOT EXISTS (SELECT 1 FROM seats WHERE platform = $1 \
               AND person IN (games.x_user, games.o_user) AND channel = $3) \
             WHEN look_at IS NOT NULL THEN NOT EXISTS (SELECT 1 FROM games AS there \
               WHERE platform = $1 AND community = $3 AND there.x_user = games.x_user \
               AND there.look_at IS NOT NULL) \
             ELSE 1 = 1 END",
            "UPDATE seats SET channel = $3 WHERE platform = $1 AND channel = $2 \
             AND game_id IN (SELECT id FROM games WHERE community = $3)",
        ];
        let ratings = [
            "UPDATE points_taken SET community = $3 WHERE platform = $1 AND community = $2 \
             AND NOT EXISTS (SELECT 1 FROM ratings WHERE platform = $1 AND community = $3 \
               AND person = points_taken.person AND variant = points_taken.variant)",
            "UPDATE ratings SET community = $3 WHERE platform = $1 AND community = $2 \
             AND NOT EXISTS (SELECT 1 FROM ratings AS there WHERE platform = $1 AND community = $3 \
               AND there.person = ratings.person AND there.variant = ratings.variant)",
        ];
        let bound = |sql: &'static str| from.query(sql).bind(&to.channel);
        let both = [from, Community { id: &to.channel, ..from }];
        // The old room's games are locked before the room, as they are when one of them ends.
        let statements = settings_and_games.map(bound).into_iter().chain(both.map(bands::lock));
        let recounts = both.into_iter().flat_map(bands::recount);
        self.execute_together(statements.chain(ratings.map(bound)).chain(recounts).collect()).await
    }
}

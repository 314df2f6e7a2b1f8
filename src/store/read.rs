//! Finding games.

use anyhow::Result;
use sqlx::Row;

use super::row::{decode, select_games};
use super::{Community, Statement, Store};
use crate::game::{Game, GameId, Place, Platform, Timestamp, UserId};

/// Of the person `$2`: their newest 100 games on each side, which bounds the work.
macro_rules! recent_games {
    () => {
        "id IN (SELECT id FROM (SELECT id FROM games WHERE x_user = $2 ORDER BY created_at DESC \
         LIMIT 100) AS x UNION ALL SELECT id FROM (SELECT id FROM games WHERE o_user = $2 \
         ORDER BY created_at DESC LIMIT 100) AS o) "
    };
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        self.one(Statement::new(select_games!("WHERE id = $1")).bind(id.0)).await
    }

    /// The game that `person` is playing in this channel.
    pub async fn live_game(&self, place: &Place, person: &UserId) -> Result<Option<Game>> {
        let sql = select_games!(
            "WHERE id = (SELECT game_id FROM seats ",
            "WHERE platform = $1 AND person = $2 AND channel = $3)"
        );
        self.one(of_person(sql, place, person)).await
    }

    /// The newest open challenge that `person` has made in this channel.
    pub async fn open_challenge(&self, place: &Place, person: &UserId) -> Result<Option<Game>> {
        // SQLite uses a partial index only when the query repeats its condition.
        let sql = select_games!(
            "WHERE platform = $1 AND x_user = $2 AND channel = $3 AND state = 'offered' ",
            "AND state IN ('offered', 'declined', 'withdrawn') ORDER BY created_at + 0 DESC LIMIT 1"
        );
        self.one(of_person(sql, place, person)).await
    }

    /// An open or lately closed challenge in this channel from `person` to `target`, or to anyone.
    pub async fn recent_challenge(
        &self,
        place: &Place,
        person: &UserId,
        target: Option<&UserId>,
    ) -> Result<Option<Game>> {
        let sql = select_games!(
            "WHERE platform = $1 AND x_user = $2 AND channel = $3 AND COALESCE(o_user, '') = $4 ",
            "AND state IN ('offered', 'declined', 'withdrawn')"
        );
        self.one(of_person(sql, place, person).bind(target.map_or("", |user| &user.0))).await
    }

    /// The newest challenge in this channel that `person` can answer, from `challenger` if one is
    /// named. Those that name `person` come before those that are open to anyone.
    pub async fn challenge_to(
        &self,
        place: &Place,
        person: &UserId,
        challenger: Option<&UserId>,
    ) -> Result<Option<Game>> {
        let sql = select_games!(
            "WHERE channel = $3 AND state = 'offered' AND platform || '' = $1 AND x_user <> $2 ",
            "AND COALESCE(o_user, $2) = $2 AND $4 IN ('', x_user) ",
            "ORDER BY o_user IS NULL, created_at DESC LIMIT 1"
        );
        self.one(of_person(sql, place, person).bind(challenger.map_or("", |user| &user.0))).await
    }

    pub async fn last_finished_game(&self, place: &Place, person: &UserId) -> Result<Option<Game>> {
        let sql = select_games!(
            "WHERE ",
            recent_games!(),
            "AND platform = $1 AND channel = $3 AND state IN ('won', 'drawn', 'resigned', ",
            "'timed-out') ORDER BY created_at DESC, updated_at DESC LIMIT 1"
        );
        self.one(of_person(sql, place, person)).await
    }

    /// The newest game or challenge of `person`'s whose latest change was `event`.
    #[cfg(feature = "matrix")]
    pub async fn game_changed_by(
        &self,
        place: &Place,
        person: &UserId,
        event: &crate::game::EventId,
    ) -> Result<Option<Game>> {
        let sql = select_games!(
            "WHERE ",
            recent_games!(),
            "AND platform = $1 AND channel = $3 AND last_event = $4 ORDER BY created_at DESC LIMIT 1"
        );
        self.one(of_person(sql, place, person).bind(&event.0)).await
    }

    /// When `person` last began a game or made a challenge in this server.
    pub async fn last_start(
        &self,
        community: Community<'_>,
        person: &UserId,
    ) -> Result<Option<Timestamp>> {
        let sql = concat!(
            "SELECT created_at FROM games WHERE ",
            recent_games!(),
            "AND platform = $1 AND community || '' = $3 ",
            "AND (x_user = $2 OR state NOT IN ('offered', 'declined', 'withdrawn')) ",
            "ORDER BY created_at DESC LIMIT 1"
        );
        let query = Statement::new(sql).bind(&community.platform.0).bind(&person.0);
        let rows = self.fetch(query.bind(community.id)).await?;
        Ok(rows.first().map(|row| row.try_get(0).map(Timestamp)).transpose()?)
    }

    /// In every channel.
    pub async fn live_games(&self, platform: &Platform, person: &UserId) -> Result<Vec<Game>> {
        let sql = select_games!(
            "WHERE id IN (SELECT game_id FROM seats WHERE platform = $1 AND person = $2)"
        );
        let query = Statement::new(sql).bind(&platform.0).bind(&person.0);
        self.fetch(query).await?.iter().map(decode).collect()
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        self.count(Statement::new("SELECT COUNT(DISTINCT game_id) FROM seats")).await
    }

    async fn one(&self, query: Statement) -> Result<Option<Game>> {
        self.fetch(query).await?.first().map(decode).transpose()
    }
}

fn of_person(sql: &'static str, place: &Place, person: &UserId) -> Statement {
    Statement::new(sql).bind(&place.platform.0).bind(&person.0).bind(&place.channel)
}

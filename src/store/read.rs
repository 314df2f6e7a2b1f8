use anyhow::Result;
use sqlx::Row;

use super::row::{decode, select_games};
use super::{Statement, Store};
use crate::game::{Game, GameId, Place, UserId};

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        self.one(sqlx::query(select_games!("WHERE id = $1")).bind(id.0)).await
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
            "AND state IN ('offered', 'declined', 'withdrawn') ORDER BY created_at DESC LIMIT 1"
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

    pub async fn count_live_games(&self) -> Result<i64> {
        let rows = self.fetch(sqlx::query("SELECT COUNT(DISTINCT game_id) FROM seats")).await?;
        Ok(rows.first().map_or(Ok(0), |row| row.try_get(0))?)
    }

    async fn one(&self, query: Statement) -> Result<Option<Game>> {
        self.fetch(query).await?.first().map(decode).transpose()
    }
}

fn of_person(sql: &'static str, place: &Place, person: &UserId) -> Statement {
    sqlx::query(sql).bind(&place.platform.0).bind(&person.0).bind(&place.channel)
}

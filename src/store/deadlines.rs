//! Deadlines are rows: `look_at` says when the sweeper should next look at a game.

use anyhow::Result;
use sqlx::Row;

use super::row::{decode, select_games};
use super::{Community, Statement, Store};
use crate::game::{Game, Platform, Timestamp};

/// The games whose places one connection hears.
#[derive(Clone, Debug)]
pub struct Shard {
    pub platform: Platform,
    pub index: u32,
    pub count: u32,
}

impl Shard {
    /// Binds `$1` to `$3`: the platform, the count and the index.
    pub(super) fn query(&self, sql: &'static str) -> Statement {
        let query = Statement::new(sql).bind(&self.platform.0);
        query.bind(i64::from(self.count)).bind(i64::from(self.index))
    }
}

/// A game whose time to be looked at has come.
#[derive(Debug)]
pub struct Alarm {
    pub game: Game,
    /// Whether the present turn has had its reminder.
    pub reminded: bool,
    look_at: i64,
}

impl Store {
    /// The oldest first.
    pub async fn alarms(&self, shard: &Shard, now: Timestamp, most: u32) -> Result<Vec<Alarm>> {
        let sql = select_games!(
            "WHERE platform = $1 AND shard_key % $2 = $3 AND look_at <= $4 ",
            "ORDER BY look_at LIMIT $5"
        );
        let query = shard.query(sql).bind(now.0);
        let mut alarms = Vec::new();
        for row in self.fetch(query.bind(i64::from(most))).await? {
            match decode(&row) {
                Ok(game) => {
                    let reminded_at: Option<i64> = row.try_get("reminded_at_revision")?;
                    let reminded = reminded_at == Some(game.revision.into());
                    alarms.push(Alarm { game, reminded, look_at: row.try_get("look_at")? });
                }
                Err(error) => {
                    tracing::error!("{error}; it is set aside, and its players are free to play");
                    self.set_aside(row.try_get("id")?).await?;
                }
            }
        }
        Ok(alarms)
    }

    /// Of all who try this for one alarm, one gets `true`; nobody does if the game has moved on.
    pub async fn postpone(&self, alarm: &Alarm, until: Timestamp, reminded: bool) -> Result<bool> {
        let revision = i64::from(alarm.game.revision);
        let sql = "UPDATE games SET look_at = $1, reminded_at_revision = $2 \
                   WHERE id = $3 AND revision = $4 AND look_at = $5";
        let query = Statement::new(sql).bind(until.0).bind(reminded.then_some(revision));
        let query = query.bind(alarm.game.id.0).bind(revision).bind(alarm.look_at);
        Ok(self.execute(query).await? == 1)
    }

    /// Brings every look that is later than `beyond` forward to `to`.
    pub async fn look_sooner(&self, beyond: Timestamp, to: Timestamp) -> Result<()> {
        let query = Statement::new("UPDATE games SET look_at = $1 WHERE look_at > $2");
        self.execute(query.bind(to.0).bind(beyond.0)).await.map(drop)
    }

    /// Has the sweeper look at a server's live games, whose timeout has changed.
    pub async fn look_again(&self, community: Community<'_>, now: Timestamp) -> Result<()> {
        let sql = "UPDATE games SET look_at = $3, reminded_at_revision = NULL \
                   WHERE look_at > $3 AND platform = $1 AND community || '' = $2";
        self.execute(community.query(sql).bind(now.0)).await.map(drop)
    }

    /// One unreadable row must not stand at the head of the queue for ever.
    async fn set_aside(&self, id: i64) -> Result<()> {
        for sql in [
            "DELETE FROM seats WHERE game_id = $1",
            "UPDATE games SET look_at = NULL WHERE id = $1",
        ] {
            self.execute(Statement::new(sql).bind(id)).await?;
        }
        Ok(())
    }
}

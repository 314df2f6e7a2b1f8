//! The sessions of the web board.

use serde::Deserialize;

use super::db::Columns;
use super::{Db, Result};
use crate::model::{DisplayName, Platform, Player, Session, Timestamp, Token, UserId};

#[derive(Deserialize)]
struct SessionRow {
    platform: Platform,
    person: UserId,
    name: Option<String>,
    expires_at: Timestamp,
}

impl From<SessionRow> for Session {
    fn from(row: SessionRow) -> Self {
        Self {
            player: Player { platform: row.platform, user: row.person },
            name: row.name.as_deref().and_then(DisplayName::new),
            expires_at: row.expires_at,
        }
    }
}

pub async fn insert(db: &mut Db, token: &Token, session: &Session) -> Result<()> {
    let columns: Columns<'_> = &[
        ("token_hash", &token.hash()),
        ("platform, person", &session.player),
        ("name", &session.name),
        ("expires_at", &session.expires_at),
    ];
    db.insert("sessions", columns).await.map(drop)
}

/// The session of `token`, unless it has expired by `now`.
pub async fn find(db: &mut Db, token: &Token, now: Timestamp) -> Result<Option<Session>> {
    let sql = "SELECT * FROM sessions WHERE token_hash = $1 AND expires_at > $2";
    Ok(db.first::<SessionRow>(sql, &[&token.hash(), &now]).await?.map(Session::from))
}

pub async fn extend(db: &mut Db, token: &Token, expires_at: Timestamp) -> Result<()> {
    let key: Columns<'_> = &[("token_hash", &token.hash())];
    db.update("sessions", key, &[("expires_at", &expires_at)]).await.map(drop)
}

pub async fn rename(db: &mut Db, player: &Player, name: Option<&DisplayName>) -> Result<()> {
    db.update("sessions", &[("platform, person", player)], &[("name", &name)]).await.map(drop)
}

pub async fn name_of(db: &mut Db, player: &Player) -> Result<Option<DisplayName>> {
    let sql = "SELECT name FROM sessions WHERE platform = $1 AND person = $2";
    Ok(db.value::<String>(sql, &[player]).await?.as_deref().and_then(DisplayName::new))
}

pub async fn count_guests(db: &mut Db) -> Result<i64> {
    db.count("SELECT COUNT(*) FROM sessions WHERE platform = $1", &[&Platform::Web]).await
}

/// Up to `most` of the sessions that have expired by `now`.
pub async fn expired(db: &mut Db, now: Timestamp, most: u32) -> Result<Vec<Session>> {
    let sql = "SELECT * FROM sessions WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2";
    Ok(db.all::<SessionRow>(sql, &[&now, &most]).await?.into_iter().map(Session::from).collect())
}

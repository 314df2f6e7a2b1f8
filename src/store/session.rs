//! The sessions of the web board, and the keys that become sessions.

use serde::{Deserialize, Serialize};

use super::db::Columns;
use super::params::Json;
use super::{Db, Result, Transaction};
use crate::model::puzzle::PuzzleKey;
use crate::model::{
    Destination, DisplayName, Language, Origin, Place, Platform, Player, Session, Timestamp, Token,
    UserId, WebId,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Session,
    /// The secret of a link, which signs in once.
    Key,
}

#[derive(Deserialize)]
struct SessionRow {
    platform: Platform,
    person: UserId,
    name: Option<String>,
    expires_at: Timestamp,
    community: Option<String>,
    channel: Option<String>,
    details: Option<String>,
}

/// The parts of an origin by which no query selects.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Details {
    shard_key: i64,
    language: Option<String>,
    replies_only: bool,
    is_muted: bool,
    parents: Vec<String>,
    is_alone: bool,
    roles: Vec<String>,
    confirmed_at: i64,
    game: Option<String>,
    puzzle: Option<String>,
    tournament: Option<String>,
}

impl From<&Origin> for Details {
    fn from(origin: &Origin) -> Self {
        let Origin { place, parents, is_alone, roles, confirmed_at, destination } = origin.clone();
        let mut details = Self {
            shard_key: place.shard_key,
            language: place.language.map(|it| it.tag().into()),
            replies_only: place.replies_only,
            is_muted: place.is_muted,
            parents,
            is_alone,
            roles,
            confirmed_at: confirmed_at.0,
            ..Self::default()
        };
        match destination {
            Destination::Home => {}
            Destination::Game(id) => details.game = Some(id.to_string()),
            Destination::Puzzle(key) => details.puzzle = Some(key.to_string()),
            Destination::Tournament(id) => details.tournament = Some(id.to_string()),
        }
        details
    }
}

impl SessionRow {
    fn decode(self) -> Result<Session> {
        let details: Details = serde_json::from_str(self.details.as_deref().unwrap_or("{}"))?;
        let game = details.game.as_deref().and_then(WebId::parse).map(Destination::Game);
        let puzzle = details.puzzle.as_deref().and_then(PuzzleKey::parse).map(Destination::Puzzle);
        let tournament =
            details.tournament.as_deref().and_then(WebId::parse).map(Destination::Tournament);
        let origin = self.channel.map(|channel| Origin {
            place: Place {
                shard_key: details.shard_key,
                language: details.language.as_deref().and_then(Language::of_locale),
                replies_only: details.replies_only,
                is_muted: details.is_muted,
                ..Place::new(self.platform, self.community, channel)
            },
            parents: details.parents,
            is_alone: details.is_alone,
            roles: details.roles,
            confirmed_at: Timestamp(details.confirmed_at),
            destination: game.or(puzzle).or(tournament).unwrap_or(Destination::Home),
        });
        Ok(Session {
            player: Player { platform: self.platform, user: self.person },
            name: self.name.as_deref().and_then(DisplayName::new),
            expires_at: self.expires_at,
            origin,
        })
    }
}

/// Stores a new session or key, or replaces the one of `token`.
pub async fn save(db: &mut Db, kind: Kind, token: &Token, session: &Session) -> Result<()> {
    let (place, details) =
        session.origin.as_ref().map(|it| (&it.place, Json(Details::from(it)))).unzip();
    let values: Columns<'_> = &[
        ("platform, person", &session.player),
        ("name", &session.name),
        ("expires_at", &session.expires_at),
        ("is_key", &(kind == Kind::Key)),
        ("community", &place.and_then(|it| it.community.as_ref())),
        ("channel", &place.map(|it| &it.channel)),
        ("details", &details),
    ];
    db.upsert("sessions", &[("token_hash", &token.hash())], values).await
}

/// The session or the key of `token`, unless it has expired by `now`.
pub async fn find(
    db: &mut Db,
    kind: Kind,
    token: &Token,
    now: Timestamp,
) -> Result<Option<Session>> {
    let sql = "SELECT * FROM sessions WHERE token_hash = $1 AND is_key = $2 AND (expires_at > $3 \
               OR channel IS NULL AND EXISTS (SELECT 1 FROM engines WHERE author = person))";
    let row = db.first::<SessionRow>(sql, &[&token.hash(), &(kind == Kind::Key), &now]).await?;
    row.map(SessionRow::decode).transpose()
}

pub async fn extend(db: &mut Db, token: &Token, expires_at: Timestamp) -> Result<()> {
    let key: Columns<'_> = &[("token_hash", &token.hash())];
    db.update("sessions", key, &[("expires_at", &expires_at)]).await.map(drop)
}

pub async fn rename(db: &mut Db, player: &Player, name: Option<&DisplayName>) -> Result<()> {
    db.update("engines", &[("platform, author", player)], &[("author_name", &name)]).await?;
    db.update("sessions", &[("platform, person", player)], &[("name", &name)]).await.map(drop)
}

/// Deletes one session or key of `player`.
pub async fn delete(db: &mut Db, player: &Player, token: &Token) -> Result<()> {
    db.changes.signed_out.push(player.clone());
    db.execute("DELETE FROM sessions WHERE token_hash = $1", &[&token.hash()]).await.map(drop)
}

/// Deletes the sessions and the keys that `player` has in one community, or all of them.
pub async fn end(db: &mut Db, player: &Player, community: Option<&str>) -> Result<()> {
    let sql = "DELETE FROM sessions WHERE platform = $1 AND person = $2 AND ($3 IS NULL OR community = $3)";
    db.changes.signed_out.push(player.clone());
    db.execute(sql, &[player, &community]).await.map(drop)
}

/// Deletes all but the `most` sessions, or keys, of `player` that expire last.
pub async fn keep_newest(
    tx: &mut Transaction,
    kind: Kind,
    player: &Player,
    most: u32,
) -> Result<()> {
    let sql = "DELETE FROM sessions WHERE platform = $1 AND person = $2 AND is_key = $3 AND token_hash NOT IN \
               (SELECT token_hash FROM sessions WHERE platform = $1 AND person = $2 AND is_key = $3 \
               ORDER BY expires_at DESC LIMIT $4)";
    tx.execute(sql, &[player, &(kind == Kind::Key), &most]).await.map(drop)
}

pub async fn count_guests(db: &mut Db) -> Result<i64> {
    db.count("SELECT COUNT(*) FROM sessions WHERE platform = $1", &[&Platform::Web]).await
}

/// Deletes what has expired by `now`, except for guests. Up to `most` of those are returned, to be erased.
/// A guest who has an engine does not expire.
pub async fn sweep(db: &mut Db, now: Timestamp, most: u32) -> Result<Vec<Player>> {
    db.execute("DELETE FROM sessions WHERE expires_at <= $1 AND channel IS NOT NULL", &[&now])
        .await?;
    let sql = "SELECT person FROM sessions WHERE expires_at <= $1 AND channel IS NULL \
               AND NOT EXISTS (SELECT 1 FROM engines WHERE author = person) ORDER BY expires_at LIMIT $2";
    let people = db.column(sql, &[&now, &most]).await?;
    Ok(people.into_iter().map(|user| Player { platform: Platform::Web, user }).collect())
}

//! The limits that go on even for somebody who was forgotten, so that `forget` is no way round them.

use serde::Deserialize;

use super::pseudonym::HashKey;
use super::{Db, Result, Transaction};
use crate::model::{Day, Player, Timestamp, TournamentId, UserId};

/// The condition that a row's limit is in force at the time `$1`.
macro_rules! lasts {
    () => {
        "(COALESCE(expires_at, 0) > $1 OR EXISTS (SELECT 1 FROM tournaments \
         WHERE id = tournament AND state IN ('sign-up', 'running')))"
    };
}

/// Something that a person did, and that limits what they may do next.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit<'a> {
    /// They have pinged this person with a challenge.
    Pinged(&'a UserId),
    /// They have challenged this person, and got no answer.
    Unanswered(&'a UserId),
    /// This person has declined their challenge, in the community or the channel with this id.
    Declined(&'a UserId, &'a str),
    /// They have begun a game in the community with this id, which has a cooldown.
    Cooldown(&'a str),
    Created(TournamentId),
    Entered(TournamentId),
    /// They were taken out of this tournament by whoever directs it.
    Removed(TournamentId),
    /// They have used a try at this day's puzzle.
    Puzzle(Day),
}

impl Limit<'_> {
    /// What the limit is about. That is hashed too, since it may name another person or a place.
    fn subject(self, key: &HashKey, player: &Player) -> String {
        let subject = match self {
            Self::Pinged(user) | Self::Unanswered(user) => user.0.clone(),
            Self::Declined(user, place) => format!("{} {place}", user.0),
            Self::Cooldown(community) => community.into(),
            Self::Created(id) | Self::Entered(id) | Self::Removed(id) => id.to_string(),
            Self::Puzzle(day) => day.to_string(),
        };
        key.pseudonym(player, &subject)
    }
}

#[derive(Deserialize)]
struct LimitRow {
    kind: String,
    subject: String,
    /// A limit that lasts for a tournament has no end.
    expires_at: Option<Timestamp>,
}

/// The kept limits that are in force for one person.
pub struct KeptLimits<'a> {
    player: &'a Player,
    key: Option<HashKey>,
    rows: Vec<LimitRow>,
}

impl<'a> KeptLimits<'a> {
    pub async fn read(db: &mut Db, player: &'a Player, now: Timestamp) -> Result<Self> {
        let key = HashKey::read(db).await?;
        let mut rows = Vec::new();
        if let Some(key) = &key {
            let sql = concat!(
                "SELECT kind, subject, expires_at FROM kept_limits WHERE person = $2 AND ",
                lasts!()
            );
            rows = db.all(sql, &[&now, &key.pseudonym(player, "")]).await?;
        }
        Ok(Self { player, key, rows })
    }

    pub fn has(&self, limit: Limit<'_>) -> bool {
        self.find(limit).is_some()
    }

    /// When `limit` ends, if it is in force.
    pub fn end_of(&self, limit: Limit<'_>) -> Option<Timestamp> {
        self.find(limit)?.expires_at
    }

    pub fn count_unanswered(&self) -> usize {
        self.rows.iter().filter(|row| row.kind == "unanswered").count()
    }

    pub fn count_created(&self) -> usize {
        self.rows.iter().filter(|row| row.kind == "created").count()
    }

    fn find(&self, limit: Limit<'_>) -> Option<&LimitRow> {
        let subject = limit.subject(self.key.as_ref()?, self.player);
        self.rows.iter().find(|row| row.kind == <&str>::from(limit) && row.subject == subject)
    }
}

/// Keeps a limit until `end`. A tournament's limit needs none, since it lasts as long as that.
pub async fn keep(
    tx: &mut Transaction,
    player: &Player,
    limit: Limit<'_>,
    end: Option<Timestamp>,
) -> Result<()> {
    let key = HashKey::read_or_create(tx).await?;
    let sql = "INSERT INTO kept_limits (person, kind, subject, expires_at, tournament) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person, kind, subject) \
               DO UPDATE SET expires_at = $4 WHERE kept_limits.expires_at < $4";
    let tournament = match limit {
        Limit::Created(id) | Limit::Entered(id) | Limit::Removed(id) => Some(id),
        _ => None,
    };
    let (person, subject) = (key.pseudonym(player, ""), limit.subject(&key, player));
    tx.execute(sql, &[&person, &<&str>::from(limit), &subject, &end, &tournament]).await.map(drop)
}

pub async fn delete_ended(db: &mut Db, now: Timestamp) -> Result<()> {
    db.execute(concat!("DELETE FROM kept_limits WHERE NOT ", lasts!()), &[&now]).await.map(drop)
}

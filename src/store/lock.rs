//! Transactions, and what each locks so that it can read and then decide.
//!
//! Every lock is taken as the transaction begins, and in one order, so transactions cannot deadlock
//! over them. SQLite has only one lock, which covers everything. PostgreSQL has advisory locks.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};

use super::connection::PooledConnection;
use super::db::Sql;
use super::{Db, Result};
use crate::model::{Community, Platform, Player};

/// The advisory lock that every transaction shares, and that [`Locks::everything`] holds alone.
/// The others are 32-bit hashes, so none is negative.
const STORE_LOCK: i64 = -1;

/// A set of locks. Two names may share one, which costs only a short wait.
#[derive(Clone, Debug, Default)]
pub struct Locks {
    keys: BTreeSet<u32>,
    is_exclusive: bool,
    is_long: bool,
}

impl Locks {
    /// Keeps every other transaction out. It is for rare work that touches many players' rows.
    pub fn everything() -> Self {
        Self { is_exclusive: true, is_long: true, ..Self::default() }
    }

    /// Guards these players' games, stats and ratings.
    pub fn players<'a>(players: impl IntoIterator<Item = &'a Player>) -> Self {
        let keys = players.into_iter().map(|player| key(player.platform, &player.user.0));
        Self { keys: keys.collect(), ..Self::default() }
    }

    /// Guards a community's settings, leaderboards, daily post and tournaments.
    pub fn community(community: Community<'_>) -> Self {
        Self::default().and_community(Some(community))
    }

    /// Also guards a community, if there is one.
    pub fn and_community(mut self, community: Option<Community<'_>>) -> Self {
        self.keys.extend(community.map(|community| key(community.platform, community.id)));
        self
    }

    /// The same locks, for a transaction that may touch a whole leaderboard.
    pub fn for_long_work(self) -> Self {
        Self { is_long: true, ..self }
    }

    pub fn and(mut self, other: Self) -> Self {
        self.keys.extend(other.keys);
        self.is_exclusive |= other.is_exclusive;
        self.is_long |= other.is_long;
        self
    }

    /// Whether these locks guard all that `other` would.
    pub fn cover(&self, other: &Self) -> bool {
        self.is_exclusive || !other.is_exclusive && self.keys.is_superset(&other.keys)
    }

    /// Begins a transaction that holds these locks. On PostgreSQL that takes one round trip.
    pub(super) async fn take(&self, db: &mut Db) -> Result<()> {
        if !db.is_postgres() {
            return db.execute("BEGIN IMMEDIATE", &[]).await.map(drop);
        }
        let mode = if self.is_exclusive { "" } else { "_shared" };
        let mut sql = format!("BEGIN; SELECT pg_advisory_xact_lock{mode}({STORE_LOCK});");
        sql.extend(self.keys.iter().map(|key| format!(" SELECT pg_advisory_xact_lock({key});")));
        db.script(Sql::built(sql)).await
    }
}

/// A connection in a transaction, which is rolled back if it is dropped.
pub struct Transaction(pub(super) PooledConnection);

impl Transaction {
    pub(super) async fn begin(mut connection: PooledConnection, locks: &Locks) -> Result<Self> {
        if locks.is_long {
            connection.expect_long_work();
        }
        locks.take(&mut connection).await?;
        Ok(Self(connection))
    }
}

impl Deref for Transaction {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.0
    }
}

/// Hashes a name in a way that every process, of any version, agrees on.
fn key(platform: Platform, id: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(platform.to_string().as_bytes());
    hasher.update(id.as_bytes());
    hasher.finalize()
}

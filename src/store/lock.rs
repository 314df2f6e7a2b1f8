//! What a transaction locks, so that it can read and then decide.
//!
//! Every lock is taken as the transaction begins, and in one order, so transactions cannot deadlock
//! over them. SQLite has only one lock, which covers everything. PostgreSQL has advisory locks.

use std::collections::BTreeSet;
use std::time::Duration;

use sqlx::AssertSqlSafe;

use super::db::{Db, Transaction};
use crate::model::place::Community;
use crate::model::player::{Platform, Player};

/// The advisory lock that every transaction shares, and that [`Locks::everything`] holds alone.
/// The others are 32-bit hashes, so none is negative.
const STORE_LOCK: i64 = -1;

/// A set of locks. Two names may share one, which costs only a short wait.
#[derive(Clone, Debug, Default)]
pub struct Locks {
    keys: BTreeSet<u32>,
    is_exclusive: bool,
}

impl Locks {
    /// Keeps every other transaction out. It is for rare work that touches many players' rows.
    pub fn everything() -> Self {
        Self { is_exclusive: true, ..Self::default() }
    }

    /// Guards these players' games, stats and ratings.
    pub fn players<'a>(players: impl IntoIterator<Item = &'a Player>) -> Self {
        let keys = players.into_iter().map(|player| key(player.platform, &player.user.0));
        Self { keys: keys.collect(), is_exclusive: false }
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

    pub fn and(mut self, other: Self) -> Self {
        self.keys.extend(other.keys);
        self.is_exclusive |= other.is_exclusive;
        self
    }

    /// Whether these locks guard all that `other` would.
    pub fn cover(&self, other: &Self) -> bool {
        self.is_exclusive || !other.is_exclusive && self.keys.is_superset(&other.keys)
    }

    /// The longest that a transaction with these locks may take.
    pub(super) fn time_limit(&self) -> Duration {
        Duration::from_secs(if self.is_exclusive { 60 } else { 10 })
    }

    /// Begins a transaction that holds these locks.
    pub(super) async fn begin<'c>(&self, db: &'c mut Db) -> sqlx::Result<Transaction<'c>> {
        match db.is_postgres() {
            // The text is made of constants and numbers only.
            true => db.begin(AssertSqlSafe(self.begin_on_postgres())).await,
            false => db.begin("BEGIN IMMEDIATE").await,
        }
    }

    /// The SQL that begins a transaction on PostgreSQL and takes the locks, in one round trip.
    fn begin_on_postgres(&self) -> String {
        let mode = if self.is_exclusive { "" } else { "_shared" };
        let begin = format!("BEGIN; SELECT pg_advisory_xact_lock{mode}({STORE_LOCK});");
        self.keys
            .iter()
            .fold(begin, |sql, key| format!("{sql} SELECT pg_advisory_xact_lock({key});"))
    }
}

/// Hashes a name in a way that every process, of any version, agrees on.
fn key(platform: Platform, id: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(platform.key().as_bytes());
    hasher.update(id.as_bytes());
    hasher.finalize()
}

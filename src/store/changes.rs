//! Tells this process what has been committed: the games and tournaments that have changed, whose turn it is,
//! the feeds that have grown, the sessions that have ended, and whether a job is due.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::model::{GameId, Player, TournamentId};
use crate::util::sync::lock;

/// What one operation has changed. It is published only if that commits.
#[derive(Default)]
pub struct Changes {
    /// Each game's new revision, or `None` if it was deleted.
    pub games: Vec<(GameId, Option<u32>)>,
    pub tournaments: Vec<(TournamentId, Option<u32>)>,
    /// The players who are to move in those games.
    pub turns: Vec<Player>,
    /// The ids of the feeds that have a new result.
    pub feeds: Vec<String>,
    /// The people who have lost a session.
    pub signed_out: Vec<Player>,
    pub has_due_job: bool,
}

#[derive(Default)]
pub struct Bus {
    pub games: Revisions<GameId>,
    pub tournaments: Revisions<TournamentId>,
    pub turns: Signals<Player>,
    pub feeds: Signals<String>,
    pub sign_outs: Signals<Player>,
    /// A signal that a job is due. Other processes find out by polling.
    pub job_is_due: watch::Sender<()>,
}

/// The latest revision of each game, or each tournament, that somebody watches.
pub struct Revisions<Id>(Mutex<HashMap<Id, watch::Sender<Option<u32>>>>);

/// A signal for each key that somebody waits for.
pub struct Signals<K>(Mutex<HashMap<K, watch::Sender<()>>>);

impl Bus {
    pub fn publish(&self, changes: Changes) {
        self.games.publish(changes.games);
        self.tournaments.publish(changes.tournaments);
        self.turns.send(&changes.turns);
        self.feeds.send(&changes.feeds);
        self.sign_outs.send(&changes.signed_out);
        if changes.has_due_job {
            self.job_is_due.send_replace(());
        }
    }

    /// Forgets whatever nobody waits for any more.
    pub fn tidy(&self) {
        self.turns.tidy();
        self.feeds.tidy();
        self.sign_outs.tidy();
        lock(&self.games.0).retain(|_, sender| !sender.is_closed());
        lock(&self.tournaments.0).retain(|_, sender| !sender.is_closed());
    }
}

impl<K> Default for Signals<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash> Signals<K> {
    pub fn subscribe(&self, key: &K) -> watch::Receiver<()> {
        lock(&self.0).entry(key.clone()).or_default().subscribe()
    }

    fn send(&self, keys: &[K]) {
        for key in keys {
            if let Some(sender) = lock(&self.0).get(key) {
                sender.send_replace(());
            }
        }
    }

    fn tidy(&self) {
        lock(&self.0).retain(|_, sender| !sender.is_closed());
    }
}

impl<Id> Default for Revisions<Id> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Id: Copy + Eq + Hash> Revisions<Id> {
    pub fn subscribe(&self, id: Id) -> watch::Receiver<Option<u32>> {
        lock(&self.0).entry(id).or_insert_with(|| watch::Sender::new(Some(0))).subscribe()
    }

    pub fn watched(&self) -> Vec<Id> {
        lock(&self.0).keys().copied().collect()
    }

    pub fn publish(&self, changes: impl IntoIterator<Item = (Id, Option<u32>)>) {
        let watched = lock(&self.0);
        for (id, revision) in changes {
            let Some(sender) = watched.get(&id) else { continue };
            sender.send_if_modified(|known| {
                // A slow poll may bring an older revision than a commit of this process has.
                let is_news = known.is_some_and(|known| revision.is_none_or(|new| new > known));
                *known = if is_news { revision } else { *known };
                is_news
            });
        }
    }
}

//! Tells this process what has been committed: the games that have changed, and whether a job is due.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::model::GameId;
use crate::util::sync::lock;

/// What one operation has changed. It is published only if that commits.
#[derive(Default)]
pub struct Changes {
    /// Each game's new revision, or `None` if it was deleted.
    pub games: Vec<(GameId, Option<u32>)>,
    pub has_due_job: bool,
}

#[derive(Default)]
pub struct Bus {
    /// The latest revision of each game that somebody watches.
    games: Mutex<HashMap<GameId, watch::Sender<Option<u32>>>>,
    /// A signal that a job is due. Other processes find out by polling.
    pub job_is_due: watch::Sender<()>,
}

impl Bus {
    pub fn publish(&self, changes: Changes) {
        let watched = lock(&self.games);
        for (id, revision) in changes.games {
            let Some(sender) = watched.get(&id) else { continue };
            sender.send_if_modified(|known| {
                // A slow poll may bring an older revision than a commit of this process has.
                let is_news = known.is_some_and(|known| revision.is_none_or(|new| new > known));
                *known = if is_news { revision } else { *known };
                is_news
            });
        }
        if changes.has_due_job {
            self.job_is_due.send_replace(());
        }
    }

    pub fn subscribe(&self, id: GameId) -> watch::Receiver<Option<u32>> {
        lock(&self.games).entry(id).or_insert_with(|| watch::Sender::new(Some(0))).subscribe()
    }

    /// The games that somebody still watches. The others are forgotten.
    pub fn watched(&self) -> Vec<GameId> {
        let mut games = lock(&self.games);
        games.retain(|_, sender| !sender.is_closed());
        games.keys().copied().collect()
    }
}

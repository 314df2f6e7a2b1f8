//! Tells this process what has been committed: the games that have changed, the sessions that have ended, and
//! whether a job is due.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::model::{GameId, Player};
use crate::util::sync::lock;

/// What one operation has changed. It is published only if that commits.
#[derive(Default)]
pub struct Changes {
    /// Each game's new revision, or `None` if it was deleted.
    pub games: Vec<(GameId, Option<u32>)>,
    /// The people who have lost a session.
    pub signed_out: Vec<Player>,
    pub has_due_job: bool,
}

#[derive(Default)]
pub struct Bus {
    /// The latest revision of each game that somebody watches.
    games: Mutex<HashMap<GameId, watch::Sender<Option<u32>>>>,
    /// A signal for each person who has a socket open, that a session of theirs has ended.
    sign_outs: Mutex<HashMap<Player, watch::Sender<()>>>,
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
        for player in &changes.signed_out {
            lock(&self.sign_outs).get(player).inspect(|sender| sender.send_replace(()));
        }
        if changes.has_due_job {
            self.job_is_due.send_replace(());
        }
    }

    pub fn subscribe(&self, id: GameId) -> watch::Receiver<Option<u32>> {
        lock(&self.games).entry(id).or_insert_with(|| watch::Sender::new(Some(0))).subscribe()
    }

    pub fn sign_outs(&self, player: &Player) -> watch::Receiver<()> {
        lock(&self.sign_outs).entry(player.clone()).or_default().subscribe()
    }

    /// The games that somebody still watches. Whatever nobody waits for any more is forgotten.
    pub fn watched(&self) -> Vec<GameId> {
        lock(&self.sign_outs).retain(|_, sender| !sender.is_closed());
        let mut games = lock(&self.games);
        games.retain(|_, sender| !sender.is_closed());
        games.keys().copied().collect()
    }
}

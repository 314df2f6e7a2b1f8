//! Watching a game. A change is published after its commit, as the game's id and revision, and each watcher
//! then reads the whole game. So there is no log of events, and one who falls behind skips to the latest.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::Service;
use crate::model::GameId;
use crate::store::{Changes, game};

/// How soon a change by another process is found.
const POLL_EVERY: Duration = Duration::from_millis(100);
/// How often a store that no other process shares forgets the games that are no longer watched.
const TIDY_EVERY: Duration = Duration::from_secs(10);

pub struct Watcher {
    /// The latest revision that has been published, or `None` once the game is deleted.
    published: watch::Receiver<Option<u32>>,
}

impl Service {
    /// Only later changes are published to a new watcher, so it must read the game once after this call.
    pub fn watch(&self, id: GameId) -> Watcher {
        Watcher { published: self.store.bus.subscribe(id) }
    }

    /// Publishes what other processes do to the watched games, for as long as it is polled.
    pub(super) async fn poll_changes(&self) {
        loop {
            let watched = self.store.bus.watched();
            if watched.is_empty() || !self.store.is_shared() {
                sleep(if self.store.is_shared() { POLL_EVERY } else { TIDY_EVERY }).await;
                continue;
            }
            // The schedulers report a store that is away.
            if let Ok(found) = self.store.run(async |db| game::revisions(db, &watched).await).await
            {
                let found: HashMap<_, _> = found.into_iter().collect();
                let games = watched.into_iter().map(|id| (id, found.get(&id).copied())).collect();
                self.store.bus.publish(Changes { games, ..Changes::default() });
            }
            sleep(POLL_EVERY).await;
        }
    }
}

impl Watcher {
    /// Waits until the game is deleted, or has a later revision than the `known` one. That is asked for at each
    /// change, since whoever watches may also learn of one by making it.
    pub async fn passes(&mut self, known: impl Fn() -> u32) {
        // The bus keeps its sender for as long as there is a receiver.
        let _ = self.published.wait_for(|latest| latest.is_none_or(|it| it > known())).await;
    }
}

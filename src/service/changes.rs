//! Watching a game. A change is published after its commit, as the game's id and revision, and each watcher
//! then reads the whole game. So there is no log of events, and one who falls behind skips to the latest.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::{Result, Service};
use crate::model::{GameId, StoredGame};
use crate::store::{Changes, game};

/// How soon a change by another process is found.
const POLL_EVERY: Duration = Duration::from_millis(100);
const POLL_UNWATCHED_EVERY: Duration = Duration::from_millis(500);

pub struct Watcher<'a> {
    service: &'a Service,
    id: GameId,
    published: watch::Receiver<Option<u32>>,
    /// The revision that was returned last.
    seen: Option<u32>,
}

impl Service {
    #[cfg_attr(not(test), expect(dead_code, reason = "no front end watches games yet"))]
    pub fn watch(&self, id: GameId) -> Watcher<'_> {
        Watcher { service: self, id, published: self.store.bus.subscribe(id), seen: None }
    }

    /// Publishes what other processes do to the watched games, for as long as it is polled.
    pub(super) async fn poll_changes(&self) {
        loop {
            let watched = self.store.bus.watched();
            if watched.is_empty() || !self.store.is_shared() {
                sleep(POLL_UNWATCHED_EVERY).await;
                continue;
            }
            // The schedulers report a store that is away.
            if let Ok(found) = self.store.run(async |db| game::revisions(db, &watched).await).await
            {
                let found: HashMap<_, _> = found.into_iter().collect();
                let games = watched.into_iter().map(|id| (id, found.get(&id).copied())).collect();
                self.store.bus.publish(Changes { games, has_due_job: false });
            }
            sleep(POLL_EVERY).await;
        }
    }
}

impl Watcher<'_> {
    /// Returns the game at once, and after that whenever it has changed. It returns `None` once the game is gone.
    #[cfg_attr(not(test), expect(dead_code, reason = "no front end watches games yet"))]
    pub async fn next(&mut self) -> Result<Option<StoredGame>> {
        loop {
            if let Some(seen) = self.seen {
                // The bus keeps its sender for as long as there is a receiver.
                let _ = self.published.wait_for(|latest| latest.is_none_or(|it| it > seen)).await;
            }
            let Some(stored) = self.service.game(self.id).await? else { return Ok(None) };
            if self.seen.replace(stored.game.revision) != Some(stored.game.revision) {
                return Ok(Some(stored));
            }
        }
    }
}

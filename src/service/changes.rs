//! Watching a game or a tournament. A change is published after its commit, as an id and a revision, and each
//! watcher then reads the whole. So there is no log of events, and one who falls behind skips to the latest.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::watch;
use tokio::time::sleep;

use super::Service;
use crate::model::outside_engine::HEARTBEAT;
use crate::model::{GameId, StoredGame, TournamentId};
use crate::store::{self, Db, Revisions, game, tournament};

/// How soon a change by another process is found.
const POLL_EVERY: Duration = Duration::from_millis(100);
/// How often a store that no other process shares forgets what is no longer watched.
const TIDY_EVERY: Duration = Duration::from_secs(10);
/// How soon somebody who waits finds a game or a result that another process has added.
const ASK_AGAIN: Duration = Duration::from_millis(500);

/// Tells somebody who has found nothing when it is worth asking again.
pub struct Alarm {
    signal: watch::Receiver<()>,
    /// Games that another process may change, each with the revision that is known.
    games: Vec<(Watcher, u32)>,
    longest: Duration,
}

/// Only later changes are published to a new watcher, so it must read what it watches once after it is made.
pub struct Watcher {
    /// The latest revision that has been published, or `None` once what is watched is deleted.
    published: watch::Receiver<Option<u32>>,
}

impl Service {
    pub fn watch(&self, id: GameId) -> Watcher {
        Watcher { published: self.store.bus.games.subscribe(id) }
    }

    pub fn watch_tournament(&self, id: TournamentId) -> Watcher {
        Watcher { published: self.store.bus.tournaments.subscribe(id) }
    }

    /// An alarm that rings on `signal`, after a change to one of `games`, or after a while.
    pub(super) fn alarm(&self, signal: watch::Receiver<()>, games: &[StoredGame]) -> Alarm {
        if !self.store.is_shared() {
            return Alarm { signal, games: Vec::new(), longest: HEARTBEAT };
        }
        let games = games.iter().map(|it| (self.watch(it.game.id), it.game.revision)).collect();
        Alarm { signal, games, longest: ASK_AGAIN }
    }

    /// Publishes what other processes do to whatever is watched, for as long as it is polled.
    pub(super) async fn poll_changes(&self) {
        let bus = &self.store.bus;
        loop {
            bus.tidy();
            if self.store.is_shared() {
                self.poll(&bus.games, game::revisions).await;
                self.poll(&bus.tournaments, tournament::revisions).await;
            }
            sleep(if self.store.is_shared() { POLL_EVERY } else { TIDY_EVERY }).await;
        }
    }

    async fn poll<Id: Copy + Eq + Hash>(
        &self,
        revisions: &Revisions<Id>,
        read: impl AsyncFnOnce(&mut Db, &[Id]) -> store::Result<Vec<(Id, u32)>>,
    ) {
        let watched = revisions.watched();
        // The schedulers report a store that is away.
        if !watched.is_empty()
            && let Ok(found) = self.store.run(async |db| read(db, &watched).await).await
        {
            let found: HashMap<_, _> = found.into_iter().collect();
            revisions.publish(watched.into_iter().map(|id| (id, found.get(&id).copied())));
        }
    }
}

impl Alarm {
    pub async fn rings(self) {
        let Self { mut signal, games, longest } = self;
        let change =
            |(mut watcher, known): (Watcher, u32)| async move { watcher.passes(|| known).await };
        let mut changes: FuturesUnordered<_> = games.into_iter().map(change).collect();
        tokio::select! {
            _ = signal.changed() => {}
            Some(()) = changes.next() => {}
            () = sleep(longest) => {}
        }
    }
}

impl Watcher {
    /// Waits until what is watched is deleted, or has a later revision than the `known` one. That is asked for at
    /// each change, since whoever watches may also learn of one by making it.
    pub async fn passes(&mut self, known: impl Fn() -> u32) {
        // The bus keeps its sender for as long as there is a receiver.
        let _ = self.published.wait_for(|latest| latest.is_none_or(|it| it > known())).await;
    }
}

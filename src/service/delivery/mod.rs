//! The jobs that a change leaves for a game's deliveries. They are stored with that change, and a chat front
//! end runs them.

mod notice;
mod pending_edits;

use std::time::Duration;

pub use self::pending_edits::PendingEdits;
use super::{Actor, Result, Service};
use crate::model::job::{ChatJob, FollowJob};
use crate::model::{Delivery, Place, Shard, StoredGame, Timestamp};
use crate::store::{Db, Transaction, delivery, game, job};

/// How long the answer to a request gets to show a board before a job does so in its place.
const ANSWER_GRACE: Duration = Duration::from_secs(5);
/// How often a channel is shown a game that is played on the web, where that takes an edit or a new message.
const EDIT_EVERY: Duration = Duration::from_secs(15);
const POST_EVERY: Duration = Duration::from_mins(3);
/// The wait before a tournament's message or a daily post is edited, which makes one edit of a burst of changes.
/// It is longer where an edit counts against a strict limit on messages.
const EDIT_DELAY: Duration = Duration::from_secs(3);
const SLOW_EDIT_DELAY: Duration = Duration::from_secs(30);
const EDITS_PER_STATEMENT: usize = 256;

/// Whether the answer to the actor's request will show the game at `delivery`.
pub fn is_answered_at(delivery: &Delivery, actor: Option<&Actor>) -> bool {
    actor.and_then(Actor::answered_in).is_some_and(|place| place.is_same_channel(&delivery.place))
}

/// Gives the actor's delivery what their request says of the bot's permissions there, which an admin may have
/// changed since the game began.
pub fn refresh_access(deliveries: &mut [Delivery], actor: Option<&Actor>) {
    let Some(place) = actor.and_then(Actor::answered_in) else { return };
    for delivery in deliveries.iter_mut().filter(|it| it.place.is_same_channel(place)) {
        delivery.place.replies_only = place.replies_only;
        delivery.place.is_muted = place.is_muted;
    }
}

impl Service {
    /// Stores the edits that have been gathered, and cancels the jobs that stood by for them. If
    /// that fails, they stay for the next call.
    pub async fn flush_edits(&self) -> Result<()> {
        for edits in self.pending_edits.unstored().chunks(EDITS_PER_STATEMENT) {
            let store = async |db: &mut Db| {
                let shown = delivery::mark_edited(db, edits).await?;
                job::cancel_all(db, &Vec::from_iter(shown.into_iter().map(ChatJob::ShowBoard)))
                    .await
            };
            super::retry_conflicts(async || Ok(self.store.run_unsynced(store).await?)).await?;
            self.pending_edits.mark_stored(edits);
        }
        Ok(())
    }

    /// Sees to it that every delivery is brought up to date in the end.
    ///
    /// The one that an answer shows needs a job only in case the process dies first. That of a live
    /// game needs none even then, since [`Self::recover_deliveries`] runs after every outage.
    pub(super) async fn schedule_deliveries(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        actor: Option<&Actor>,
    ) -> Result<()> {
        let game = &stored.game;
        for delivery in &stored.deliveries {
            let show = ChatJob::ShowBoard(delivery.at(game));
            if !delivery.is_behind(game) || delivery.place.replies_only {
                continue;
            }
            let Some(from) = stored.show_from(delivery) else { continue };
            if from > self.now() {
                job::schedule(tx, show, &delivery.place, from).await?;
            } else if delivery.shown.is_some() && stored.is_only_followed_at(delivery) {
                self.follow(tx, stored, delivery).await?;
            } else if !is_answered_at(delivery, actor) {
                self.schedule_now(tx, show, &delivery.place).await?;
            } else if !game.phase.is_live() {
                job::schedule(tx, show, &delivery.place, self.now() + ANSWER_GRACE).await?;
            }
        }
        Ok(())
    }

    /// Has a channel catch up after a while with a game that is played on the web, so that one edit shows many moves.
    pub async fn follow(
        &self,
        db: &mut Db,
        stored: &StoredGame,
        delivery: &Delivery,
    ) -> Result<()> {
        let follow = FollowJob::FollowBoard(stored.game.id, delivery.number);
        Ok(job::schedule_by(db, follow, &delivery.place, self.next_follow(delivery)).await?)
    }

    pub fn next_follow(&self, delivery: &Delivery) -> Timestamp {
        self.now() + if delivery.place.platform.is_interactive() { EDIT_EVERY } else { POST_EVERY }
    }

    /// When a message in `place` that is kept up to date shows a change that is made now.
    pub fn next_edit(&self, place: &Place) -> Timestamp {
        self.now() + if place.platform.is_interactive() { EDIT_DELAY } else { SLOW_EDIT_DELAY }
    }

    /// Schedules the deliveries of a shard that an outage has left behind.
    pub(super) async fn recover_deliveries(&self, shard: Shard) -> Result<()> {
        for behind in self.store.run(async |db| delivery::behind(db, shard).await).await? {
            let schedule = self.store.run(async |db| {
                // The check of its clock will report a damaged game.
                let stored = game::by_id_if_sound(db, behind.game).await?;
                let Some(delivery) = stored.as_ref().and_then(|it| it.delivery(behind.number))
                else {
                    return Ok(());
                };
                // The answer to a request that came in during the outage may be on its way.
                let latest = self.now() + ANSWER_GRACE;
                job::schedule_by(db, ChatJob::ShowBoard(behind), &delivery.place, latest).await
            });
            schedule.await?;
        }
        Ok(())
    }
}

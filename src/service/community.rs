//! Which communities the bot is in, and what becomes of their data when it leaves.

use std::collections::HashSet;
use std::time::Duration;

use super::job::Availability;
use super::{Error, Result, Service};
use crate::model::job::{Next, ServiceJob};
use crate::model::{Community, Place, Shard};
use crate::store::{Locks, Transaction, community, game, job};

/// How long a community's data outlives the bot's removal.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// How long a community that has the commands without the bot may leave them unused before it
/// counts as gone. No platform tells when it removes them.
const LONGEST_DISUSE: Duration = Duration::from_hours(365 * 24);
/// How often the use of such a community is recorded.
const RECORD_USE_EVERY: Duration = Duration::from_hours(24);
/// The time that a front end gets, after it connects, to say which communities the bot is in.
const TIME_TO_REPORT: Duration = Duration::from_mins(5);

impl Service {
    pub async fn joined_community(&self, community: Community<'_>) -> Result<()> {
        Ok(self.store.run(async |db| community::mark_present(db, community).await).await?)
    }

    /// Keeps the data of a community that uses the commands, although the bot is no member of it.
    pub async fn used_without_bot(&self, community: Community<'_>) -> Result<()> {
        let now = self.now();
        let mark = self.store.run(async |db| {
            community::mark_used_without_bot(db, community, now, now - RECORD_USE_EVERY).await
        });
        Ok(mark.await?)
    }

    /// Starts the count after which the community's data is erased.
    pub async fn left_community(&self, community: Community<'_>) -> Result<()> {
        let now = self.now();
        let start_count = async |tx: &mut Transaction| {
            if let Some(shard_key) = community::mark_gone(tx, community, now).await? {
                // The job needs no channel, so it queues under the community's own id.
                let place = Place::new(community.platform, None, community.id.into());
                let job = ServiceJob::EraseCommunity(community.id.into());
                job::schedule(tx, job, &Place { shard_key, ..place }, now + KEPT_FOR).await?;
            }
            Ok(())
        };
        self.store.transaction(Locks::default(), start_count).await
    }

    /// Makes up for what happened while the bot was away. `present` must have the id of every
    /// community of `shard` that the bot is in, even those that are out of reach for the moment.
    pub async fn refresh_communities(&self, shard: Shard, present: &HashSet<String>) -> Result<()> {
        for known in self.store.run(async |db| community::of_shard(db, shard).await).await? {
            let community = Community { platform: shard.platform, id: &known.id };
            let used_at = known.used_without_bot_at;
            let is_in_use = used_at.is_some_and(|at| self.now().since(at) < LONGEST_DISUSE);
            let (is_present, was_present) = (present.contains(&known.id), known.gone_at.is_none());
            if is_present && (!was_present || used_at.is_some()) {
                self.joined_community(community).await?;
            } else if !is_present && was_present && !is_in_use {
                self.left_community(community).await?;
            }
        }
        Ok(())
    }

    /// Takes a room's games, settings and ratings to the room that replaces it.
    pub async fn replace_room(&self, old: &Place, new: &Place) -> Result<()> {
        let (Some(from), Some(to)) = (old.community(), new.community()) else { return Ok(()) };
        let take_over = async |tx: &mut Transaction| {
            community::register(tx, new).await?;
            Ok(community::move_room(tx, from, to, self.now()).await?)
        };
        self.store.transaction(Locks::everything(), take_over).await
    }

    /// Runs one step of [`ServiceJob::EraseCommunity`].
    pub(super) async fn erase_community(
        &self,
        availability: Availability,
        id: &str,
    ) -> Result<Next> {
        let now = self.now();
        let reported_by = availability.since + TIME_TO_REPORT;
        if now < reported_by {
            return Ok(Next::At(reported_by));
        }
        let community = Community { platform: availability.shard.platform, id };
        let step = async |tx: &mut Transaction| {
            if !community::lock_if_gone(tx, community, now - KEPT_FOR).await? {
                return Ok(false);
            }
            // Each side that plays from here resigns, so that its opponent elsewhere gets a result.
            for stored in game::remote(tx, community).await? {
                let here = stored.deliveries.iter().find(|it| it.place.is_in(community));
                if let Some(side) = here.and_then(|it| it.side) {
                    self.resign(tx, &stored, stored.game.seats.of(side)).await?;
                }
            }
            Ok::<_, Error>(community::erase_step(tx, community).await?)
        };
        let has_more = self.store.transaction(Locks::everything(), step).await?;
        Ok(if has_more { Next::At(now) } else { Next::Done })
    }
}

//! Which communities the bot is in, and what becomes of their data when it leaves.

use std::collections::HashSet;
use std::time::Duration;

use super::context::Context;
use super::error::{Error, Result};
use super::front_end::Availability;
use super::lifecycle;
use crate::model::job::{Job, Next};
use crate::model::place::{Community, Place, Shard};
use crate::model::player::Platform;
use crate::store::{Locks, Transaction, communities, daily, games, jobs};

/// How long a community's data outlives the bot's removal.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// How long a community that has the commands without the bot may leave them unused before it
/// counts as gone. No platform tells when it removes them.
const LONGEST_DISUSE: Duration = Duration::from_hours(365 * 24);
/// How often the use of such a community is recorded.
const RECORD_USE_EVERY: Duration = Duration::from_hours(24);
/// The time that a front end gets, after it connects, to say which communities the bot is in.
const TIME_TO_REPORT: Duration = Duration::from_mins(5);

/// Takes a front end's news of the communities that the bot is in.
pub struct Communities<'a>(pub(super) &'a Context);

impl Communities<'_> {
    pub async fn joined(&self, community: Community<'_>) -> Result<()> {
        Ok(self.0.store.run(async |db| communities::mark_present(db, community).await).await?)
    }

    /// Keeps the data of a community that uses the commands, although the bot is no member of it.
    pub async fn used_without_bot(&self, community: Community<'_>) -> Result<()> {
        let now = self.0.now();
        let mark = self.0.store.run(async |db| {
            communities::mark_used_without_bot(db, community, now, now - RECORD_USE_EVERY).await
        });
        Ok(mark.await?)
    }

    /// Starts the count after which the community's data is erased.
    pub async fn left(&self, community: Community<'_>) -> Result<()> {
        let now = self.0.now();
        let start_count = async |tx: &mut Transaction<'_>| {
            if let Some(shard_key) = communities::mark_gone(tx, community, now).await? {
                // The job needs no channel, so it queues under the community's own id.
                let place = Place::new(community.platform, None, community.id.into());
                let job = Job::EraseCommunity(community.id.into());
                jobs::schedule(tx, &job, &Place { shard_key, ..place }, now + KEPT_FOR).await?;
            }
            Ok(())
        };
        self.0.store.transaction(Locks::default(), start_count).await
    }

    /// Makes up for what happened while the bot was away. `present` must have the id of every
    /// community of `shard` that the bot is in, even those that are out of reach for the moment.
    pub async fn refresh(&self, shard: Shard, present: &HashSet<String>) -> Result<()> {
        for known in self.0.store.run(async |db| communities::of_shard(db, shard).await).await? {
            let community = Community { platform: shard.platform, id: &known.id };
            let used_at = known.used_without_bot_at;
            let is_in_use = used_at.is_some_and(|at| self.0.now().since(at) < LONGEST_DISUSE);
            match present.contains(&known.id) {
                true if !known.is_present || used_at.is_some() => self.joined(community).await?,
                false if known.is_present && !is_in_use => self.left(community).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The ids of a platform's communities that have a daily post.
    pub async fn with_daily_post(&self, platform: Platform) -> Result<Vec<String>> {
        Ok(self.0.store.run(async |db| daily::communities(db, platform).await).await?)
    }

    /// Takes a room's games, settings and ratings to the room that replaces it.
    pub async fn replaced(&self, old: &Place, new: &Place) -> Result<()> {
        let (Some(from), Some(to)) = (old.community(), new.community()) else { return Ok(()) };
        let take_over = async |tx: &mut Transaction<'_>| {
            communities::register(tx, new).await?;
            Ok(communities::move_room(tx, from, to, self.0.now()).await?)
        };
        self.0.store.transaction(Locks::everything(), take_over).await
    }
}

/// Runs one step of [`Job::EraseCommunity`].
pub async fn erase(cx: &Context, availability: Availability, id: &str) -> Result<Next> {
    let now = cx.now();
    let reported_by = availability.since + TIME_TO_REPORT;
    if now < reported_by {
        return Ok(Next::At(reported_by));
    }
    let community = Community { platform: availability.shard.platform, id };
    let step = async |tx: &mut Transaction<'_>| {
        if !communities::lock_if_gone(tx, community, now - KEPT_FOR).await? {
            return Ok(false);
        }
        resign_remote_games(cx, tx, community).await?;
        Ok::<_, Error>(communities::erase_step(tx, community).await?)
    };
    let has_more = cx.store.transaction(Locks::everything(), step).await?;
    Ok(if has_more { Next::At(now) } else { Next::Done })
}

/// Resigns each side that plays from `community`, so that its opponent elsewhere gets a result.
async fn resign_remote_games(
    cx: &Context,
    tx: &mut Transaction<'_>,
    community: Community<'_>,
) -> Result<()> {
    let ids = games::remote_ids(tx, community).await?;
    for stored in games::by_ids(tx, ids).await? {
        let here =
            stored.deliveries.iter().find(|board| board.place.community() == Some(community));
        let Some(side) = here.and_then(|board| board.side) else { continue };
        lifecycle::resign(cx, tx, &stored, stored.game.seats.of(side)).await?;
    }
    Ok(())
}

//! Writes down when each shard is heard, so that clocks can give back exactly what an outage took,
//! even one in which the process was dead.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Duration;

use super::Availability;
use crate::model::{Period, Place, Platform, Shard, Timestamp};
use crate::service::{Result, Service};
use crate::store::{job, uptime};
use crate::util::sync::lock;

/// How often a period's end is moved up. A crash gives players up to this much too much.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// A database that fails for less than this has kept nobody from moving.
const HARMLESS_FAILURE: Duration = Duration::from_secs(3);
/// After an outage of this length every clock is checked at once, since its countdown may be far off.
const LONG_OUTAGE: Duration = Duration::from_mins(1);
/// How long a period is kept, which is far longer than any turn.
const KEPT_FOR: Duration = Duration::from_hours(90 * 24);

/// The uptime of this process's shards.
#[derive(Default)]
pub struct UptimeLog(Mutex<State>);

#[derive(Default)]
struct State {
    /// The periods that have not ended, each with the time at which it was last stored.
    open: HashMap<Shard, (Availability, Timestamp)>,
    /// The shards that have been connected since the process started.
    seen: HashSet<Shard>,
    /// For each platform's clocks: when the database began to fail, while it does, and when its last outage ended.
    store: HashMap<Platform, (Option<Timestamp>, Timestamp)>,
}

impl UptimeLog {
    /// Whether the shard that hears `place` is connected, and its present period is stored.
    pub fn is_connected_to(&self, place: &Place) -> bool {
        let hears = |it: &Shard| it.platform == place.platform && it.hears(place.shard_key);
        lock(&self.0).open.keys().any(hears)
    }

    /// Notes whether the database served a platform's clocks in a round that began at `began`.
    pub(super) fn note_store(&self, of: Platform, worked: bool, began: Timestamp, now: Timestamp) {
        self.store_back_at(of, now);
        let mut state = lock(&self.0);
        let (failing_since, _) = state.store.entry(of).or_default();
        *failing_since = if worked { None } else { failing_since.or(Some(began)) };
    }

    /// The end of the database's last outage, which is `now` if one is still going on.
    fn store_back_at(&self, of: Platform, now: Timestamp) -> Timestamp {
        let mut state = lock(&self.0);
        let (failing_since, back_at) = state.store.entry(of).or_default();
        if failing_since.is_some_and(|since| now.since(since) > HARMLESS_FAILURE) {
            *back_at = now;
        }
        *back_at
    }
}

impl Service {
    /// Stores what the connection to `platform` reports, and returns it with the database's own outages counted in.
    pub(super) async fn record_uptime(
        &self,
        platform: Platform,
        mut reported: Vec<Availability>,
    ) -> Result<Vec<Availability>> {
        let now = self.now();
        let store_back_at = self.uptime.store_back_at(platform, now);
        reported.iter_mut().for_each(|it| it.since = it.since.max(store_back_at));

        // A period that has ended is cut back to the last moment at which it is known to have held.
        let mut ended = Vec::from_iter(lock(&self.uptime.0).open.values().copied());
        let goes_on = |open: &Availability| {
            reported.iter().any(|it| (it.shard, it.since) == (open.shard, open.since))
        };
        ended.retain(|(open, _)| open.shard.platform == platform && !goes_on(open));
        for (Availability { shard, since, heard }, saved_at) in ended {
            let period = Period { start: since, end: heard.min(saved_at).max(since) };
            self.store.run(async |db| uptime::save(db, shard, period).await).await?;
            lock(&self.uptime.0).open.remove(&shard);
        }

        for &availability @ Availability { shard, since, .. } in &reported {
            let saved_at = lock(&self.uptime.0).open.get(&shard).map(|&(_, saved_at)| saved_at);
            if saved_at.is_none() {
                self.recover(shard, now).await?;
            }
            let recent = saved_at.filter(|&saved_at| now.since(saved_at) < SAVE_EVERY);
            if recent.is_none() {
                let period = Period { start: since, end: now };
                self.store.run_unsynced(async |db| uptime::save(db, shard, period).await).await?;
            }
            lock(&self.uptime.0).open.insert(shard, (availability, recent.unwrap_or(now)));
        }
        Ok(reported)
    }

    /// Does what is due when a shard comes back from an outage.
    async fn recover(&self, shard: Shard, now: Timestamp) -> Result<()> {
        self.recover_deliveries(shard).await?;
        let is_first = !lock(&self.uptime.0).seen.contains(&shard);
        let recover = self.store.run(async |db| {
            uptime::delete_before(db, now - KEPT_FOR).await?;
            let last_heard = uptime::last_heard(db, shard).await?;
            if last_heard.is_some_and(|last| now.since(last) > LONG_OUTAGE) {
                job::check_clocks_sooner(db, shard, now, now).await?;
            }
            match self.host_timeout {
                // The host may have shortened the timeout since the open challenges were stored.
                Some(timeout) if is_first => {
                    job::check_clocks_sooner(db, shard, now + timeout, now).await
                }
                _ => Ok(()),
            }
        });
        recover.await?;
        lock(&self.uptime.0).seen.insert(shard);
        Ok(())
    }
}

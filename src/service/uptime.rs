//! Writes down when each shard is heard, so that clocks can give back exactly what an outage took,
//! even one in which the process was dead.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::board;
use super::context::Context;
use super::error::Result;
use super::front_end::Availability;
use crate::model::place::Shard;
use crate::model::time::{Period, Timestamp};
use crate::store::{jobs, uptime};

/// How often a period's end is moved up. A crash gives players up to this much too much.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// A database that fails for less than this has kept nobody from moving.
const HARMLESS_FAILURE: Duration = Duration::from_secs(3);
/// After an outage of this length every clock is checked at once, since its countdown may be far off.
const LONG_OUTAGE: Duration = Duration::from_mins(1);
/// How long a period is kept, which is far longer than any turn.
const KEPT_FOR: Duration = Duration::from_hours(90 * 24);

/// The uptime of one front end's shards.
#[derive(Default)]
pub struct UptimeLog {
    open: HashMap<Shard, OpenPeriod>,
    /// The shards that have been connected since the process started.
    seen: HashSet<Shard>,
    /// When the database began to fail, while it does.
    failing_since: Option<Timestamp>,
    /// The end of the database's last outage.
    store_back_at: Timestamp,
}

/// A period that has not ended.
struct OpenPeriod {
    availability: Availability,
    saved_at: Timestamp,
}

impl UptimeLog {
    /// Stores what a front end reports, and returns it with the database's own outages counted in.
    pub async fn record(
        &mut self,
        cx: &Context,
        mut reported: Vec<Availability>,
    ) -> Result<Vec<Availability>> {
        let now = cx.now();
        if self.failing_since.is_some_and(|since| now.since(since) > HARMLESS_FAILURE) {
            self.store_back_at = now;
        }
        for availability in &mut reported {
            availability.since = availability.since.max(self.store_back_at);
        }
        self.close_ended(cx, &reported).await?;
        for &availability in &reported {
            self.extend(cx, availability, now).await?;
        }
        Ok(reported)
    }

    /// Notes whether the database served the scheduler in a round that began at `began`.
    pub fn note_store(&mut self, worked: bool, began: Timestamp) {
        self.failing_since = if worked { None } else { self.failing_since.or(Some(began)) };
    }

    /// Cuts each period that has ended back to the last moment at which it is known to have held.
    async fn close_ended(&mut self, cx: &Context, reported: &[Availability]) -> Result<()> {
        let going_on: HashSet<_> = reported.iter().map(|it| (it.shard, it.since)).collect();
        let has_ended = |open: &OpenPeriod| {
            !going_on.contains(&(open.availability.shard, open.availability.since))
        };
        for open in self.open.values().filter(|open| has_ended(open)) {
            let Availability { shard, since, heard } = open.availability;
            let period = Period { start: since, end: heard.min(open.saved_at).max(since) };
            cx.store.run(async |db| uptime::save(db, shard, period).await).await?;
        }
        self.open.retain(|_, open| !has_ended(open));
        Ok(())
    }

    async fn extend(
        &mut self,
        cx: &Context,
        availability: Availability,
        now: Timestamp,
    ) -> Result<()> {
        let shard = availability.shard;
        match self.open.get_mut(&shard) {
            Some(open) if now.since(open.saved_at) < SAVE_EVERY => {
                open.availability = availability;
                return Ok(());
            }
            Some(_) => {}
            None => self.begin(cx, shard, now).await?,
        }
        let period = Period { start: availability.since, end: now };
        cx.store.run(async |db| uptime::save(db, shard, period).await).await?;
        self.open.insert(shard, OpenPeriod { availability, saved_at: now });
        Ok(())
    }

    /// Does what is due when a shard comes back from an outage.
    async fn begin(&mut self, cx: &Context, shard: Shard, now: Timestamp) -> Result<()> {
        board::recover(cx, shard).await?;
        cx.store.run(async |db| uptime::delete_before(db, now - KEPT_FOR).await).await?;
        let last_heard = cx.store.run(async |db| uptime::last_heard(db, shard).await).await?;
        if last_heard.is_some_and(|last| now.since(last) > LONG_OUTAGE) {
            cx.store.run(async |db| jobs::check_clocks_sooner(db, shard, now, now).await).await?;
        }
        // The host may have shortened the turn timeout since these games were stored.
        if let Some(turn) = cx.host_timeout.filter(|_| !self.seen.contains(&shard)) {
            cx.store
                .run(async |db| jobs::check_clocks_sooner(db, shard, now + turn, now).await)
                .await?;
        }
        self.seen.insert(shard);
        Ok(())
    }
}

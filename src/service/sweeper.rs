//! Reminds players and ends idle games. Any number of processes may sweep one store: each reminder
//! and each end is claimed by a conditional write, which only one of them wins.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc;

use super::step::Stop;
use super::{Notice, Service};
use crate::game::{Due, Game, Phase, Seat, Timestamp};
use crate::store::{Alarm, Change, Saved, Shard};
use crate::view;

const BATCH: u32 = 64;
/// Even a late reminder comes before the end.
const LEAST_NOTICE: Duration = Duration::from_secs(1);
/// How soon a game that is due in a held-up channel gets another look.
const HELD_FOR: Duration = Duration::from_secs(2);

/// A span of time in which a move in any of a shard's places would have reached this process.
#[derive(Clone, Debug)]
pub struct Watch {
    pub shard: Shard,
    pub since: Timestamp,
    pub until: Timestamp,
}

/// Single channels in which play has been held up, though their shard was connected.
#[derive(Clone, Debug, Default)]
pub struct Delays {
    /// A move that came in time may still be waiting in these.
    pub ongoing: HashSet<String>,
    /// In these, time counts only from the given moment.
    pub ended: HashMap<String, Timestamp>,
}

/// Of several that apply, the last counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sweep {
    /// There may be more to do at once.
    More,
    Done,
    /// A deadline has passed, but after the watch's end: the connection might have been dead by
    /// then. The game will end once the front end has shown that it is not.
    NeedsContact,
}

impl Service {
    /// Applies a turn timeout that is shorter than the one under which games were stored.
    pub async fn adopt_timeout(&self) -> Result<()> {
        let Some(turn) = self.clock.turn_timeout else { return Ok(()) };
        let now = Timestamp::now();
        self.store.look_sooner(now + turn, now + turn / 2).await
    }

    /// Handles one batch of the games that are due at `now`.
    pub async fn sweep(
        &self,
        watch: &Watch,
        now: Timestamp,
        outbox: &mpsc::Sender<Notice>,
    ) -> Result<Sweep> {
        self.sweep_around(&Delays::default(), watch, now, outbox).await
    }

    /// Like [`Self::sweep`], with no time counted that `delays` took.
    pub async fn sweep_around(
        &self,
        delays: &Delays,
        watch: &Watch,
        now: Timestamp,
        outbox: &mpsc::Sender<Notice>,
    ) -> Result<Sweep> {
        let since = watch.since.max(Timestamp(self.last_store_fault.load(Ordering::Relaxed)));
        let alarms = self.store.alarms(&watch.shard, now, BATCH).await?;
        let more = alarms.len() >= BATCH as usize || self.erase_departed(watch, now).await?;
        let mut sweep = if more { Sweep::More } else { Sweep::Done };
        for alarm in alarms {
            let channel = &alarm.game.place.channel;
            if delays.ongoing.contains(channel) {
                self.store.postpone(&alarm, now + HELD_FOR, alarm.reminded).await?;
                continue;
            }
            let since = delays.ended.get(channel).map_or(since, |&ended| ended.max(since));
            let Some(due) = self.clock.next(&alarm.game, alarm.reminded, since) else { continue };
            // Nothing is claimed until there is room to tell of it.
            let slot = outbox.reserve().await?;
            let notice = match due {
                _ if due.at() > now => {
                    self.store
                        .postpone(
                            &alarm,
                            self.clock.next_look(&alarm.game, due, now),
                            alarm.reminded,
                        )
                        .await?;
                    None
                }
                Due::Reminder { deadline, .. } => self.remind(alarm, deadline, now).await?,
                Due::End { .. } if self.moving.contains(&alarm.game.id) => {
                    sweep = sweep.max(Sweep::Done);
                    None
                }
                Due::End { at } if at <= watch.until => self.expire(&alarm.game, now).await?,
                Due::End { .. } => {
                    sweep = Sweep::NeedsContact;
                    None
                }
            };
            if let Some(notice) = notice {
                slot.send(notice);
            }
        }
        Ok(sweep)
    }

    async fn remind(
        &self,
        alarm: Alarm,
        deadline: Timestamp,
        now: Timestamp,
    ) -> Result<Option<Notice>> {
        let deadline = deadline.max(now + LEAST_NOTICE);
        let claimed = self.store.postpone(&alarm, deadline, true).await?;
        let player = alarm.game.seat_to_move().and_then(Seat::person).filter(|_| claimed);
        Ok(player.map(|player| {
            Notice::about(&alarm.game, view::reminder(player, deadline.since(now)), Some(player))
        }))
    }

    async fn expire(&self, game: &Game, now: Timestamp) -> Result<Option<Notice>> {
        let expired = game.expired(now);
        if game.phase == Phase::Playing {
            return match self.conclude(game, expired).await {
                Ok(concluded) => Ok(Some(Notice::Refresh(concluded.into()))),
                Err(Stop::Fault(error)) => Err(error),
                Err(Stop::Raced | Stop::Refused(_)) => Ok(None),
            };
        }
        // A challenge that led to no game is not worth keeping.
        let claimed = self.store.save(&[Change::Delete(game)], self.clock).await? == Saved::Yes;
        Ok((claimed && expired.phase != game.phase).then(|| Notice::Refresh(expired.into())))
    }
}

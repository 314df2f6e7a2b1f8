//! The loop that hears from the homeserver. It hands each room to a reader, and waits for none.

use std::sync::Arc;
use std::time::{Duration, Instant};

use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::api::client::filter::{
    Filter, FilterDefinition, LazyLoadOptions, RoomEventFilter,
};
use matrix_sdk::sync::{SyncResponse, Timeline};
use tokio::time::sleep;

use super::event::{Event, Kind};
use super::failure::Failure;
use super::ledger::{News, PAGE};
use super::session::Session;
use crate::game::Timestamp;
use crate::retry::Backoff;
use crate::sync::lock;

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// Without commands, the ledger is saved this often, so that a restart has little talk to reread.
const SAVE_EVERY: Duration = Duration::from_mins(1);

/// What the bot reads, and what encryption needs. The SDK stores any state that it is sent.
const EVENT_TYPES: [&str; 9] = [
    "m.room.create",
    "m.room.encrypted",
    "m.room.encryption",
    "m.room.history_visibility",
    "m.room.member",
    "m.room.message",
    "m.room.power_levels",
    "m.room.redaction",
    "m.room.tombstone",
];

impl Session {
    pub async fn sync_until_logged_out(self: &Arc<Self>) {
        let (mut backoff, mut is_failing) = (Backoff::new(FIRST_RETRY), false);
        let (mut is_first, mut saved) = (true, None::<Instant>);
        // After a crash, or a fault of its own, the SDK may be past events that the bot never saw.
        let mut may_have_missed = true;
        loop {
            let (asked, wait) = (Timestamp::now(), self.contact.next_poll());
            let settings = SyncSettings::new().filter(filter().into()).timeout(wait);
            let response = match Box::pin(self.client.sync_once(settings)).await {
                Ok(response) => response,
                Err(error) => {
                    let failure = Failure::from(error);
                    self.contact.lost();
                    may_have_missed |= matches!(failure, Failure::Local(_));
                    if !std::mem::replace(&mut is_failing, true) {
                        tracing::warn!("Matrix is not connected: {failure}");
                    }
                    match failure {
                        Failure::LoggedOut { .. } => return,
                        Failure::Limited(wait) => sleep(wait).await,
                        _ => sleep(backoff.next_wait()).await,
                    }
                    continue;
                }
            };
            self.hand_out(&response, may_have_missed);
            if saved.is_none_or(|at| at.elapsed() > SAVE_EVERY) && self.save_ledger().await {
                saved = Some(Instant::now());
            }
            self.contact.heard(asked, Timestamp::now());
            self.review_rooms(may_have_missed || !response.rooms.left.is_empty()).await;
            if is_first {
                self.report_presence().await;
            }
            if is_failing && !is_first {
                self.service.metrics.matrix.reconnects.inc();
            }
            if is_failing || is_first {
                tracing::info!("Matrix is connected as {}", self.me);
            }
            (is_first, is_failing, may_have_missed) = (false, false, false);
            backoff.reset();
        }
    }

    fn hand_out(self: &Arc<Self>, response: &SyncResponse, reread_all: bool) {
        let rooms: Vec<(OwnedRoomId, News)> = if reread_all {
            let joined = self.client.joined_rooms();
            joined.iter().map(|room| (room.room_id().into(), News::Gap)).collect()
        } else {
            let joined = response.rooms.joined.iter();
            joined.map(|(room, update)| (room.clone(), self.news(&update.timeline))).collect()
        };
        let work = lock(&self.ledger).note(&response.next_batch, rooms);
        for (room, stretch) in work {
            self.spawn(Arc::clone(self).read_room(room, stretch));
        }
    }

    fn news(&self, timeline: &Timeline) -> News {
        let events: Vec<Event> =
            timeline.events.iter().filter_map(|event| Event::of(event, &self.me)).collect();
        // A room that was just joined comes with events from before the previous sync.
        let is_new = events.iter().any(|event| matches!(event.kind, Kind::Arrival));
        if timeline.limited || is_new { News::Gap } else { News::All(events) }
    }
}

pub fn timeline_filter() -> RoomEventFilter {
    let mut filter = RoomEventFilter::default();
    filter.types = Some(EVENT_TYPES.map(String::from).into());
    filter
}

fn filter() -> FilterDefinition {
    let mut filter = FilterDefinition::default();
    (filter.presence, filter.account_data) = (Filter::ignore_all(), Filter::ignore_all());
    let room = &mut filter.room;
    room.ephemeral = RoomEventFilter::ignore_all();
    room.account_data = RoomEventFilter::ignore_all();
    (room.state, room.timeline) = (timeline_filter(), timeline_filter());
    room.state.lazy_load_options = LazyLoadOptions::Enabled { include_redundant_members: false };
    room.timeline.limit = Some(PAGE.into());
    filter
}

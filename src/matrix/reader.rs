//! Works through one room's events, one at a time and in order.

use std::sync::Arc;
use std::time::{Duration, Instant};

use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::events::room::member::MembershipChange;
use matrix_sdk::{Room, RoomState};
use tokio::time::sleep;

use super::event::{Event, Kind};
use super::ledger::{News, PAGE, Stretch};
use super::session::Session;
use super::sync::timeline_filter;
use crate::game::Timestamp;
use crate::metrics::Fault;
use crate::sync::lock;

/// Events being handled, or pages being fetched, at once. Rooms take turns, one at a time.
pub const MAX_READING: usize = 32;
/// Keys travel apart from their messages, and may come a little later.
const KEY_PATIENCE: Duration = Duration::from_secs(8);
const KEY_RETRY: Duration = Duration::from_millis(250);

impl Session {
    pub async fn read_room(self: Arc<Self>, id: OwnedRoomId, first: Stretch) {
        let (began, mut next) = (Timestamp::now(), Some(first));
        while let Some(stretch) = next {
            let end = stretch.to.clone();
            if let Some(room) = self.client.get_room(&id) {
                self.contain("reading a room", self.read_stretch(&room, stretch)).await;
            }
            if self.closing.is_cancelled() {
                return;
            }
            next = lock(&self.ledger).next_stretch(&id, end);
        }
        if self.client.get_room(&id).is_some_and(|room| room.state() == RoomState::Joined) {
            self.contact.caught_up(&id, began, Timestamp::now());
        }
    }

    async fn read_stretch(&self, room: &Room, stretch: Stretch) {
        let Stretch { mut from, to, news, heard } = stretch;
        if let News::All(events) = news {
            return self.take_each(room, events, heard).await;
        }
        while from != to && !self.closing.is_cancelled() {
            let turn = self.reading.acquire().await;
            let fetch = || {
                let mut options = MessagesOptions::forward().from(from.as_str());
                (options.to, options.limit) = (Some(to.clone()), PAGE.into());
                options.filter = timeline_filter();
                room.messages(options)
            };
            let page = match self.persist(fetch).await {
                Ok(page) => page,
                Err(failure) => {
                    self.service.metrics.failed(Fault::Dropped);
                    return tracing::warn!("Skipping part of {}: {failure}", room.room_id());
                }
            };
            let events = page.chunk.into_iter().filter_map(|event| Event::of(&event, &self.me));
            let events = events.collect();
            drop(turn);
            self.take_each(room, events, heard).await;
            match page.end {
                Some(end) if end != from && !self.closing.is_cancelled() => from = end,
                _ => return,
            }
            lock(&self.ledger).advance(room.room_id(), &from);
        }
    }

    async fn take_each(&self, room: &Room, events: Vec<Event>, heard: Instant) {
        let keys_due = Instant::now() + KEY_PATIENCE;
        for event in events {
            if self.closing.is_cancelled() || room.state() != RoomState::Joined {
                return;
            }
            let id = event.id.clone();
            if lock(&self.ledger).is_done(room.room_id(), &id) || precedes_join(room, &event).await
            {
                continue;
            }
            let _turn = self.reading.acquire().await;
            self.contain("handling a Matrix event", self.take(room, event, heard, keys_due)).await;
            // A crash before this repeats one event. Its game knows it by its id, and the homeserver
            // knows its answer by the transaction id.
            lock(&self.ledger).mark_done(room.room_id(), id);
            self.save_ledger().await;
        }
    }

    async fn take(&self, room: &Room, event: Event, heard: Instant, keys_due: Instant) {
        let Some(event) = self.unseal(room, event, keys_due).await else { return };
        match &event.kind {
            Kind::Command(line) => self.answer(room, &event, line, heard).await,
            Kind::BareMove(line) if self.is_meant_as_move(room, &event).await => {
                self.answer(room, &event, line, heard).await;
            }
            Kind::BareMove(_) => {}
            Kind::Sealed { key, .. } => self.own_up(room, &event, key).await,
            Kind::Arrival => self.arrive(room, &event).await,
            Kind::Departure => drop(self.leave_if_alone(room).await),
            Kind::Upgrade => self.follow_upgrade(room, &event).await,
        }
    }

    /// The event as it is once decrypted, or still sealed if no key comes in time.
    async fn unseal(&self, room: &Room, event: Event, keys_due: Instant) -> Option<Event> {
        let Kind::Sealed { raw, key } = &event.kind else { return Some(event) };
        loop {
            if let Ok(opened) = room.decrypt_event(raw.cast_ref_unchecked(), None).await
                && !opened.kind.is_utd()
            {
                return Event::of(&opened, &self.me);
            }
            if Instant::now() > keys_due || self.manners.has_given_up_on(key) {
                return Some(event);
            }
            sleep(KEY_RETRY).await;
        }
    }
}

/// Clocks of different homeservers disagree, so they count only where the homeserver does not say.
async fn precedes_join(room: &Room, event: &Event) -> bool {
    if let Some(was_joined) = event.bot_was_joined {
        return !was_joined;
    }
    let Ok(Some(me)) = room.get_member_no_sync(room.own_user_id()).await else { return false };
    me.event().as_sync().and_then(|event| event.as_original()).is_some_and(|join| {
        !matches!(join.membership_change(), MembershipChange::ProfileChanged { .. })
            && event.sent_at < join.origin_server_ts.get().into()
    })
}

//! The readers, each of which works through one room's events, one at a time and in order.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::events::room::member::MembershipChange;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use matrix_sdk::{Room, RoomState};
use tokio::sync::Semaphore;
use tracing::Instrument;

use super::decryption::MAX_KEY_WAIT;
use super::dispatch::Dispatcher;
use super::event::{Event, Kind};
use super::filter;
use super::ledger::{PAGE_SIZE, Segment, Update};
use super::stored_ledger::StoredLedger;
use crate::frontend::matrix::connection::{CallError, Connection};
use crate::frontend::matrix::tasks::Tasks;
use crate::model::Platform;
use crate::service::Service;
use crate::service::metrics::Fault;
use crate::util::panic::catch_panic;

/// This many events are handled, or pages fetched, at once. Rooms take turns, one at a time.
const MAX_READING: usize = 32;

/// Runs a task for each room that has events waiting.
pub struct Readers {
    connection: Rc<Connection>,
    service: Arc<Service>,
    ledger: Rc<StoredLedger>,
    dispatcher: Dispatcher,
    tasks: Tasks,
    turns: Semaphore,
}

/// A page is a part of a room's history.
struct Page {
    events: Vec<Event>,
    /// The length also counts the events that do not concern the bot.
    length: usize,
    /// The next page begins at this token, if there is one.
    end: Option<String>,
}

impl Readers {
    pub fn new(
        connection: Rc<Connection>,
        service: Arc<Service>,
        ledger: Rc<StoredLedger>,
        dispatcher: Dispatcher,
        tasks: Tasks,
    ) -> Self {
        Self { connection, service, ledger, dispatcher, tasks, turns: Semaphore::new(MAX_READING) }
    }

    /// Starts the reader of `room`, which runs until the room has caught up.
    pub fn start(self: &Rc<Self>, room: OwnedRoomId, first: Segment) {
        // The span has the level of errors, so that any filter that lets a fault through keeps it.
        let span = tracing::error_span!("reader", platform = Platform::Matrix.to_string(), %room);
        let this = Rc::clone(self);
        self.tasks.spawn(async move { this.read_room(&room, first).await }.instrument(span));
    }

    async fn read_room(&self, id: &RoomId, first: Segment) {
        let client = self.connection.client();
        let mut next = Some(first);
        while let Some(segment) = next {
            let mut end = segment.to.clone();
            if let Some(room) = client.get_room(id) {
                let read = async { end = self.read_segment(&room, segment).await };
                self.report_panic("reading a room", read).await;
            }
            if self.tasks.is_closing() {
                return;
            }
            next = self.ledger.update(|ledger| ledger.next_segment(id, end));
        }
    }

    /// Handles a segment, and returns the token at which the next one must begin. It skips any
    /// history that cannot be read.
    async fn read_segment(&self, room: &Room, segment: Segment) -> String {
        let Segment { from, to, update, received } = segment;
        match update {
            Update::Complete(events) => self.handle_events(room, events, received).await,
            Update::Gap => match self.read_history(room, from, &to, received).await {
                Ok(reached) => return reached,
                Err(error) => {
                    self.service.metrics.failed(Fault::Dropped);
                    tracing::warn!("Skipping part of {}: {error}", room.room_id());
                }
            },
        }
        to
    }

    /// Handles the events between two tokens a page at a time, and then the one after them.
    ///
    /// Homeservers of the Conduit family leave out an event that is exactly at `to`, though the sync
    /// has covered it. On others the extra event belongs to a later sync, and the ledger sees to it
    /// that it is handled only once. The same family pages on past `to` if no event is exactly
    /// there, so this returns the token of the last page, which may lie far beyond `to`.
    async fn read_history(
        &self,
        room: &Room,
        mut from: String,
        to: &str,
        received: Instant,
    ) -> Result<String, CallError> {
        while from != to {
            let page = self.fetch_page(room, &from, Some(to), PAGE_SIZE.into()).await?;
            self.handle_events(room, page.events, received).await;
            if self.must_stop(room) {
                break;
            }
            let Some(end) = page.end.filter(|end| *end != from) else {
                let longer = self.fetch_page(room, &from, None, page.length + 1).await?;
                self.handle_events(room, longer.events, received).await;
                break;
            };
            from = end;
            self.ledger.update(|ledger| ledger.advance(room.room_id(), &from));
        }
        Ok(from)
    }

    async fn fetch_page(
        &self,
        room: &Room,
        from: &str,
        to: Option<&str>,
        limit: usize,
    ) -> Result<Page, CallError> {
        let _turn = self.turns.acquire().await;
        let fetch = || {
            let mut options = MessagesOptions::forward().from(from);
            options.to = to.map(String::from);
            options.limit = limit.try_into().unwrap_or(PAGE_SIZE.into());
            options.filter = filter::room_events();
            room.messages(options)
        };
        let messages = self.connection.retry(fetch).await?;
        let me = self.connection.user_id();
        let events = messages.chunk.iter().filter_map(|event| Event::parse(event, me)).collect();
        Ok(Page { events, length: messages.chunk.len(), end: messages.end })
    }

    /// Handles each event that is not yet done, and saves the ledger after it.
    async fn handle_events(&self, room: &Room, events: Vec<Event>, received: Instant) {
        let keys_due = Instant::now() + MAX_KEY_WAIT;
        for event in events {
            if self.must_stop(room) {
                return;
            }
            let id = event.id.clone();
            let is_done = self.ledger.read(|ledger| ledger.is_done(room.room_id(), &id));
            if is_done || precedes_join(room, &event).await {
                continue;
            }
            // These act on the room's state, which lags if the history has run ahead of the syncs.
            // So they are never done, and act again when a sync brings them.
            let is_repeatable = matches!(event.kind, Kind::MemberLeft | Kind::RoomUpgraded);
            let _turn = self.turns.acquire().await;
            let handling = self.dispatcher.dispatch(room, event, received, keys_due);
            self.report_panic("handling a Matrix event", handling).await;
            if is_repeatable {
                continue;
            }
            // A crash before this repeats one event. Its game knows it by its id, and the
            // homeserver knows its answer by the transaction id.
            self.ledger.update(|ledger| ledger.mark_done(room.room_id(), id));
            self.ledger.save().await;
        }
    }

    fn must_stop(&self, room: &Room) -> bool {
        self.tasks.is_closing() || room.state() != RoomState::Joined
    }

    /// Runs `work`, and reports a panic in it, which goes no further.
    async fn report_panic(&self, what: &str, work: impl Future<Output = ()>) {
        if let Err(panic) = catch_panic(what, Box::pin(work)).await {
            self.service.report(panic);
        }
    }
}

/// Returns whether `event` was sent before the bot joined. Clocks of different homeservers
/// disagree, so they count only where the homeserver does not say.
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

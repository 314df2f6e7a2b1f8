//! The loop that hears from the homeserver.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::sync::{SyncResponse, Timeline};
use tokio::time::sleep;

use super::event::{Event, Kind};
use super::filter;
use super::ledger::Update;
use super::reader::Readers;
use super::stored_ledger::StoredLedger;
use crate::frontend::matrix::MatrixMetrics;
use crate::frontend::matrix::connection::{CallError, Connection, Health};
use crate::frontend::matrix::rooms::Membership;
use crate::model::Timestamp;
use crate::util::retry::backoff;

const FIRST_RETRY: Duration = Duration::from_millis(500);
/// Without commands, the ledger is saved this often, so that a restart has little talk to reread.
const SAVE_EVERY: Duration = Duration::from_mins(1);

/// The sync loop hands each room with new events to a reader, and waits for none of them.
pub struct SyncLoop {
    connection: Rc<Connection>,
    health: Arc<Health>,
    metrics: MatrixMetrics,
    ledger: Rc<StoredLedger>,
    readers: Rc<Readers>,
    membership: Rc<Membership>,
}

/// What the loop carries from one sync to the next.
struct State {
    backoff: backon::ExponentialBackoff,
    has_connected: bool,
    is_failing: bool,
    /// After a crash, or a fault of its own, the SDK may be past events that the bot never saw.
    may_have_missed: bool,
    last_saved: Option<Instant>,
}

impl SyncLoop {
    pub fn new(
        connection: Rc<Connection>,
        health: Arc<Health>,
        metrics: MatrixMetrics,
        ledger: Rc<StoredLedger>,
        readers: Rc<Readers>,
        membership: Rc<Membership>,
    ) -> Self {
        Self { connection, health, metrics, ledger, readers, membership }
    }

    pub async fn run_until_logged_out(&self) {
        let mut state = State {
            backoff: backoff(FIRST_RETRY),
            has_connected: false,
            is_failing: false,
            may_have_missed: true,
            last_saved: None,
        };
        loop {
            let asked = Timestamp::now();
            match self.sync_once(!state.has_connected).await {
                Ok(response) => self.on_success(&mut state, asked, &response).await,
                Err(error) => {
                    self.on_error(&mut state, &error);
                    match error {
                        CallError::LoggedOut { .. } => return,
                        CallError::RateLimited(wait) => sleep(wait).await,
                        _ => sleep(state.backoff.next().unwrap_or_default()).await,
                    }
                }
            }
        }
    }

    async fn sync_once(&self, is_first: bool) -> Result<SyncResponse, CallError> {
        // A sync sends join rules only as they change, so the full state is asked for if the folder lacks any.
        let lacks_state = is_first
            && self
                .connection
                .client()
                .joined_rooms()
                .iter()
                .any(|room| room.join_rule().is_none());
        let timeout = self.health.next_poll_timeout();
        let settings = SyncSettings::new()
            .filter(filter::sync().into())
            .timeout(timeout)
            .full_state(lacks_state);
        Ok(Box::pin(self.connection.client().sync_once(settings)).await?)
    }

    fn on_error(&self, state: &mut State, error: &CallError) {
        self.health.record_disconnection();
        if matches!(error, CallError::Sdk(_)) {
            state.may_have_missed = true;
        }
        if !state.is_failing {
            tracing::warn!("Matrix is not connected: {error}");
        }
        state.is_failing = true;
    }

    async fn on_success(&self, state: &mut State, asked: Timestamp, response: &SyncResponse) {
        self.start_readers(response, state.may_have_missed);
        if state.last_saved.is_none_or(|at| at.elapsed() > SAVE_EVERY) {
            let is_saved = self.ledger.save().await;
            if is_saved {
                state.last_saved = Some(Instant::now());
            }
        }
        self.health.record_sync(asked, Timestamp::now());
        let may_have_left = state.may_have_missed || !response.rooms.left.is_empty();
        self.membership.refresh(may_have_left).await;
        if !state.has_connected {
            self.membership.report_joined_rooms().await;
        } else if state.is_failing {
            self.metrics.reconnected();
        }
        if state.is_failing || !state.has_connected {
            tracing::info!("Matrix is connected as {}", self.connection.user_id());
        }
        state.has_connected = true;
        state.is_failing = false;
        state.may_have_missed = false;
        state.backoff = backoff(FIRST_RETRY);
    }

    /// Records the sync in the ledger, and starts a reader for each room that needs one.
    fn start_readers(&self, response: &SyncResponse, reread_all: bool) {
        let updates: Vec<(OwnedRoomId, Update)> = if reread_all {
            let joined = self.connection.client().joined_rooms();
            joined.iter().map(|room| (room.room_id().into(), Update::Gap)).collect()
        } else {
            let joined = response.rooms.joined.iter();
            joined.map(|(id, room)| (id.clone(), self.update_of(&room.timeline))).collect()
        };
        let work = self.ledger.update(|ledger| ledger.record_sync(&response.next_batch, updates));
        for (room, segment) in work {
            self.readers.start(room, segment);
        }
    }

    fn update_of(&self, timeline: &Timeline) -> Update {
        let me = self.connection.user_id();
        let events: Vec<Event> =
            timeline.events.iter().filter_map(|event| Event::parse(event, me)).collect();
        // A room that was just joined comes with events from before the previous sync.
        let is_new = events.iter().any(|event| matches!(event.kind, Kind::BotJoined));
        if timeline.limited || is_new { Update::Gap } else { Update::Complete(events) }
    }
}

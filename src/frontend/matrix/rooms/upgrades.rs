//! Room upgrades, in which the bot follows a room to the one that replaces it.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use matrix_sdk::ruma::{OwnedRoomId, RoomId, ServerName};
use matrix_sdk::{Client, Room, RoomState};
use tokio::time::{sleep, timeout};

use super::capacity::{is_full, leave};
use crate::frontend::matrix::connection::Connection;
use crate::frontend::matrix::names::place;
use crate::service::Service;
use crate::util::retry::{Attempts, retry};

/// The games of an upgraded room stay there this long for the commands that are still waiting.
const MAX_BACKLOG_WAIT: Duration = Duration::from_mins(2);
const BACKLOG_POLL: Duration = Duration::from_millis(100);
/// These attempts span about four minutes.
const MOVE_ATTEMPTS: u32 = 10;
const FIRST_MOVE_RETRY: Duration = Duration::from_secs(1);

/// Joins the successor of an upgraded room, and moves the room's games there.
pub struct Upgrades {
    connection: Rc<Connection>,
    service: Arc<Service>,
    /// This function says whether a room has events waiting.
    has_backlog: Box<dyn Fn(&RoomId) -> bool>,
    /// The bot is joining these rooms on the word of a tombstone alone.
    following: RefCell<HashSet<OwnedRoomId>>,
}

impl Upgrades {
    pub fn new(
        connection: Rc<Connection>,
        service: Arc<Service>,
        has_backlog: impl Fn(&RoomId) -> bool + 'static,
    ) -> Self {
        let has_backlog = Box::new(has_backlog);
        Self { connection, service, has_backlog, following: RefCell::default() }
    }

    /// Joins the successor of `room` through the server `via`. A private room's successor stays
    /// shut until somebody invites the bot to it.
    pub async fn follow(&self, room: &Room, via: &ServerName) {
        let Some(successor) = room.successor_room() else { return };
        let id = successor.room_id;
        let client = self.connection.client();
        let state = client.get_room(&id).map(|known| known.state());
        if matches!(state, Some(RoomState::Joined | RoomState::Invited)) {
            return;
        }
        if is_full(client) {
            tracing::warn!("Not following an upgrade to {id}: the bot is in too many rooms");
            return;
        }
        self.following.borrow_mut().insert(id.clone());
        let via = [via.to_owned()];
        let join = || client.join_room_by_id_or_alias((*id).into(), &via);
        if let Err(error) = self.connection.retry(join).await {
            self.stop_following(&id);
            tracing::info!("Waiting for an invitation to the upgraded room {id}: {error}");
        }
    }

    /// Forgets that the bot is following a tombstone to `room`, and returns whether it was.
    pub fn stop_following(&self, room: &RoomId) -> bool {
        self.following.borrow_mut().remove(room)
    }

    /// Moves all that the service keeps for `old` to `new`, and leaves `old`.
    pub async fn migrate(&self, old: &Room, new: &Room) {
        let _ = timeout(MAX_BACKLOG_WAIT, self.wait_for_backlog(old.room_id())).await;
        self.move_games(old.room_id(), new.room_id()).await;
        tracing::info!("Followed {} to {}", old.room_id(), new.room_id());
        leave(&self.connection, old).await;
    }

    async fn wait_for_backlog(&self, room: &RoomId) {
        while (self.has_backlog)(room) {
            sleep(BACKLOG_POLL).await;
        }
    }

    /// Tells the service of the move. This is the only chance, so it outwaits a short outage of the
    /// database.
    async fn move_games(&self, old: &RoomId, new: &RoomId) {
        let attempt = async || {
            let moved = self.service.replace_room(&place(old), &place(new)).await;
            moved.map_err(|error| self.service.report(error))
        };
        let policy = |(): &(), attempts: Attempts| {
            (attempts.failed < MOVE_ATTEMPTS).then_some(attempts.backoff)
        };
        // Every attempt has reported its own error.
        let _ = retry(FIRST_MOVE_RETRY, attempt, policy).await;
    }
}

/// Returns the room that `room` replaces. Each of the two must name the other, or anybody could
/// claim another room's games.
pub fn predecessor_of(client: &Client, room: &Room) -> Option<Room> {
    let old = client.get_room(&room.predecessor_room()?.room_id)?;
    (old.successor_room()?.room_id == room.room_id()).then_some(old)
}

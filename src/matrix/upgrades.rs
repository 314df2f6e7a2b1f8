//! Follows a room to the one that replaces it.

use std::time::Duration;

use matrix_sdk::{Room, RoomState};
use tokio::time::{sleep, timeout};

use super::event::Event;
use super::place::place;
use super::session::Session;
use crate::game::Timestamp;
use crate::retry::Backoff;
use crate::sync::lock;

/// How long the games of an upgraded room stay there for the commands that are still waiting.
const HANDOVER_PATIENCE: Duration = Duration::from_mins(2);
const HANDOVER_RETRY: Duration = Duration::from_millis(100);
/// These span about four minutes.
const MOVE_ATTEMPTS: u32 = 10;
const FIRST_MOVE_RETRY: Duration = Duration::from_secs(1);

impl Session {
    /// A private room's successor stays shut until somebody invites the bot to it.
    pub async fn follow_upgrade(&self, room: &Room, tombstone: &Event) {
        let Some(successor) = room.successor_room() else { return };
        let (id, via) = (successor.room_id, [tombstone.sender.server_name().to_owned()]);
        let state = self.client.get_room(&id).map(|known| known.state());
        if matches!(state, Some(RoomState::Joined | RoomState::Invited)) {
            return;
        } else if self.is_full() {
            return tracing::warn!(
                "Not following an upgrade to {id}: the bot is in too many rooms"
            );
        }
        lock(&self.following).insert(id.clone());
        let join = || self.client.join_room_by_id_or_alias((*id).into(), &via);
        if let Err(failure) = self.persist(join).await {
            lock(&self.following).remove(&id);
            tracing::info!("Waiting for an invitation to the upgraded room {id}: {failure}");
        }
    }

    /// Each of the two rooms must name the other, or anybody could claim another room's games.
    pub fn predecessor_of(&self, room: &Room) -> Option<Room> {
        let old = self.client.get_room(&room.predecessor_room()?.room_id)?;
        (old.successor_room()?.room_id == room.room_id()).then_some(old)
    }

    pub async fn take_over(&self, old: &Room, new: &Room) {
        let caught_up = async {
            while lock(&self.ledger).waiting_rooms().any(|waiting| waiting == old.room_id()) {
                sleep(HANDOVER_RETRY).await;
            }
        };
        let _ = timeout(HANDOVER_PATIENCE, caught_up).await;
        // Time spent waiting for an invitation must cost nobody their turn.
        self.contact.restart_clocks(new.room_id(), Timestamp::now());
        let (from, to) = (place(old.room_id()), place(new.room_id()));
        // This is the only chance, so it outwaits a short outage of the database.
        let mut backoff = Backoff::new(FIRST_MOVE_RETRY);
        for _ in 0..MOVE_ATTEMPTS {
            if self.check(self.service.moved(&from, &to).await) {
                break;
            }
            sleep(backoff.next_wait()).await;
        }
        tracing::info!("Followed {} to {}", old.room_id(), new.room_id());
        self.leave(old).await;
    }
}

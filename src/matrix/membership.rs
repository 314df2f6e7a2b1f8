//! Joining rooms, and leaving them.

use std::sync::Arc;
use std::time::Duration;

use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::{Room, RoomMemberships, RoomState};
use tokio::time::sleep;

use super::event::Event;
use super::failure::Failure;
use super::message::Envelope;
use super::place::{all_rooms, place};
use super::session::Session;
use crate::game::Timestamp;
use crate::retry::Backoff;
use crate::sync::lock;
use crate::view::Phrase;

const MAX_ROOMS: usize = 2000;
/// Further invitations wait for a later sync.
const MAX_JOINING: usize = 16;
/// An invitation can arrive before the inviter's homeserver will honour it. These span two minutes.
const ATTEMPTS: u32 = 8;
const FIRST_RETRY: Duration = Duration::from_secs(1);

impl Session {
    /// Goes by the SDK's state and not by events, so that a crash loses no invitation and no kick.
    pub async fn review_rooms(self: &Arc<Self>, may_have_left: bool) {
        let mut joined = 0;
        for room in self.client.rooms() {
            match room.state() {
                RoomState::Joined => {
                    joined += 1;
                    if room.is_tombstoned() {
                        self.contact.awaits_upgrade(room.room_id(), Timestamp::now());
                    }
                }
                RoomState::Invited => self.consider_invitation(room),
                RoomState::Left | RoomState::Banned if may_have_left => self.forget(&room).await,
                _ => {}
            }
        }
        self.service.metrics.matrix.rooms.set(joined);
    }

    /// Makes up for whatever the service was not told while the bot was away.
    pub async fn report_presence(&self) {
        let rooms =
            self.client.joined_rooms().iter().map(|room| room.room_id().to_string()).collect();
        self.check(self.service.present_in(&all_rooms(), &rooms).await);
    }

    /// Whether the service managed it.
    pub fn check(&self, result: anyhow::Result<()>) -> bool {
        result.inspect_err(|error| self.service.report(error)).is_ok()
    }

    fn consider_invitation(self: &Arc<Self>, room: Room) {
        let mut joining = lock(&self.joining);
        if joining.len() < MAX_JOINING && joining.insert(room.room_id().into()) {
            let session = Arc::clone(self);
            self.spawn(async move {
                session.closing.run_until_cancelled(session.answer_invitation(&room)).await;
                lock(&session.joining).remove(room.room_id());
            });
        }
    }

    async fn answer_invitation(&self, room: &Room) {
        let id = room.room_id();
        if !self.is_welcome_in(room).await {
            tracing::info!(
                "Declining an invitation to {id}: the inviter is not in MATRIX_INVITERS"
            );
        } else if self.is_full() {
            tracing::warn!("Declining an invitation to {id}: the bot is in {MAX_ROOMS} rooms");
        } else if let Err(failure) = self.join(room).await {
            tracing::warn!("Declining an invitation to {id}: {failure}");
        }
        // An invitation that is left open could not be sent again.
        if room.state() == RoomState::Invited {
            self.leave(room).await;
        }
    }

    pub fn is_full(&self) -> bool {
        self.client.joined_rooms().len() >= MAX_ROOMS
    }

    async fn is_welcome_in(&self, room: &Room) -> bool {
        let Some(inviters) = &self.settings.inviters else { return true };
        self.predecessor_of(room).is_some()
            || room.invite_details().await.is_ok_and(|invite| inviters.include(&invite.inviter_id))
    }

    async fn join(&self, room: &Room) -> Result<(), Failure> {
        let mut backoff = Backoff::new(FIRST_RETRY);
        for _ in 1..ATTEMPTS {
            match self.persist(|| room.join()).await {
                Err(Failure::Refused { .. }) => sleep(backoff.next_wait()).await,
                settled => return settled.or_else(|failure| unless_settled(room, failure)),
            }
            if room.state() != RoomState::Invited {
                return Ok(());
            }
        }
        self.persist(|| room.join()).await
    }

    pub async fn arrive(&self, room: &Room, join: &Event) {
        self.check(self.service.added_to(&place(room.room_id())).await);
        let was_followed = lock(&self.following).remove(room.room_id());
        if let Some(old) = self.predecessor_of(room) {
            return self.take_over(&old, room).await;
        } else if was_followed {
            tracing::info!("Leaving {}, which replaces no room of the bot's", room.room_id());
            return self.leave(room).await;
        } else if self.leave_if_alone(room).await {
            return;
        }
        tracing::info!("Joined {}", room.room_id());
        let greeting = Phrase::new("matrix-greeting")
            .commands(&["start", "challenge", "help"])
            .command("move", "move 1 1");
        self.post(room, self.localise(room, greeting).await, Envelope::answering(join)).await;
    }

    /// Whether the bot was alone.
    pub async fn leave_if_alone(&self, room: &Room) -> bool {
        // The count is only a summary, so the list has the last word.
        let is_alone = room.joined_members_count() <= 1
            && (self.persist(|| room.members(RoomMemberships::JOIN)).await)
                .is_ok_and(|members| members.iter().all(|member| member.user_id() == self.me));
        if is_alone {
            self.leave(room).await;
        }
        is_alone
    }

    pub async fn leave(&self, room: &Room) {
        // The SDK's own `leave` also leaves whichever room this one claims to have replaced.
        let request = leave_room::v3::Request::new(room.room_id().into());
        if let Err(failure) = self.persist(|| self.client.send(request.clone())).await {
            tracing::warn!("Cannot leave {}: {failure}", room.room_id());
        }
    }

    /// Also drops the room's members from the SDK's store. If it fails, the next start tries again.
    async fn forget(&self, room: &Room) {
        self.contact.forget(room.room_id());
        lock(&self.following).remove(room.room_id());
        self.check(self.service.removed_from(&place(room.room_id())).await);
        match room.forget().await.map_err(Failure::from) {
            Ok(()) => tracing::info!("No longer in {}", room.room_id()),
            Err(failure) => tracing::debug!("Cannot forget {}: {failure}", room.room_id()),
        }
    }
}

/// An invitation that was taken back, or taken up by other means, is no failure.
fn unless_settled(room: &Room, failure: Failure) -> Result<(), Failure> {
    if room.state() == RoomState::Invited { Err(failure) } else { Ok(()) }
}

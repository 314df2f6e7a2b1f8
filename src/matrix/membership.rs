//! Joining rooms, following their upgrades, and leaving them.

use std::sync::Arc;
use std::time::Duration;

use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::{Room, RoomMemberships, RoomState};
use tokio::time::{sleep, timeout};

use super::event::Event;
use super::failure::Failure;
use super::lock;
use super::message::Envelope;
use super::place::{place, shard};
use super::session::Session;
use crate::backoff::Backoff;
use crate::game::Timestamp;
use crate::view::Phrase;

const MAX_ROOMS: usize = 2000;
/// Further invitations wait for a later sync.
const MAX_JOINING: usize = 16;
/// An invitation can arrive before the inviter's homeserver will honour it. These span two minutes.
const ATTEMPTS: u32 = 8;
const FIRST_RETRY: Duration = Duration::from_secs(1);
/// How long the games of an upgraded room stay there for the commands that are still waiting.
const HANDOVER_PATIENCE: Duration = Duration::from_mins(2);
const HANDOVER_RETRY: Duration = Duration::from_millis(100);

impl Session {
    /// Goes by the SDK's state and not by events, so that a crash loses no invitation and no kick.
    pub async fn review_rooms(self: &Arc<Self>, may_have_left: bool) {
        let mut joined = 0;
        for room in self.client.rooms() {
            match room.state() {
                RoomState::Joined => joined += 1,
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
        self.check(self.service.present_in(&shard(0, 1), &rooms).await);
    }

    /// Whether the service managed it.
    fn check(&self, result: anyhow::Result<()>) -> bool {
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
        } else if self.client.joined_rooms().len() >= MAX_ROOMS {
            tracing::warn!("Declining an invitation to {id}: the bot is in {MAX_ROOMS} rooms");
        } else if let Err(failure) = self.join(room).await {
            tracing::warn!("Declining an invitation to {id}: {failure}");
        }
        // An invitation that is left open could not be sent again.
        if room.state() == RoomState::Invited {
            self.leave(room).await;
        }
    }

    async fn is_welcome_in(&self, room: &Room) -> bool {
        let Some(inviters) = &self.settings.inviters else { return true };
        let is_upgrade = self.client.joined_rooms().iter().any(|old| is_replaced_by(old, room));
        is_upgrade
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
        if self.take_over_from_predecessor(room).await || self.leave_if_alone(room).await {
            return;
        }
        tracing::info!("Joined {}", room.room_id());
        let greeting = Phrase::new("matrix-greeting")
            .commands(&["start", "challenge", "help"])
            .command("move", "move 1 1");
        self.post(room, self.localise(room, greeting).await, Envelope::answering(join)).await;
    }

    /// A private room's successor stays shut until somebody invites the bot to it.
    pub async fn follow_upgrade(&self, room: &Room, tombstone: &Event) {
        let Some(successor) = room.successor_room() else { return };
        let (id, via) = (successor.room_id, [tombstone.sender.server_name().to_owned()]);
        let join = || self.client.join_room_by_id_or_alias((*id).into(), &via);
        if let Err(failure) = self.persist(join).await {
            tracing::info!("Waiting for an invitation to the upgraded room {id}: {failure}");
        }
    }

    /// Each of the two rooms must name the other, or anybody could claim another room's games.
    async fn take_over_from_predecessor(&self, room: &Room) -> bool {
        let old = room.predecessor_room().and_then(|old| self.client.get_room(&old.room_id));
        let Some(old) = old.filter(|old| is_replaced_by(old, room)) else { return false };
        let caught_up = async {
            while lock(&self.ledger).waiting_rooms().any(|waiting| waiting == old.room_id()) {
                sleep(HANDOVER_RETRY).await;
            }
        };
        let _ = timeout(HANDOVER_PATIENCE, caught_up).await;
        // Time spent waiting for an invitation must cost nobody their turn.
        self.contact.restart_clocks(room.room_id(), Timestamp::now());
        let (from, to) = (place(old.room_id()), place(room.room_id()));
        // This is the only chance, so it outwaits a short outage of the database.
        let mut backoff = Backoff::new(FIRST_RETRY);
        for _ in 0..ATTEMPTS {
            if self.check(self.service.moved(&from, &to).await) {
                break;
            }
            sleep(backoff.next_wait()).await;
        }
        tracing::info!("Followed {} to {}", old.room_id(), room.room_id());
        self.leave(&old).await;
        true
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

    async fn leave(&self, room: &Room) {
        // The SDK's own `leave` also leaves whichever room this one claims to have replaced.
        let request = leave_room::v3::Request::new(room.room_id().into());
        if let Err(failure) = self.persist(|| self.client.send(request.clone())).await {
            tracing::warn!("Cannot leave {}: {failure}", room.room_id());
        }
    }

    /// Also drops the room's members from the SDK's store. If it fails, the next start tries again.
    async fn forget(&self, room: &Room) {
        self.check(self.service.removed_from(&place(room.room_id())).await);
        match room.forget().await.map_err(Failure::from) {
            Ok(()) => tracing::info!("No longer in {}", room.room_id()),
            Err(failure) => tracing::debug!("Cannot forget {}: {failure}", room.room_id()),
        }
    }
}

fn is_replaced_by(old: &Room, new: &Room) -> bool {
    old.successor_room().is_some_and(|successor| successor.room_id == new.room_id())
}

/// An invitation that was taken back, or taken up by other means, is no failure.
fn unless_settled(room: &Room, failure: Failure) -> Result<(), Failure> {
    if room.state() == RoomState::Invited { Err(failure) } else { Ok(()) }
}

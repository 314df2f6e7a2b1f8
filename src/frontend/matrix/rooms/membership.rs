//! The bot's own membership of rooms, and what follows when it changes.

use std::rc::Rc;
use std::sync::Arc;

use matrix_sdk::ruma::UserId;
use matrix_sdk::{Room, RoomMemberships, RoomState};

use super::capacity::leave;
use super::direct_chats::DirectChats;
use super::invitations::Invitations;
use super::upgrades::predecessor_of;
use super::{PendingUpgrades, Upgrades};
use crate::frontend::matrix::MatrixMetrics;
use crate::frontend::matrix::connection::{CallError, Connection};
use crate::frontend::matrix::names::{ALL_ROOMS, community};
use crate::frontend::matrix::outgoing::{Envelope, Poster};
use crate::frontend::matrix::session::Shared;
use crate::frontend::matrix::tasks::Tasks;
use crate::i18n::Phrase;
use crate::service::Service;

/// Keeps the service in step with the rooms that the bot is in, and greets new ones.
pub struct Membership {
    connection: Rc<Connection>,
    service: Arc<Service>,
    metrics: MatrixMetrics,
    poster: Rc<Poster>,
    invitations: Rc<Invitations>,
    upgrades: Rc<Upgrades>,
    pending_upgrades: Rc<PendingUpgrades>,
    direct_chats: Rc<DirectChats>,
}

impl Membership {
    pub fn new(
        connection: Rc<Connection>,
        shared: &Shared,
        poster: Rc<Poster>,
        upgrades: Rc<Upgrades>,
        tasks: &Tasks,
    ) -> Self {
        let Shared { account, chat, metrics, pending_upgrades, .. } = shared;
        let invitations =
            Invitations::new(connection.clone(), account.inviters.clone(), tasks.clone());
        let direct_chats = DirectChats::new(connection.clone(), tasks.clone());
        Self {
            connection,
            service: chat.service.clone(),
            metrics: metrics.clone(),
            poster,
            invitations: Rc::new(invitations),
            upgrades,
            pending_upgrades: pending_upgrades.clone(),
            direct_chats,
        }
    }

    /// Acts on the state of every room. It goes by the SDK's state and not by events, so that a
    /// crash loses no invitation and no kick.
    pub async fn refresh(&self, may_have_left: bool) {
        let mut joined = 0;
        let mut invited = Vec::new();
        for room in self.connection.client().rooms() {
            match room.state() {
                RoomState::Joined => {
                    joined += 1;
                    if room.is_tombstoned() {
                        self.pending_upgrades.record(room.room_id(), self.service.now());
                    }
                }
                RoomState::Invited => invited.push(room),
                RoomState::Left | RoomState::Banned if may_have_left => self.forget(&room).await,
                _ => {}
            }
        }
        self.invitations.refresh(invited);
        self.metrics.set_rooms(joined);
    }

    /// Tells the service which rooms the bot is in, to make up for whatever it was not told while
    /// the bot was away.
    pub async fn report_joined_rooms(&self) {
        let rooms = self.connection.client().joined_rooms();
        let ids = rooms.iter().map(|room| room.room_id().to_string()).collect();
        if let Err(error) = self.service.refresh_communities(ALL_ROOMS, &ids).await {
            self.service.report(error);
        }
    }

    /// Acts on the bot's joining `room`. If the room gets a greeting, it goes in `envelope`.
    pub async fn on_join(&self, room: &Room, envelope: Envelope) {
        if let Err(error) = self.service.joined_community(community(room.room_id())).await {
            self.service.report(error);
        }
        let was_following = self.upgrades.stop_following(room.room_id());
        if let Some(old) = predecessor_of(self.connection.client(), room) {
            self.upgrades.migrate(&old, room).await;
        } else if was_following {
            tracing::info!("Leaving {}, which replaces no room of the bot's", room.room_id());
            leave(&self.connection, room).await;
        } else if self.is_alone_in(room).await {
            leave(&self.connection, room).await;
        } else {
            tracing::info!("Joined {}", room.room_id());
            self.greet(room, envelope).await;
        }
    }

    /// Opens a direct chat with `user`, if the host would let them open one themselves.
    pub async fn open_direct_chat(&self, user: &UserId) {
        if self.invitations.may_invite(user) {
            self.direct_chats.open(user).await;
        }
    }

    pub async fn leave_if_alone(&self, room: &Room) {
        if self.is_alone_in(room).await {
            leave(&self.connection, room).await;
        }
    }

    async fn is_alone_in(&self, room: &Room) -> bool {
        if room.joined_members_count() > 1 || self.direct_chats.is_awaiting_answer(room).await {
            return false;
        }
        // The count is only a summary, so the list has the last word.
        let members = self.connection.retry(|| room.members(RoomMemberships::JOIN)).await;
        let me = self.connection.user_id();
        members.is_ok_and(|members| members.iter().all(|member| member.user_id() == me))
    }

    async fn greet(&self, room: &Room, envelope: Envelope) {
        let greeting = Phrase::new("matrix-greeting")
            .commands(&["start", "challenge", "help"])
            .command("move", "move 1 1");
        let view = self.poster.localise(room, greeting).await;
        self.poster.post_or_log(room, view, envelope).await;
    }

    /// Forgets a room that the bot is no longer in, which also drops its members from the SDK's
    /// store. If that fails, the next start tries again.
    async fn forget(&self, room: &Room) {
        let id = room.room_id();
        self.pending_upgrades.forget(id);
        self.upgrades.stop_following(id);
        if let Err(error) = self.service.left_community(community(id)).await {
            self.service.report(error);
        }
        match room.forget().await.map_err(CallError::from) {
            Ok(()) => tracing::info!("No longer in {id}"),
            Err(error) => tracing::debug!("Cannot forget {id}: {error}"),
        }
    }
}

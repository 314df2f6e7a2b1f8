//! The direct chats that the bot opens, for people who ask for a link, a puzzle or their notices there.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use matrix_sdk::ruma::api::client::room::create_room::v3::{Request, RoomPreset};
use matrix_sdk::ruma::events::InitialStateEvent;
use matrix_sdk::ruma::events::room::encryption::RoomEncryptionEventContent;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::{OwnedUserId, UserId};
use matrix_sdk::{Client, Room, RoomMemberships};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::capacity::{MAX_ROOMS, is_full};
use super::members::{direct_chat, has_company};
use crate::frontend::matrix::connection::{CallError, Connection};
use crate::frontend::matrix::tasks::Tasks;

/// The longest that opening a chat may take, since the person's answer waits for it.
const TIME_TO_OPEN: Duration = Duration::from_secs(15);
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// The most people whose chats wait for the homeserver's rate limit.
const MAX_WAITING: usize = 256;

/// Opens direct chats. It does so only on request, so that a declined invitation is not repeated.
pub struct DirectChats {
    connection: Rc<Connection>,
    /// This is held while a chat is being opened, when its room may not show its invitation yet.
    opening: Mutex<()>,
    /// The people whose chats wait for the rate limit. Synapse allows ten rooms, and then about one a minute.
    waiting: RefCell<HashSet<OwnedUserId>>,
    tasks: Tasks,
}

impl DirectChats {
    pub fn new(connection: Rc<Connection>, tasks: Tasks) -> Rc<Self> {
        Rc::new(Self { connection, opening: Mutex::default(), waiting: RefCell::default(), tasks })
    }

    /// Invites `user` to a direct chat, unless they are in one or invited already. If the homeserver asks for a
    /// wait, that goes on in the background.
    pub async fn open(self: &Rc<Self>, user: &UserId) {
        if self.waiting.borrow().contains(user) {
            return;
        }
        let Some(mut wait) = self.try_open(user).await else { return };
        if self.waiting.borrow().len() >= MAX_WAITING {
            return tracing::warn!("Cannot open a direct chat: {MAX_WAITING} are waiting already");
        }
        self.waiting.borrow_mut().insert(user.into());
        let (this, user) = (Rc::clone(self), user.to_owned());
        self.tasks.spawn(async move {
            while this.tasks.until_closing(sleep(wait)).await.is_some()
                && let Some(next) = this.try_open(&user).await
            {
                wait = next;
            }
            this.waiting.borrow_mut().remove(&user);
        });
    }

    /// Returns the wait that a rate limit asks for. Any other error is only logged, since the person's notices
    /// then go to the room of their game.
    async fn try_open(&self, user: &UserId) -> Option<Duration> {
        let opened = timeout(TIME_TO_OPEN, Box::pin(self.open_if_missing(user))).await;
        let error = opened.map_err(Into::into).flatten().err()?;
        if let Some(&CallError::RateLimited(wait)) = error.downcast_ref() {
            return Some(wait);
        }
        tracing::warn!("Cannot open a direct chat: {error}");
        None
    }

    /// Returns whether the bot has opened `room` for somebody who has yet to answer.
    pub async fn is_awaiting_answer(&self, room: &Room) -> bool {
        let me = self.connection.user_id();
        if !room.creators().is_some_and(|creators| creators.iter().any(|it| it == me)) {
            return false;
        }
        let _opening = self.opening.lock().await;
        let invited = self.connection.retry(|| room.members(RoomMemberships::INVITE)).await;
        invited.is_ok_and(|invited| !invited.is_empty())
    }

    async fn open_if_missing(&self, user: &UserId) -> Result<()> {
        let client = self.connection.client();
        let _opening = self.opening.lock().await;
        let memberships = [MembershipState::Join, MembershipState::Invite];
        if direct_chat(client, user, &memberships).await.is_some() {
            return Ok(());
        }
        ensure!(!is_full(client), "the bot is in {MAX_ROOMS} rooms");
        let mut request = Request::new();
        request.invite = vec![user.into()];
        request.is_direct = true;
        request.preset = Some(RoomPreset::TrustedPrivateChat);
        let encryption = RoomEncryptionEventContent::with_recommended_defaults();
        request.initial_state =
            vec![InitialStateEvent::with_empty_state_key(encryption).to_raw_any()];
        // A call that may have got through is not repeated, since each attempt may make a room. The SDK's own `create_dm`
        // would also keep the person's id in the account's data for good.
        let created = client.send(request).await.map_err(CallError::from)?;
        let room = client.await_room_remote_echo(&created.room_id).await;
        self.connection.retry(|| room.sync_members()).await?;
        // A new room's state may take several syncs, and only its rule for joining shows that it is private.
        while has_company(&room) {
            sleep(LOOK_EVERY).await;
        }
        Ok(())
    }
}

/// Returns a room in which the bot is alone with `user`. One that they are only invited to does
/// not count, since they would miss a notice there.
pub async fn joined_by(client: &Client, user: &str) -> Result<String, CallError> {
    let user = UserId::parse(user).map_err(|_| CallError::NotInRoom)?;
    let room = direct_chat(client, &user, &[MembershipState::Join]).await;
    Ok(room.ok_or(CallError::NotInRoom)?.room_id().to_string())
}

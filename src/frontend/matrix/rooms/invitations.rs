//! The invitations that the bot receives, each of which it accepts or declines.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use matrix_sdk::ruma::{OwnedRoomId, UserId};
use matrix_sdk::{Room, RoomState};

use super::capacity::{MAX_ROOMS, is_full, leave};
use super::upgrades::predecessor_of;
use crate::frontend::matrix::Inviters;
use crate::frontend::matrix::connection::{CallError, Connection};
use crate::frontend::matrix::tasks::Tasks;
use crate::util::retry::{Attempts, retry};

/// This many invitations are answered at once. Further ones wait for a later sync.
const MAX_ANSWERING: usize = 16;
/// These attempts span two minutes.
const JOIN_ATTEMPTS: u32 = 8;
const FIRST_RETRY: Duration = Duration::from_secs(1);

/// Answers each invitation in a task of its own, so that none holds up the sync.
pub struct Invitations {
    connection: Rc<Connection>,
    inviters: Option<Inviters>,
    tasks: Tasks,
    answering: RefCell<HashSet<OwnedRoomId>>,
    /// These open invitations could not be declined, as one to a room of server notices cannot.
    /// They are left alone until the next login.
    ignored: RefCell<HashSet<OwnedRoomId>>,
}

impl Invitations {
    pub fn new(connection: Rc<Connection>, inviters: Option<Inviters>, tasks: Tasks) -> Self {
        Self {
            connection,
            inviters,
            tasks,
            answering: RefCell::default(),
            ignored: RefCell::default(),
        }
    }

    /// Takes the rooms to which the bot is invited now, and begins to answer those that need it.
    pub fn refresh(self: &Rc<Self>, invited: Vec<Room>) {
        let (ignored, open): (Vec<Room>, Vec<Room>) =
            invited.into_iter().partition(|room| self.ignored.borrow().contains(room.room_id()));
        self.ignored.replace(ignored.iter().map(|room| room.room_id().into()).collect());
        for room in open {
            self.begin_answer(room);
        }
    }

    /// Returns whether the host lets `user` bring the bot into a room.
    pub fn may_invite(&self, user: &UserId) -> bool {
        self.inviters.as_ref().is_none_or(|inviters| inviters.include(user))
    }

    /// Begins to answer the invitation to `room`, unless it or too many others are under way.
    fn begin_answer(self: &Rc<Self>, room: Room) {
        let mut answering = self.answering.borrow_mut();
        if answering.len() >= MAX_ANSWERING || answering.contains(room.room_id()) {
            return;
        }
        answering.insert(room.room_id().into());
        let this = Rc::clone(self);
        self.tasks.spawn(async move {
            this.tasks.until_closing(this.answer(&room)).await;
            this.answering.borrow_mut().remove(room.room_id());
        });
    }

    async fn answer(&self, room: &Room) {
        let id = room.room_id();
        if !self.is_allowed(room).await {
            tracing::info!(
                "Declining an invitation to {id}: the inviter is not in MATRIX_INVITERS"
            );
        } else if is_full(self.connection.client()) {
            tracing::warn!("Declining an invitation to {id}: the bot is in {MAX_ROOMS} rooms");
        } else if let Err(error) = self.join(room).await {
            tracing::warn!("Declining an invitation to {id}: {error}");
        }
        // An invitation that is left open could not be sent again.
        if !is_invited(room) {
            return;
        }
        let is_declined = leave(&self.connection, room).await;
        if !is_declined {
            self.ignored.borrow_mut().insert(id.into());
        }
    }

    /// Returns whether the invitation is from one of the inviters, or follows a room's upgrade.
    async fn is_allowed(&self, room: &Room) -> bool {
        let Some(inviters) = &self.inviters else { return true };
        predecessor_of(self.connection.client(), room).is_some()
            || room.invite_details().await.is_ok_and(|invite| inviters.include(&invite.inviter_id))
    }

    /// Joins `room`. A refusal is retried, since an invitation can arrive before the inviter's
    /// homeserver will honour it. One that was taken back, or taken up by other means, is no error.
    async fn join(&self, room: &Room) -> Result<(), CallError> {
        let attempt = async || {
            if !is_invited(room) {
                return Ok(());
            }
            self.connection.retry(|| room.join()).await
        };
        let policy = |error: &CallError, attempts: Attempts| {
            let is_refused = matches!(error, CallError::Refused { .. });
            (is_refused && attempts.failed < JOIN_ATTEMPTS).then_some(attempts.backoff)
        };
        let result = retry(FIRST_RETRY, attempt, policy).await;
        if is_invited(room) { result } else { Ok(()) }
    }
}

fn is_invited(room: &Room) -> bool {
    room.state() == RoomState::Invited
}

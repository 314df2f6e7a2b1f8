//! The bot's work under one login. This is the one place where the parts are wired together.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use matrix_sdk::Client;
use matrix_sdk::ruma::RoomId;
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Device, Folder, Health, Homeserver, device};
use super::incoming::commands::Commands;
use super::incoming::decryption::Decryptor;
use super::incoming::dispatch::Dispatcher;
use super::incoming::reader::Readers;
use super::incoming::stored_ledger::StoredLedger;
use super::incoming::sync::SyncLoop;
use super::outgoing::{Poster, RefusalLimit, SendQueue, scheduled};
use super::rooms::{Membership, PendingUpgrades, Upgrades, direct_chats, members};
use super::tasks::Tasks;
use super::{Account, MatrixMetrics};
use crate::chat::{Chat, Post, SHUTDOWN_GRACE};
use crate::model::{MessageId, Posted, Timestamp, UserId};
use crate::service::{Access, DeliveryError};

/// The device is opened afresh this often, since only then can what it does not need be erased.
const LONGEST_SESSION: Duration = Duration::from_hours(24);

/// These parts outlive a login, so one session passes them on to the next.
pub struct Shared {
    pub account: Account,
    pub chat: Arc<Chat>,
    pub metrics: MatrixMetrics,
    pub health: Arc<Health>,
    pub pending_upgrades: Rc<PendingUpgrades>,
}

/// A session is the loops and tasks that run under one login.
pub struct Session {
    sync: SyncLoop,
    client: Client,
    poster: Rc<Poster>,
    ledger: Rc<StoredLedger>,
    pending_upgrades: Rc<PendingUpgrades>,
    health: Arc<Health>,
    tasks: Tasks,
}

/// Why a session has ended.
#[derive(Debug, PartialEq, Eq)]
pub enum SessionEnd {
    Stopped,
    LoggedOut,
    /// The session has run for [`LONGEST_SESSION`].
    Aged,
}

impl Session {
    /// Logs in, and loads the ledger. Games do not wait for a device that is yet to be approved.
    pub async fn open(shared: &Shared, homeserver: &Homeserver, folder: &Folder) -> Result<Self> {
        let Shared { account, chat, metrics, health, .. } = shared;
        let Device { client, approval } =
            Box::pin(device::open(account, homeserver, folder)).await?;
        let ledger =
            StoredLedger::load(client.clone(), chat.service.clone(), metrics.clone()).await;
        let ledger = ledger.map_err(|error| folder.explain(error))?;
        let connection = Rc::new(Connection::new(client, health.clone())?);
        let session = Self::wire(shared, connection.clone(), Rc::new(ledger));
        if let Some(approval) = approval {
            let tasks = session.tasks.clone();
            session.tasks.spawn(async move {
                tasks.until_closing(approval.sign_when_given(&connection)).await;
            });
        }
        Ok(session)
    }

    /// Builds each part from those that it needs, from the bottom up.
    fn wire(shared: &Shared, connection: Rc<Connection>, ledger: Rc<StoredLedger>) -> Self {
        let Shared { chat, metrics, health, pending_upgrades, .. } = shared;
        let tasks = Tasks::default();
        let client = connection.client().clone();

        let queue = SendQueue::new(connection.clone(), metrics.clone());
        let poster = Rc::new(Poster::new(connection.clone(), chat.clone(), queue));
        let refusal_limit = Rc::new(RefusalLimit::default());

        let backlogs = ledger.clone();
        let upgrades =
            Rc::new(Upgrades::new(connection.clone(), chat.service.clone(), move |room| {
                backlogs.read(|ledger| ledger.has_backlog(room))
            }));
        let membership = Rc::new(Membership::new(
            connection.clone(),
            shared,
            poster.clone(),
            upgrades.clone(),
            &tasks,
        ));

        let commands = Commands::new(
            connection.clone(),
            chat.clone(),
            metrics.clone(),
            poster.clone(),
            refusal_limit.clone(),
            membership.clone(),
        );
        let decryptor = Decryptor::new(chat.service.clone(), poster.clone(), refusal_limit);
        let dispatcher = Dispatcher::new(decryptor, commands, membership.clone(), upgrades);
        let readers = Rc::new(Readers::new(
            connection.clone(),
            chat.service.clone(),
            ledger.clone(),
            dispatcher,
            tasks.clone(),
        ));
        let sync = SyncLoop::new(
            connection,
            health.clone(),
            metrics.clone(),
            ledger.clone(),
            readers,
            membership,
        );
        Self {
            sync,
            client,
            poster,
            ledger,
            pending_upgrades: pending_upgrades.clone(),
            health: health.clone(),
            tasks,
        }
    }

    /// Returns whether a room has events waiting, or cannot be played in until it has been moved.
    pub fn is_busy(&self, room: &RoomId, now: Timestamp) -> bool {
        self.ledger.read(|ledger| ledger.has_backlog(room))
            || self.pending_upgrades.is_waiting(room, now)
    }

    /// Posts a job's message, which may be the edit of one that it `replaces`. It returns `None` if the session ends first.
    pub async fn post(
        &self,
        post: Post,
        replaces: Option<&MessageId>,
    ) -> Option<Result<Posted, DeliveryError>> {
        self.tasks
            .until_closing(Box::pin(scheduled::post(&self.client, &self.poster, post, replaces)))
            .await
    }

    /// Removes a message for a job. The result is `None` if the session ends first.
    pub async fn remove(
        &self,
        room: &str,
        message: &MessageId,
    ) -> Option<Result<(), DeliveryError>> {
        let remove = scheduled::remove(&self.client, &self.poster, room, message);
        self.tasks.until_closing(Box::pin(remove)).await
    }

    pub async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError> {
        Ok(direct_chats::joined_by(&self.client, &user.0).await?)
    }

    pub async fn access(&self, room: &str, user: &UserId) -> Option<Access> {
        members::access(&self.client, room, user.0.as_str().try_into().ok()?).await
    }

    /// Runs until `stop`, a logout or [`LONGEST_SESSION`]. No task outlives it.
    pub async fn run(&self, stop: &CancellationToken) -> SessionEnd {
        let _guard = self.tasks.abort_on_drop();
        let end = tokio::select! {
            () = self.sync.run_until_logged_out() => SessionEnd::LoggedOut,
            () = stop.cancelled() => SessionEnd::Stopped,
            () = tokio::time::sleep(LONGEST_SESSION) => SessionEnd::Aged,
        };
        self.health.record_disconnection();
        // A command that is cut off here is still in the ledger, and is answered after a restart.
        let grace = match end {
            SessionEnd::Stopped | SessionEnd::Aged => Some(SHUTDOWN_GRACE),
            SessionEnd::LoggedOut => None,
        };
        self.tasks.shut_down(grace).await;
        end
    }
}

//! The bot's work under one login.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use matrix_sdk::Client;
use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::contact::Contact;
use super::folder::Folder;
use super::homeserver::Homeserver;
use super::ledger::Ledger;
use super::manners::Manners;
use super::{Matrix, Settings, device, notices, posting, reader};
use crate::service::Service;
use crate::sync::lock;

/// How long answers under way get to finish. Docker allows ten seconds in all.
const GRACE: Duration = Duration::from_secs(6);
/// In the SDK's store, so that the ledger and the sync token are kept, copied and lost together.
const LEDGER_KEY: &[u8] = b"ttt-bot.ledger.1";

pub struct Session {
    pub settings: Arc<Settings>,
    pub service: Arc<Service>,
    pub contact: Arc<Contact>,
    pub client: Client,
    pub me: OwnedUserId,
    pub manners: Manners,
    pub ledger: Mutex<Ledger>,
    pub joining: Mutex<HashSet<OwnedRoomId>>,
    /// Rooms that the bot is joining on the word of a tombstone alone.
    pub following: Mutex<HashSet<OwnedRoomId>>,
    pub reading: Semaphore,
    pub drawing: Semaphore,
    /// The line in which messages wait while the rate limit holds.
    pub turnstile: tokio::sync::Mutex<()>,
    /// No new work begins after this.
    pub closing: CancellationToken,
    closed: CancellationToken,
    saving: tokio::sync::Mutex<()>,
    tasks: TaskTracker,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Stopped,
    LoggedOut,
}

impl Session {
    pub async fn open(
        matrix: Matrix,
        homeserver: &Homeserver,
        folder: &Folder,
    ) -> Result<Arc<Self>> {
        let Matrix { settings, service, contact } = matrix;
        let client = Box::pin(device::open(&settings, homeserver, folder)).await?;
        let saved = client.state_store().get_custom_value(LEDGER_KEY).await;
        let ledger = match saved.map_err(|error| folder.explain(error))? {
            Some(bytes) => serde_json::from_slice(&bytes).map_err(|error| folder.explain(error))?,
            None => Ledger::default(),
        };
        Ok(Arc::new(Self {
            settings,
            service,
            contact,
            me: client.user_id().ok_or_else(|| anyhow!("the Matrix client has no user"))?.into(),
            client,
            manners: Manners::default(),
            ledger: Mutex::new(ledger),
            joining: Mutex::default(),
            following: Mutex::default(),
            reading: Semaphore::new(reader::MAX_READING),
            drawing: Semaphore::new(posting::MAX_DRAWING),
            turnstile: tokio::sync::Mutex::default(),
            closing: CancellationToken::new(),
            closed: CancellationToken::new(),
            saving: tokio::sync::Mutex::default(),
            tasks: TaskTracker::new(),
        }))
    }

    pub async fn run(self: Arc<Self>, stop: &CancellationToken) -> Ending {
        let _even_after_a_panic = self.closed.clone().drop_guard();
        let (outbox, notices) = mpsc::channel(notices::OUTBOX);
        self.spawn(Arc::clone(&self).send_notices(notices));
        let ending = tokio::select! {
            () = self.sync_until_logged_out() => Ending::LoggedOut,
            () = self.sweep(outbox) => Ending::Stopped,
            () = stop.cancelled() => Ending::Stopped,
        };
        self.contact.lost();
        self.closing.cancel();
        self.tasks.close();
        if ending == Ending::Stopped {
            // A command that is cut off here is still in the ledger, and is answered after a restart.
            let _ = timeout(GRACE, self.tasks.wait()).await;
        }
        self.closed.cancel();
        self.tasks.wait().await;
        ending
    }

    /// Runs `task` for no longer than the session.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closed.clone().run_until_cancelled_owned(Box::pin(task)));
    }

    /// Reports a panic in `work`, and lets it go no further.
    pub async fn contain(&self, what: &str, work: impl Future<Output = ()>) {
        if AssertUnwindSafe(Box::pin(work)).catch_unwind().await.is_err() {
            self.service.report(&anyhow!("{what} panicked"));
        }
    }

    /// Whether it is on disk.
    pub async fn save_ledger(&self) -> bool {
        // In turn, so that an older copy never lands on a newer one.
        let _turn = self.saving.lock().await;
        let save = async {
            let bytes = serde_json::to_vec(&*lock(&self.ledger))?;
            anyhow::Ok(self.client.state_store().set_custom_value_no_read(LEDGER_KEY, bytes).await?)
        };
        let saved = save.await.map_err(|error| anyhow!("cannot write to TTT_DATA_DIR: {error}"));
        saved.inspect_err(|error| self.service.report(error)).is_ok()
    }
}

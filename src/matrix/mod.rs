//! The Matrix front end. matrix-sdk's types stay in this folder.

mod answers;
mod contact;
mod device;
mod doctor;
mod event;
mod failure;
mod folder;
mod homeserver;
mod ledger;
mod line;
mod login;
mod manners;
mod membership;
mod message;
mod notices;
mod people;
mod place;
mod posting;
mod reader;
mod retry;
mod session;
mod settings;
mod sync;
mod upgrades;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio_util::sync::CancellationToken;

pub use doctor::examine;
pub use settings::{Credential, Inviters, Secret, Settings};

use crate::service::Service;
use contact::Contact;
use folder::Folder;
use homeserver::Homeserver;
use session::{Ending, Session};

/// Logging in again sooner than this would fight whoever is logging the bot out.
const LEAST_BETWEEN_LOGINS: Duration = Duration::from_mins(5);

/// A handle; clones share everything.
#[derive(Clone)]
pub struct Matrix {
    settings: Arc<Settings>,
    service: Arc<Service>,
    contact: Arc<Contact>,
}

impl Matrix {
    pub fn new(settings: Settings, service: Arc<Service>) -> Self {
        Self { settings: Arc::new(settings), service, contact: Arc::default() }
    }

    /// Whether this process is hearing from the homeserver.
    pub fn is_connected(&self) -> bool {
        self.contact.is_up()
    }

    /// Runs until `stop` or a fault that cannot heal, then finishes the answers under way.
    pub async fn serve(&self, stop: &CancellationToken) -> Result<()> {
        let folder = Folder::of(&self.settings);
        let _lock = folder.lock()?;
        let homeserver = Homeserver::new(&self.settings.homeserver)?;
        let mut last_logout: Option<Instant> = None;
        loop {
            let opening = Session::open(self.clone(), &homeserver, &folder);
            let Some(session) = stop.run_until_cancelled(opening).await else { return Ok(()) };
            if session?.run(stop).await == Ending::Stopped {
                tracing::info!("Matrix has stopped");
                return Ok(());
            }
            ensure!(
                last_logout.is_none_or(|at| at.elapsed() > LEAST_BETWEEN_LOGINS),
                "MATRIX_USER keeps being logged out. Find out what does that, then start the bot again."
            );
            last_logout = Some(Instant::now());
        }
    }
}

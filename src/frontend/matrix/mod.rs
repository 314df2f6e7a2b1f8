//! The Matrix front end. matrix-sdk's types stay in this folder.
//!
//! Imports point down this list:
//!
//! - [`session`] wires the parts together, once for each login.
//! - [`incoming`] syncs, and hands each event to whatever acts on it.
//! - [`rooms`] joins, follows and leaves rooms.
//! - [`outgoing`] turns views into messages, and posts them.
//! - [`connection`] logs in, and repeats calls that fail.

mod account;
mod connection;
mod doctor;
mod incoming;
mod metrics;
mod names;
mod outgoing;
mod rooms;
mod session;
mod tasks;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use matrix_sdk::ruma::RoomId;
use tokio_util::sync::CancellationToken;

pub use account::{Account, Credential, Inviters, Secret};
pub use doctor::examine;
pub use metrics::MatrixMetrics;

use crate::chat::{BoardPost, Chat, FrontEnd, Post};
use crate::model::{MessageId, Platform, Posted, Shard, UserId};
use crate::service::job::{Availability, Connection};
use crate::service::{Access, DeliveryError, Membership};
use crate::store::delivery::Receipt;
use connection::folder::Folder;
use connection::homeserver::Homeserver;
use names::ALL_ROOMS;
use session::{Session, SessionEnd, Shared};

/// Logging in again sooner than this would fight whoever is logging the bot out.
const MIN_BETWEEN_LOGINS: Duration = Duration::from_mins(5);

pub struct Matrix {
    shared: Shared,
    /// The session of the current login, if there is one.
    session: RefCell<Option<Rc<Session>>>,
}

impl Matrix {
    pub fn new(account: Account, chat: Arc<Chat>, metrics: MatrixMetrics) -> Self {
        let shared = Shared {
            account,
            chat,
            metrics,
            health: Arc::default(),
            pending_upgrades: Rc::default(),
        };
        Self { shared, session: RefCell::default() }
    }

    fn session(&self) -> Option<Rc<Session>> {
        self.session.borrow().clone()
    }
}

impl FrontEnd for Matrix {
    const NAME: &'static str = "Matrix";
    /// These are few, because their messages share one rate limit with the replies.
    const MAX_CHANNELS: usize = 16;
    /// By default, Synapse allows one message in five seconds.
    const PACE: Duration = Duration::from_secs(10);
    const FOLLOW_PAUSE: Duration = Duration::from_secs(15);

    async fn serve(&self, stop: &CancellationToken) -> Result<()> {
        let folder = Folder::of(&self.shared.account);
        let _lock = folder.lock()?;
        let homeserver = Homeserver::new(&self.shared.account.homeserver)?;
        let mut last_logout: Option<Instant> = None;
        loop {
            let opening = Session::open(&self.shared, &homeserver, &folder);
            let Some(session) = stop.run_until_cancelled(opening).await else { return Ok(()) };
            let session = Rc::new(session?);
            self.session.replace(Some(Rc::clone(&session)));
            let end = session.run(stop).await;
            self.session.take();
            if end == SessionEnd::Stopped {
                tracing::info!("Matrix has stopped");
                return Ok(());
            }
            if end == SessionEnd::Aged {
                continue;
            }
            ensure!(
                last_logout.is_none_or(|at| at.elapsed() > MIN_BETWEEN_LOGINS),
                "MATRIX_USER keeps being logged out. Find out what does that, then start the bot again."
            );
            last_logout = Some(Instant::now());
        }
    }

    fn health_check(&self) -> Box<dyn Fn() -> Option<&'static str> + Send + Sync> {
        let health = Arc::clone(&self.shared.health);
        Box::new(move || (!health.is_connected()).then_some("Matrix is not connected"))
    }

    /// A board is always posted anew, since an edit far up the room would go unseen.
    async fn show_board(&self, board: BoardPost) -> Result<Receipt, DeliveryError> {
        let thread = board.post.thread.clone();
        self.post(board.post).await?;
        Ok(Receipt { message: None, thread })
    }

    async fn post(&self, post: Post) -> Result<Posted, DeliveryError> {
        self.session().ok_or_else(logged_out)?.post(post, None).await.ok_or_else(logged_out)?
    }

    async fn edit(&self, message: &MessageId, post: Post) -> Result<(), DeliveryError> {
        let session = self.session().ok_or_else(logged_out)?;
        session.post(post, Some(message)).await.ok_or_else(logged_out)?.map(drop)
    }

    async fn direct_channel(&self, user: &UserId) -> Result<String, DeliveryError> {
        self.session().ok_or_else(logged_out)?.direct_channel(user).await
    }

    /// A room is a community, and its one channel.
    async fn look_up(&self, community: &str, user: &UserId, _: &[String]) -> Membership {
        let Some(session) = self.session() else { return Membership::Unknown };
        match session.access(community, user).await {
            Some(Access::None) => Membership::Left,
            Some(access) => Membership::Member {
                roles: Vec::new(),
                channels: [(community.into(), access)].into(),
            },
            None => Membership::Unknown,
        }
    }

    async fn remove(&self, channel: &str, message: &MessageId) -> Result<(), DeliveryError> {
        let session = self.session().ok_or_else(logged_out)?;
        session.remove(channel, message).await.ok_or_else(logged_out)?
    }
}

impl Connection for Matrix {
    fn platform(&self) -> Platform {
        Platform::Matrix
    }

    fn availability(&self) -> Vec<Availability> {
        let uptime = self.shared.health.uptime().into_iter();
        uptime
            .map(|up| Availability { shard: ALL_ROOMS, since: up.since, heard: up.until })
            .collect()
    }

    fn probe(&self, _: Shard) {
        self.shared.health.request_sync();
    }

    fn is_busy(&self, channel: &str) -> bool {
        let Some(session) = self.session() else { return true };
        <&RoomId>::try_from(channel)
            .is_ok_and(|room| session.is_busy(room, self.shared.chat.service.now()))
    }
}

fn logged_out() -> DeliveryError {
    let cause = "the bot is not logged in".into();
    DeliveryError::Transient { cause, retry_after: Duration::ZERO }
}

//! What the bot says of its own accord: reminders, and the end of idle games and challenges.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::{FutureExt, StreamExt, stream};
use matrix_sdk::ruma::{EventId, RoomId};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::lock;
use super::message::Envelope;
use super::place::{LANES, lane_of};
use super::session::Session;
use crate::command::Controls;
use crate::game::Timestamp;
use crate::service::{Notice, Sweep};
use crate::view;

const SWEEP_EVERY: Duration = Duration::from_secs(2);
/// Notices waiting, and again as many being sent. When both are full, the sweeper waits. They are
/// few because they share a rate limit with answers, and a crash loses them.
pub const OUTBOX: usize = 4;

impl Session {
    /// Never returns.
    pub async fn sweep(&self, outbox: mpsc::Sender<Notice>) {
        loop {
            let waiting = lock(&self.ledger).waiting_rooms().len();
            self.service.metrics.matrix.waiting_rooms.set(waiting.try_into().unwrap_or(i64::MAX));
            let more = self.sweep_once(&outbox).await.inspect_err(|e| self.service.report(e));
            if !more.unwrap_or(false) {
                sleep(SWEEP_EVERY).await;
            }
        }
    }

    /// Whether there is more to do at once.
    async fn sweep_once(&self, outbox: &mpsc::Sender<Notice>) -> Result<bool> {
        let mut more = false;
        for lane in 0..LANES {
            // A move that came in time may be among the events that are waiting.
            let is_behind = lock(&self.ledger).waiting_rooms().any(|room| lane_of(room) == lane);
            let Some(watch) = self.contact.watch(lane).filter(|_| !is_behind) else { continue };
            match self.service.sweep(&watch, Timestamp::now(), outbox).await? {
                Sweep::Done => {}
                Sweep::More => more = true,
                Sweep::NeedsContact => self.contact.ask(),
            }
        }
        Ok(more)
    }

    /// Ends once the sweeper has, and all its notices are sent.
    pub async fn send_notices(self: Arc<Self>, mut outbox: mpsc::Receiver<Notice>) {
        let announce = |notice| async {
            if AssertUnwindSafe(self.announce(notice)).catch_unwind().await.is_err() {
                self.service.report(&anyhow!("sending a notice panicked"));
            }
        };
        stream::poll_fn(|context| outbox.poll_recv(context))
            .for_each_concurrent(OUTBOX, announce)
            .await;
    }

    pub async fn announce(&self, notice: Notice) {
        let room = RoomId::parse(&notice.place().channel).ok();
        let Some(room) = room.and_then(|room| self.client.get_room(&room)) else { return };
        match notice {
            // An edit of a board far up the room would go unseen.
            Notice::Refresh(game) => {
                let root = game.message.as_ref().and_then(|root| EventId::parse(&root.0).ok());
                let thread = root.map(|root| (root.clone(), root));
                let envelope = Envelope { thread, ..Envelope::unasked() }.showing(&game);
                self.post(&room, view::game(&game, None).operated_by(Controls::Typed), envelope)
                    .await;
            }
            Notice::Say { view, ping, .. } => {
                // A move may be a reply to a reminder, too.
                let players = ping.iter().cloned().collect();
                self.post(&room, *view, Envelope { ping, players, ..Envelope::unasked() }).await;
            }
            Notice::Remove(..) => {}
        }
    }
}

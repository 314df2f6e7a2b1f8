//! What the bot says of its own accord: reminders, and the end of idle games and challenges.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, stream};
use matrix_sdk::ruma::{EventId, RoomId};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::message::Envelope;
use super::session::Session;
use crate::command::Controls;
use crate::game::Timestamp;
use crate::service::{Delays, Notice, Sweep};
use crate::sync::lock;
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
        let Some(watch) = self.contact.watch() else { return Ok(false) };
        let ongoing = lock(&self.ledger).waiting_rooms().map(ToString::to_string).collect();
        let delays = Delays { ongoing, ended: self.contact.ended_delays() };
        let sweep = self.service.sweep_around(&delays, &watch, Timestamp::now(), outbox).await?;
        if sweep == Sweep::NeedsContact {
            self.contact.ask();
        }
        Ok(sweep == Sweep::More)
    }

    /// Ends once the sweeper has, and all its notices are sent.
    pub async fn send_notices(self: Arc<Self>, mut outbox: mpsc::Receiver<Notice>) {
        let announce = |notice| self.contain("sending a notice", self.announce(notice));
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

//! What the bot does in channels of its own accord: reminders, closing idle games, tidying up.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use futures_util::{FutureExt, StreamExt, stream};
use serenity::all::ChannelId;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::Discord;
use super::gateway::Link;
use super::message::LargeBoards;
use super::rest_error::{MISSING_PERMISSIONS, RestError};
use crate::game::Timestamp;
use crate::metrics::Fault;
use crate::service::{Notice, Sweep, Watch};
use crate::view;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Notices waiting, and again as many being sent. When both are full, the sweeper waits.
pub const OUTBOX: usize = 256;
/// Old boards being removed. Beyond this they stay, and a press on one brings it up to date.
const MAX_CHORES: usize = 512;

impl Discord {
    /// Sweeps the games of every shard that is connected, for ever.
    pub(super) async fn sweep(&self, links: &[Arc<Link>], outbox: mpsc::Sender<Notice>) {
        loop {
            if self.rest.standing.working_since().is_none() {
                // On a quiet day, no other call would show that the API is back.
                let _ = self.rest.gateway().await;
            }
            let more = self
                .sweep_once(links, &outbox)
                .await
                .inspect_err(|error| self.service.report(error));
            if !more.unwrap_or(false) {
                self.rest.forget_idle_buckets().await;
                sleep(SWEEP_EVERY).await;
            }
        }
    }

    /// Whether there is more to do at once.
    async fn sweep_once(&self, links: &[Arc<Link>], outbox: &mpsc::Sender<Notice>) -> Result<bool> {
        let mut more = false;
        for link in links {
            let now = Timestamp::now();
            let Some((watch, answering_since)) =
                link.watch(now).zip(self.rest.standing.working_since())
            else {
                continue;
            };
            let watch = Watch { since: watch.since.max(answering_since), ..watch };
            match self.service.sweep(&watch, now, outbox).await? {
                Sweep::Done => {}
                Sweep::More => more = true,
                Sweep::NeedsContact => link.ask_for_contact(),
            }
        }
        Ok(more)
    }

    /// Ends once the sweeper has, and all its notices are sent.
    pub(super) async fn send_notices(self, mut outbox: mpsc::Receiver<Notice>) {
        let notices = stream::poll_fn(|context| outbox.poll_recv(context));
        notices.for_each_concurrent(OUTBOX, |notice| self.announce(notice)).await;
    }

    /// For tidying up after an answer, which must never crowd out the next one.
    pub(super) fn announce_later(&self, notice: Notice) {
        if self.chores.len() < MAX_CHORES {
            let discord = self.clone();
            self.chores.spawn(async move { discord.announce(notice).await });
        } else {
            self.service.metrics.failed(Fault::Dropped);
        }
    }

    async fn announce(&self, notice: Notice) {
        if notice.place().guest {
            return;
        }
        if self.rest.standing.risks_a_ban(Timestamp::now()) {
            return self.service.metrics.failed(Fault::Dropped);
        }
        match AssertUnwindSafe(self.try_announce(notice)).catch_unwind().await {
            Ok(Some(Err(error))) => {
                error.unless_gone().unwrap_or_else(|error| self.undelivered(&error))
            }
            Ok(_) => {}
            Err(_) => self.service.report(&anyhow!("sending a notice panicked")),
        }
    }

    /// `None` if there is no message to act on.
    async fn try_announce(&self, notice: Notice) -> Option<Result<(), RestError>> {
        let channel: ChannelId = notice.place().channel.parse().ok()?;
        Some(match notice {
            Notice::Refresh(game) => {
                let (view, id) = (view::game(&game, None), game.message?.0.parse().ok()?);
                let message = self.compose(view.clone(), LargeBoards::Picture).await?;
                match self.rest.edit(channel, id, &message).await {
                    // With no interaction to say whether the bot may attach files, trying tells.
                    Err(error)
                        if error.code() == Some(MISSING_PERMISSIONS)
                            && message.picture().is_some() =>
                    {
                        self.rest.edit(channel, id, &self.compose_text(&view)).await.map(drop)
                    }
                    edited => edited.map(drop),
                }
            }
            Notice::Remove(_, message) => self.rest.delete(channel, message.0.parse().ok()?).await,
            Notice::Say { view, ping, .. } => {
                let message = self.compose_text(&view).pinging(ping.as_ref());
                self.rest.post(channel, &message).await.map(drop)
            }
        })
    }
}

//! What the bot does in channels of its own accord: reminders, closing idle games, tidying up.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use serenity::all::ChannelId;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::Discord;
use super::gateway::Link;
use super::message::Message;
use super::rest_error::RestError;
use crate::game::Timestamp;
use crate::service::{Notice, Sweep};
use crate::view;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Notices waiting, and again as many being sent. When both are full, the sweeper waits.
pub const OUTBOX: usize = 256;

impl Discord {
    /// Sweeps the games of every shard that is connected, for ever.
    pub(super) async fn sweep(&self, links: &[Arc<Link>], outbox: mpsc::Sender<Notice>) {
        loop {
            let mut more = false;
            for link in links {
                let now = Timestamp::now();
                let Some(watch) = link.watch(now) else { continue };
                match self.service.sweep(&watch, now, &outbox).await {
                    Ok(Sweep::Done) => {}
                    Ok(Sweep::More) => more = true,
                    Ok(Sweep::NeedsContact) => link.ask_for_contact(),
                    Err(error) => {
                        self.service.report(&error);
                        break;
                    }
                }
            }
            if !more {
                self.rest.forget_idle_buckets().await;
                sleep(SWEEP_EVERY).await;
            }
        }
    }

    /// Ends once the sweeper has, and all its notices are sent.
    pub(super) async fn send_notices(self, mut outbox: mpsc::Receiver<Notice>) {
        let notices = stream::poll_fn(|context| outbox.poll_recv(context));
        notices.for_each_concurrent(OUTBOX, |notice| self.announce(notice)).await;
    }

    pub(super) async fn announce(&self, notice: Notice) {
        if let Some(Err(error)) =
            self.try_announce(notice).await.map(|sent| sent.or_else(RestError::unless_gone))
        {
            self.undelivered(&error);
        }
    }

    /// `None` if there is no message to act on.
    async fn try_announce(&self, notice: Notice) -> Option<Result<(), RestError>> {
        let channel: ChannelId = notice.place().channel.parse().ok()?;
        Some(match notice {
            Notice::Refresh(game) => {
                let message = Message::new(&view::game(&game), &self.words);
                self.rest.edit(channel, game.message?.0.parse().ok()?, &message).await.map(drop)
            }
            Notice::Remove(_, message) => self.rest.delete(channel, message.0.parse().ok()?).await,
            Notice::Remind { player, left, .. } => {
                let message = Message::new(&view::reminder(&player, left), &self.words);
                self.rest.post(channel, &message.pinging(Some(&player))).await.map(drop)
            }
        })
    }
}

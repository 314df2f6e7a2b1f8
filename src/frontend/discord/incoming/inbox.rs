//! Lets each interaction in once, and only so many at a time.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::{GuildId, InteractionId};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::parse;
use crate::frontend::discord::fields::Fields;
use crate::frontend::discord::outgoing::responder::Responder;
use crate::service::Service;
use crate::service::metrics::Fault;
use crate::util::sync::lock;

/// The number of ids that are remembered. A second delivery of an older one is caught by the event
/// id that is stored with each game.
const REMEMBERED: usize = 16_384;
/// The most replies being worked out or sent. It is above the service's own limit, so that requests past
/// that one can still be told so, and is reached only if Discord is slow to take replies. Each may hold a
/// socket, and a process is often allowed 1,024 of those.
const MAX_TASKS: usize = 768;
/// With more replies than this under way, boards go as text, which bounds the memory in pictures.
const MAX_PICTURES: usize = 128;

pub struct Inbox {
    service: Arc<Service>,
    responder: Arc<Responder>,
    seen: Seen,
    tasks: TaskTracker,
}

impl Inbox {
    pub fn new(service: Arc<Service>, responder: Responder) -> Self {
        let responder = responder.into();
        Self { service, responder, seen: Seen::default(), tasks: TaskTracker::new() }
    }

    /// Starts a task that replies to an interaction. `lacks_bot` says whether the bot is known to be no member
    /// of a server.
    pub fn receive(&self, fields: Fields<'_>, lacks_bot: impl FnOnce(GuildId) -> bool) {
        if self.tasks.len() >= MAX_TASKS {
            return self.service.metrics.failed(Fault::Dropped);
        }
        if parse::is_foreign(fields) {
            return;
        }
        let mut interaction = match parse::interaction(&self.service, fields, lacks_bot) {
            Ok(interaction) => interaction,
            Err(unreadable) => return self.service.report(anyhow::Error::new(unreadable)),
        };
        if !self.seen.insert(interaction.ticket.id) {
            tracing::debug!("interaction {} came a second time", interaction.ticket.id);
        } else {
            interaction.may_attach &= self.tasks.len() < MAX_PICTURES;
            let responder = Arc::clone(&self.responder);
            self.tasks.spawn_local(async move { responder.respond(interaction).await });
        }
    }

    /// Waits for the replies under way, for up to `grace`.
    pub async fn finish(&self, grace: Duration) {
        self.tasks.close();
        if timeout(grace, self.tasks.wait()).await.is_err() {
            tracing::warn!("Stopping with {} messages unsent", self.tasks.len());
        }
    }
}

/// The ids of the newest interactions.
#[derive(Default)]
struct Seen(Mutex<BTreeSet<InteractionId>>);

impl Seen {
    /// Remembers `id`, and returns whether it is new.
    fn insert(&self, id: InteractionId) -> bool {
        let mut ids = lock(&self.0);
        let is_new = ids.insert(id);
        if ids.len() > REMEMBERED {
            // Ids rise with time, so this is the oldest.
            ids.pop_first();
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_ids_are_remembered() {
        let seen = Seen::default();
        let newest = 2 * REMEMBERED as u64;
        assert!((1..=newest).all(|id| seen.insert(InteractionId::new(id))));
        assert!(!seen.insert(InteractionId::new(newest)));
        assert_eq!(seen.0.lock().unwrap().len(), REMEMBERED);
    }
}

//! Lets each interaction in once, and only so many at a time.

use std::collections::BTreeSet;
use std::sync::Mutex;

use serenity::all::InteractionId;

use super::Discord;
use super::interaction::Incoming;
use crate::metrics::Fault;
use crate::sync::lock;

/// Past this, a second delivery is caught by the event id that is stored with each game.
const REMEMBERED: usize = 16_384;
/// Answers being worked out or sent. It is well above the service's own limit, so that requests past
/// that one can still be told so; it is reached only when Discord has stopped taking answers.
const MAX_TASKS: usize = 4096;

#[derive(Default)]
pub struct Seen(Mutex<BTreeSet<InteractionId>>);

impl Seen {
    fn first_time(&self, id: InteractionId) -> bool {
        let mut ids = lock(&self.0);
        let first_time = ids.insert(id);
        if ids.len() > REMEMBERED {
            // Ids rise with time, so this is the oldest.
            ids.pop_first();
        }
        first_time
    }
}

impl Discord {
    pub(super) fn receive(&self, incoming: Incoming) {
        if !self.seen.first_time(incoming.ticket.id) {
            tracing::debug!("interaction {} came a second time", incoming.ticket.id);
        } else if self.tasks.len() >= MAX_TASKS {
            self.service.metrics.failed(Fault::Dropped);
        } else {
            let discord = self.clone();
            self.tasks.spawn(async move { discord.respond(incoming).await });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_ids_are_remembered() {
        let (seen, newest) = (Seen::default(), 2 * REMEMBERED as u64);
        assert!((1..=newest).all(|id| seen.first_time(InteractionId::new(id))));
        assert!(!seen.first_time(InteractionId::new(newest)));
        assert_eq!(seen.0.lock().unwrap().len(), REMEMBERED);
    }
}

//! The one place that answers an interaction.

use std::pin::pin;
use std::time::Duration;

use anyhow::anyhow;
use serenity::all::MessageId;
use tokio::time::timeout_at;

use super::Discord;
use super::api::Ticket;
use super::delivery::{Delivery, Landed};
use super::interaction::{Incoming, Unusable};
use super::message::Message;
use super::rest_error::RestError;
use crate::game::{self, Refusal};
use crate::metrics::Fault;
use crate::service::{Notice, Reply, Request, Showing};

/// Half of Discord's deadline, which leaves time to say that the answer is coming.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

impl Discord {
    pub(super) async fn respond(&self, Incoming { ticket, pressed, request }: Incoming) {
        let expects_private = request.as_ref().map_or(true, |request| request.command.is_private());
        let delivery = Delivery { rest: &self.rest, ticket: &ticket, pressed };
        let mut work = pin!(self.reply_to(request));
        let (reply, deferred) = match timeout_at(ticket.received + DEFER_AFTER, &mut work).await {
            Ok(reply) => (reply, None),
            Err(_) => {
                let deferring = self.timed(&ticket, delivery.defer(expects_private));
                let (reply, deferred) = tokio::join!(work, Box::pin(deferring));
                (reply, Some(deferred))
            }
        };

        let message = Message::new(&reply.view(), &self.words);
        let (message, showing) = match reply {
            Reply::Game(showing) => (message.pinging(showing.ping.as_ref()), Some(showing)),
            _ => (message.private(), None),
        };
        let landed = match deferred {
            None => self.timed(&ticket, delivery.answer(&message)).await,
            Some(Err(error)) if !error.maybe_done => Err(error),
            Some(_) => Box::pin(delivery.answer_late(&message, expects_private)).await,
        };
        // What follows is rare or off the clock; boxed, it adds nothing to every press's future.
        match (landed, showing) {
            (Ok(Landed::InPlace), Some(showing)) if showing.obsolete.is_empty() => {}
            (landed, Some(showing)) => {
                Box::pin(self.settle(&delivery, &message, landed, *showing)).await
            }
            (Err(error), None) => self.undelivered(&error),
            (Ok(_), None) => {}
        }
    }

    async fn reply_to(&self, request: Result<Request, Unusable>) -> Reply {
        match request {
            Ok(request) => self.service.handle(&request).await,
            Err(Unusable::Misread(misread)) => Reply::Misread(misread),
            Err(Unusable::UnknownButton) => self.service.refuse(Refusal::UnknownButton),
            Err(Unusable::Unreadable) => {
                self.service
                    .report(&anyhow!("Discord sent an interaction that this version cannot read"));
                Reply::Apology
            }
        }
    }

    async fn timed<T>(
        &self,
        ticket: &Ticket,
        first_answer: impl Future<Output = Result<T, RestError>>,
    ) -> Result<T, RestError> {
        first_answer.await.inspect(|_| self.service.metrics.answered(ticket.received.elapsed()))
    }

    /// Sees to it that the game is shown, and by one message only.
    async fn settle(
        &self,
        delivery: &Delivery<'_>,
        message: &Message,
        landed: Result<Landed, RestError>,
        showing: Showing,
    ) {
        let Showing { game, obsolete, .. } = showing;
        let landed = match (landed, game.place.channel.parse()) {
            (Err(error), _) if error.was_answered_by_another() => return,
            (Err(error), Ok(channel)) => {
                self.undelivered(&error);
                delivery.show_in_channel(channel, message).await
            }
            (landed, _) => landed,
        };
        let followed_by = match landed {
            Ok(Landed::InPlace | Landed::Unknown) => Ok(Vec::new()),
            Ok(Landed::At(id)) => self.service.posted(&game, stored(id)).await,
            Err(error) => {
                self.undelivered(&error);
                self.service.never_shown(&game).await.map(|()| Vec::new())
            }
        };
        let notices = followed_by.unwrap_or_else(|error| {
            self.service.report(&error);
            Vec::new()
        });
        let removals =
            obsolete.into_iter().map(|message| Notice::Remove(game.place.clone(), message));
        for notice in notices.into_iter().chain(removals) {
            self.announce(notice).await;
        }
    }

    pub(super) fn undelivered(&self, error: &RestError) {
        if !error.was_answered_by_another() {
            self.service.metrics.failed(Fault::Delivery);
            tracing::warn!("Discord did not take a message: {error}");
        }
    }
}

fn stored(id: MessageId) -> game::MessageId {
    game::MessageId(id.to_string())
}

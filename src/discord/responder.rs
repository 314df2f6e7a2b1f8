//! The one place that answers an interaction.

use std::pin::pin;
use std::time::Duration;

use anyhow::anyhow;
use serde_json::json;
use tokio::time::timeout_at;

use super::Discord;
use super::api::{Callback, Ticket};
use super::delivery::{Delivery, Landed};
use super::interaction::{Asked, Incoming, Unusable};
use super::message::{LargeBoards, Markdown, Message};
use super::rest_error::RestError;
use crate::game::Refusal;
use crate::metrics::Fault;
use crate::service::{Reply, Request, Showing};
use crate::view;

/// Half of Discord's deadline, which leaves time to say that the answer is coming.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

impl Discord {
    pub(super) async fn respond(
        &self,
        Incoming { ticket, pressed, large_boards, sees_channel, asked }: Incoming,
    ) {
        let request = match asked {
            Asked::Request(request) => request,
            Asked::Suggestions(typed) => return Box::pin(self.suggest(&ticket, &typed)).await,
        };
        let expects_private = request.as_ref().map_or(true, |request| request.command.is_private());
        let delivery = Delivery { rest: &self.rest, ticket: &ticket, pressed, sees_channel };
        let mut work = pin!(self.prepare(request, large_boards));
        let ((message, showing), deferred) =
            match timeout_at(ticket.received + DEFER_AFTER, &mut work).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferring = self.timed(&ticket, delivery.defer(expects_private));
                    let (prepared, deferred) = tokio::join!(work, Box::pin(deferring));
                    (prepared, Some(deferred))
                }
            };

        let landed = match deferred {
            None => self.timed(&ticket, delivery.answer(&message)).await,
            Some(Err(error)) if !error.maybe_done => Err(error),
            Some(_) => Box::pin(delivery.answer_late(&message, expects_private)).await,
        };
        // What follows is rare or off the clock; boxed, it adds nothing to every press's future.
        match (landed, showing) {
            (Ok(Landed::InPlace), Some(showing)) if showing.afterwards.is_empty() => {}
            (landed, Some(showing)) => Box::pin(self.settle(&delivery, landed, *showing)).await,
            (Err(error), None) => self.undelivered(&error),
            (Ok(_), None) => {}
        }
    }

    /// The message that answers, and the game that it shows, if any.
    async fn prepare(
        &self,
        request: Result<Request, Unusable>,
        large_boards: LargeBoards,
    ) -> (Message, Option<Box<Showing>>) {
        let reply = self.reply_to(request).await;
        match (self.compose(reply.view(), large_boards).await, reply) {
            (Some(message), Reply::Game(showing)) => {
                (message.pinging(showing.ping.as_ref()), Some(showing))
            }
            (Some(message), _) => (message.private(), None),
            (None, _) => (self.compose_text(&Reply::Apology.view()).private(), None),
        }
    }

    async fn suggest(&self, ticket: &Ticket, typed: &str) {
        let choices = view::suggestions(typed).into_iter().map(|(variant, title)| {
            json!({ "name": self.words.say(&title, &Markdown::TEXT), "value": variant.to_string() })
        });
        let data = json!({ "choices": choices.collect::<Vec<_>>() });
        if let Err(error) = self.rest.acknowledge(ticket, Callback::Suggestions, Some(data)).await {
            self.undelivered(&error);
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

    pub(super) fn undelivered(&self, error: &RestError) {
        if !error.was_answered_by_another() {
            self.service.metrics.failed(Fault::Delivery);
            tracing::warn!("Discord did not take a message: {error}");
        }
    }
}

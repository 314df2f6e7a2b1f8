//! The one place that answers an interaction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::time::Duration;

use anyhow::anyhow;
use serde_json::json;
use tokio::time::timeout_at;

use super::Discord;
use super::api::{Callback, Ticket};
use super::delivery::{Delivery, Landed};
use super::interaction::{Asked, Incoming, Unusable};
use super::markdown::Markdown;
use super::message::{LargeBoards, Message, clipped};
use super::rest_error::RestError;
use crate::command::{Command, Controls};
use crate::game::Refusal;
use crate::language::Language;
use crate::metrics::Fault;
use crate::service::{Content, Notice, Reply, Request};
use crate::view;

/// Half of Discord's deadline, which leaves time to say that the answer is coming.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const MAX_SUGGESTION: usize = 100;

impl Discord {
    pub(super) async fn respond(
        &self,
        Incoming { ticket, pressed, large_boards, sees_channel, language, asked }: Incoming,
    ) {
        let request = match asked {
            Asked::Request(request) => request,
            Asked::Suggestions(typed) => {
                return Box::pin(self.suggest(&ticket, &typed, language)).await;
            }
        };
        let expects_private = request.as_ref().map_or(true, |request| request.command.is_private());
        let turns_page = matches!(
            &request,
            Ok(Request { command: Command::Press { button, .. }, .. }) if button.intent.turns_the_page()
        );
        let delivery =
            Delivery { rest: &self.rest, ticket: &ticket, pressed, sees_channel, turns_page };
        let mut work = pin!(self.prepare(request, large_boards, language));
        let ((message, content), deferred) =
            match timeout_at(ticket.received + DEFER_AFTER, &mut work).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferring = self.timed(&ticket, delivery.defer(expects_private));
                    let (prepared, deferred) = tokio::join!(work, Box::pin(deferring));
                    (prepared, Some(deferred))
                }
            };

        // A refusal leaves the page as it is.
        let delivery = Delivery { turns_page: turns_page && !content.is_negative(), ..delivery };
        let landed = match deferred {
            None => self.timed(&ticket, delivery.answer(&message)).await,
            Some(Err(error)) if !error.maybe_done => Err(error),
            Some(_) => Box::pin(delivery.answer_late(&message, expects_private)).await,
        };
        // What follows is rare or off the clock; boxed, it adds nothing to every press's future.
        match (landed, content) {
            (Ok(Landed::InPlace), Content::Game(showing)) if showing.afterwards.is_empty() => {}
            (landed, Content::Game(showing)) => {
                Box::pin(self.settle(&delivery, landed, *showing)).await
            }
            (landed, other) => {
                landed.map_or_else(|error| self.undelivered(&error), drop);
                if let Content::Note(_, notices) = other {
                    // A `Say` is for this channel, where it might earn only a 403.
                    let allowed =
                        |notice: &Notice| sees_channel || !matches!(notice, Notice::Say { .. });
                    notices
                        .into_iter()
                        .filter(allowed)
                        .for_each(|notice| self.announce_later(notice));
                }
            }
        }
    }

    /// The message that answers, and what it shows.
    async fn prepare(
        &self,
        request: Result<Request, Unusable>,
        large_boards: LargeBoards,
        language: Language,
    ) -> (Message, Content) {
        let reply = self.reply_to(request, language).await;
        let message = match catch_unwind(AssertUnwindSafe(|| reply.view(Controls::Buttons))) {
            Ok(view) => self.compose(view, large_boards).await,
            Err(_) => {
                self.service.report(&anyhow!("making a view panicked"));
                None
            }
        };
        match (message, reply.content) {
            (Some(message), Content::Game(showing)) => {
                (message.pinging(showing.ping.as_ref()), Content::Game(showing))
            }
            (Some(message), other) => {
                (if reply.private { message.private() } else { message }, other)
            }
            (None, _) => {
                let apology = Reply::private(Content::Apology, language);
                (self.compose_text(&apology.view(Controls::Buttons)).private(), apology.content)
            }
        }
    }

    async fn suggest(&self, ticket: &Ticket, typed: &str, language: Language) {
        let words = self.service.phrasebook.words(language);
        let choices = view::suggestions(typed).into_iter().map(|(variant, title)| {
            let name = clipped(words.say(&title, &Markdown::TEXT), MAX_SUGGESTION);
            json!({ "name": name, "value": variant.to_string() })
        });
        let data = json!({ "choices": choices.collect::<Vec<_>>() });
        if let Err(error) = self.rest.acknowledge(ticket, Callback::Suggestions, Some(data)).await {
            self.undelivered(&error);
        }
    }

    async fn reply_to(&self, request: Result<Request, Unusable>, language: Language) -> Reply {
        let content = match request {
            Ok(request) => return self.service.handle(&request).await,
            Err(Unusable::Misread(misread)) => Content::Misread(misread),
            Err(Unusable::UnknownButton) => self.service.refuse(Refusal::UnknownButton),
            Err(Unusable::Unreadable) => {
                self.service
                    .report(&anyhow!("Discord sent an interaction that this version cannot read"));
                Content::Apology
            }
        };
        Reply::private(content, language)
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

//! The one place that replies to an interaction.

use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::anyhow;
use serde_json::json;
use serenity::all::MessageId;
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, Span, error_span, field};

use super::composer;
use super::markdown::Markdown;
use super::message::{Message, clipped};
use super::reply::{Replier, Sent};
use crate::command::{Command, Controls};
use crate::discord::interaction::{Asked, Interaction, Ticket, Unusable};
use crate::discord::rest::api::{Api, Callback};
use crate::discord::rest::error::RestError;
use crate::language::Language;
use crate::metrics::Fault;
use crate::panic::catch_panic;
use crate::place;
use crate::refusal::Refusal;
use crate::service::{BoardContent, Content, Receipt, Reply, Request, Service};
use crate::sync::lock;
use crate::view;

/// Half of Discord's deadline, which leaves time to say that the reply is coming.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const MAX_SUGGESTION: usize = 100;
/// The least time between two warnings that another copy of the bot is running.
const SECOND_COPY_WARNING_EVERY: Duration = Duration::from_mins(10);

pub struct Responder {
    service: Arc<Service>,
    api: Arc<Api>,
    warned_of_second_copy: Mutex<Option<Instant>>,
}

impl Responder {
    pub fn new(service: Arc<Service>, api: Arc<Api>) -> Self {
        Self { service, api, warned_of_second_copy: Mutex::default() }
    }

    /// Replies directly if the work ends soon enough, and else defers. It never cancels the work.
    ///
    /// What is rare or off the clock is boxed, so that it adds nothing to the future of every press.
    pub async fn respond(&self, interaction: Interaction) {
        let Interaction { ticket, pressed, may_attach, language, asked } = interaction;
        let request = match asked {
            Asked::Request(request) => request,
            Asked::Suggestions(typed) => {
                return Box::pin(self.suggest(&ticket, &typed, language)).await;
            }
        };
        let command = request.as_ref().ok().map(|request| &request.command);
        let name = command.map(Command::name);
        let expects_private = command.is_none_or(Command::is_private);
        let replaces_pressed =
            matches!(command, Some(Command::Press(button)) if button.replaces_its_message());
        let mut replier = Replier { api: &self.api, ticket: &ticket, pressed, replaces_pressed };

        let mut work = pin!(self.prepare(request, may_attach, language));
        let ((message, content), deferred) =
            match timeout_at(ticket.received + DEFER_AFTER, &mut work).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferring = self.timed(&ticket, replier.defer(expects_private));
                    let (prepared, deferred) = tokio::join!(work, Box::pin(deferring));
                    (prepared, Some(deferred))
                }
            };
        // A refusal leaves a private page as it is.
        replier.replaces_pressed &= !content.is_negative();
        let sent = match deferred {
            None => self.timed(&ticket, replier.reply(&message)).await,
            Some(Err(error)) if !error.maybe_done => Err(error),
            Some(_) => Box::pin(replier.reply_late(&message, expects_private)).await,
        };

        let board = match content {
            Content::Board(board) => Some(board),
            _ => None,
        };
        let span = reply_span(name);
        if let Some(board) = &board {
            span.record("game", board.stored.game.id.0);
        }
        if let Err(error) = &sent {
            span.in_scope(|| self.report_undelivered(error));
        }
        if let Some(board) = board {
            self.record(*board, pressed, sent).instrument(span).await;
        }
    }

    /// The message that replies, and what it shows.
    async fn prepare(
        &self,
        request: Result<Request, Unusable>,
        may_attach: bool,
        language: Language,
    ) -> (Message, Content) {
        let name = request.as_ref().ok().map(|request| request.command.name());
        let reply = match request {
            Ok(request) => self.service.handle(&request).await,
            Err(unusable) => {
                Reply::private(reply_span(None).in_scope(|| self.content_for(unusable)), language)
            }
        };
        match catch_panic("making a message", self.compose(&reply, may_attach)).await {
            Ok(message) => (message, reply.content),
            Err(panic) => {
                reply_span(name).in_scope(|| self.service.report(panic));
                let apology = Reply::private(Content::Apology, language);
                let message = composer::as_text(&self.service, &apology.view(Controls::Buttons));
                (message.private(), apology.content)
            }
        }
    }

    fn content_for(&self, unusable: Unusable) -> Content {
        match unusable {
            Unusable::Misread(misread) => Content::Misread(misread),
            Unusable::UnknownButton => self.service.refuse(Refusal::UnknownButton),
            Unusable::Unreadable => {
                self.service
                    .report(anyhow!("Discord sent an interaction that this version cannot read"));
                Content::Apology
            }
        }
    }

    async fn compose(&self, reply: &Reply, may_attach: bool) -> Message {
        let view = reply.view(Controls::Buttons);
        let message = match may_attach {
            true => composer::with_picture(&self.service, &view).await,
            false => composer::as_text(&self.service, &view),
        };
        match &reply.content {
            Content::Board(board) => message.pinging(board.pinged()),
            _ if reply.private => message.private(),
            _ => message,
        }
    }

    /// Tells the service what became of a reply that shows a board.
    async fn record(
        &self,
        mut board: BoardContent,
        pressed: Option<MessageId>,
        sent: Result<Sent, RestError>,
    ) {
        let boards = self.service.boards();
        let stored_id = |id: MessageId| place::MessageId(id.to_string());
        let message = match sent {
            Ok(Sent::InPlace) if pressed.map(stored_id) == board.board.message => {
                return boards.edited(&board);
            }
            Ok(Sent::InPlace) => pressed,
            Ok(Sent::In(message)) => Some(message),
            Ok(Sent::Unidentified) => return boards.edited(&board),
            // The other copy has shown its own board, and a second one would only confuse.
            Err(error) if error.was_answered_by_another() => return boards.edited(&board),
            Err(error) => {
                board.ping &= !error.maybe_done;
                let scheduled = Box::pin(boards.not_shown(&board)).await;
                return scheduled.unwrap_or_else(|error| self.service.report(error));
            }
        };
        let receipt = Receipt { message: message.map(stored_id), thread: None };
        if let Err(error) = Box::pin(boards.shown(&board, receipt)).await {
            self.service.report(error);
        }
    }

    async fn suggest(&self, ticket: &Ticket, typed: &str, language: Language) {
        let words = self.service.phrasebook.words(language);
        let choices = view::suggestions(typed).into_iter().map(|(variant, title)| {
            let name = clipped(words.say(&title, &Markdown::TEXT), MAX_SUGGESTION);
            json!({ "name": name, "value": variant.to_string() })
        });
        let data = json!({ "choices": choices.collect::<Vec<_>>() });
        if let Err(error) = self.api.acknowledge(ticket, Callback::Suggestions, Some(data)).await {
            self.report_undelivered(&error);
        }
    }

    /// Makes an interaction's first call, and measures how long the person has waited for it.
    async fn timed<T>(
        &self,
        ticket: &Ticket,
        callback: impl Future<Output = Result<T, RestError>>,
    ) -> Result<T, RestError> {
        callback.await.inspect(|_| self.service.metrics().answered(ticket.received.elapsed()))
    }

    fn report_undelivered(&self, error: &RestError) {
        if !error.was_answered_by_another() {
            self.service.metrics().failed(Fault::Delivery);
            return tracing::warn!("Discord did not take a message: {error}");
        }
        let mut warned = lock(&self.warned_of_second_copy);
        if warned.is_none_or(|at| at.elapsed() >= SECOND_COPY_WARNING_EVERY) {
            *warned = Some(Instant::now());
            tracing::warn!(
                "Another copy of the bot is answering with this DISCORD_TOKEN. Stop one of them, \
                 or give each its own DISCORD_SHARDS."
            );
        }
    }
}

/// The span in which a fault of a reply is logged.
fn reply_span(command: Option<&str>) -> Span {
    error_span!("reply", platform = "discord", command, game = field::Empty)
}

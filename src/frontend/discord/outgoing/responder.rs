//! The one place that replies to an interaction.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::time::timeout_at;
use tracing::{Instrument, Span, error_span, field};

use super::composer::suggestions;
use super::receipts::{record_board, record_sender, should_record_sender};
use super::reply::{Replier, Sent};
use super::{composer, directory};
use crate::chat::command::{Button, Command, Controls};
use crate::chat::view::View;
use crate::chat::{Chat, Content, Reply, Typing};
use crate::frontend::discord::interaction::{Asked, Incoming, Interaction, Ticket, Unusable};
use crate::frontend::discord::message::Message;
use crate::frontend::discord::rest::{Api, Callback, RestError};
use crate::model::{Language, MessageId};
use crate::service::metrics::Fault;
use crate::util::panic::catch_panic;

/// Half of Discord's deadline, which leaves time to say that the reply is coming.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

pub struct Responder {
    chat: Arc<Chat>,
    api: Arc<Api>,
}

/// A reply that is ready to be sent.
struct Prepared {
    content: Content,
    view: View,
    message: Message,
}

impl Responder {
    pub fn new(chat: Arc<Chat>, api: Arc<Api>) -> Self {
        Self { chat, api }
    }

    /// Replies directly if the work ends soon enough, and else defers. It never cancels the work.
    ///
    /// What is rare, or comes after the reply, is boxed, so that it adds nothing to the future of every press.
    pub async fn respond(&self, interaction: Interaction) {
        let Interaction { ticket, pressed, may_attach, language, asked } = interaction;
        let incoming = match asked {
            Asked::Request(incoming) => incoming,
            Asked::Suggestions(typing) => {
                return Box::pin(self.suggest(&ticket, &typing, language)).await;
            }
        };
        let request = incoming.as_ref().ok().map(|incoming| &incoming.request);
        let (command, name) = request.map(|it| (&it.command, it.command_name)).unzip();
        let expects_private = request.is_none_or(|it| it.properties.is_private);
        let button = if let Some(&Command::Press(button)) = command { Some(button) } else { None };
        let replaces_pressed = button.is_some_and(Button::replaces_its_message);
        // Such a press is answered as a command is, and its own message stays as it was.
        let pressed =
            if button.is_some_and(Button::opens_a_public_message) { None } else { pressed };
        let (api, ticket) = (&*self.api, &ticket);
        let mut replier =
            Replier { api, ticket, pressed, replaces_pressed, deferred_privately: None };

        // The memory for the work is freed before the wait for Discord begins.
        let (Prepared { content, view, message }, deferred) = {
            let mut work = Box::pin(self.prepare(ticket, &incoming, may_attach, language));
            match timeout_at(ticket.received + DEFER_AFTER, &mut work).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferring = self.timed(ticket, replier.defer(expects_private));
                    let (prepared, deferred) = tokio::join!(work, Box::pin(deferring));
                    (prepared, Some(deferred))
                }
            }
        };
        // A refusal leaves a private page as it is.
        replier.replaces_pressed &= !content.is_negative();
        let sent = match deferred {
            Some(Err(error)) if !error.maybe_done => Err(error),
            _ => {
                replier.deferred_privately = deferred.map(|_| expects_private);
                self.send(replier, &view, &message, language).await
            }
        };

        let records_sender =
            incoming.as_ref().is_ok_and(|it| should_record_sender(&it.request, &content));
        let span = reply_span(name);
        if let Content::Board(board) = &content {
            span.record("game", board.stored.game.id.0);
        }
        if let Err(error) = &sent {
            span.in_scope(|| self.report_undelivered(error));
        }
        match (button, content, sent) {
            (None, Content::Tournament(page), Ok(Sent::In(id))) => {
                let record = self.chat.record_tournament_reply(&page, MessageId(id.to_string()));
                Box::pin(record).instrument(span.clone()).await;
            }
            (_, Content::Board(board), sent) => {
                record_board(&self.chat, *board, pressed, sent).instrument(span.clone()).await
            }
            _ => {}
        }
        if records_sender && let Ok(incoming) = &incoming {
            Box::pin(record_sender(&self.chat, incoming)).instrument(span).await;
        }
    }

    async fn prepare(
        &self,
        ticket: &Ticket,
        incoming: &Result<Incoming, Unusable>,
        may_attach: bool,
        language: Language,
    ) -> Prepared {
        let reply = match incoming {
            Ok(incoming) => directory::handle(&self.chat, &self.api, ticket, incoming).await,
            Err(unusable) => {
                Reply::private(reply_span(None).in_scope(|| self.content_for(unusable)), language)
            }
        };
        let incoming = incoming.as_ref().ok();
        let composing = async {
            let view = composer::view_of_reply(&reply, ticket, incoming);
            let message = composer::reply(&self.chat, &reply, &view, incoming, may_attach).await;
            (view, message)
        };
        match catch_panic("making a message", composing).await {
            Ok((view, message)) => Prepared { content: reply.content, view, message },
            Err(panic) => {
                let name = incoming.map(|incoming| incoming.request.command_name);
                reply_span(name).in_scope(|| self.chat.service.report(panic));
                self.apology(language)
            }
        }
    }

    fn content_for(&self, unusable: &Unusable) -> Content {
        match unusable {
            Unusable::ParseError(parse_error) => Content::ParseError(parse_error.clone()),
            Unusable::Refused(refusal) => self.chat.refuse(refusal.clone()),
            Unusable::Unreadable(unreadable) => {
                self.chat.service.report(anyhow!("{unreadable}"));
                Content::Apology
            }
        }
    }

    fn apology(&self, language: Language) -> Prepared {
        let reply = Reply::private(Content::Apology, language);
        let view = reply.view(Controls::Buttons);
        let message = composer::as_text(&self.chat, &view).private();
        Prepared { content: reply.content, view, message }
    }

    /// Sends a reply. If Discord takes it in no form, the sender at least gets an apology.
    async fn send(
        &self,
        mut replier: Replier<'_>,
        view: &View,
        message: &Message,
        language: Language,
    ) -> Result<Sent, RestError> {
        let reply = async |message: &Message| replier.reply(message).await;
        let sending = composer::send_or_plain(&self.chat, view, message, reply);
        let sent = match replier.deferred_privately {
            None => self.timed(replier.ticket, sending).await,
            Some(_) => sending.await,
        };
        if sent.as_ref().is_err_and(RestError::is_about_the_message) {
            replier.replaces_pressed = false;
            // The loading message may be deleted by now, so the apology must not be an edit of it.
            replier.deferred_privately = replier.deferred_privately.map(|_| false);
            // If this fails too, the first refusal is the one worth reporting.
            let _ = Box::pin(replier.reply(&self.apology(language).message)).await;
        }
        sent
    }

    async fn suggest(&self, ticket: &Ticket, typing: &Typing, language: Language) {
        let data =
            suggestions(self.chat.suggestions(typing).await, self.chat.phrasebook.words(language));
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
        callback.await.inspect(|_| self.chat.service.metrics.answered(ticket.received.elapsed()))
    }

    fn report_undelivered(&self, error: &RestError) {
        if !error.was_answered_by_another() {
            self.chat.service.metrics.failed(Fault::Delivery);
            return tracing::warn!("Discord did not take a message: {error}");
        }
        tracing::warn!(
            "Another copy of the bot is answering with this DISCORD_TOKEN. Stop one of them, or \
             give each its own DISCORD_SHARDS."
        );
    }
}

/// The span in which a fault of a reply is logged.
fn reply_span(command: Option<&str>) -> Span {
    error_span!("reply", platform = "discord", command, game = field::Empty)
}

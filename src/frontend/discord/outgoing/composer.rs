//! Makes the message for a view, in its language and with its picture, and a plainer one
//! if Discord refuses that.

use serde_json::{Value, json};

use crate::chat::command::{Command, Controls};
use crate::chat::view::{self, View};
use crate::chat::{Chat, Content, Reply, Request, Suggestion};
use crate::frontend::discord::interaction::{Incoming, Ticket};
use crate::frontend::discord::message::markdown::Markdown;
use crate::frontend::discord::message::{Message, clipped};
use crate::frontend::discord::portal;
use crate::frontend::discord::rest::RestError;
use crate::i18n::Words;

const MAX_SUGGESTION_LENGTH: usize = 100;

/// What a reply shows. In a server that lacks the bot, it also tells a manager how to add it.
pub fn view_of_reply(reply: &Reply, ticket: &Ticket, incoming: Option<&Incoming>) -> View {
    let mut view = reply.view(Controls::Buttons);
    if let Some(Incoming { request, lacks_bot: true, .. }) = incoming
        && request.is_manager
        && !matches!(request.command, Command::Press(_) | Command::Move(_))
        && has_room_for_a_tip(request, &reply.content)
    {
        view.lines.push(view::bot_missing(&portal::invite_link(ticket.application)));
    }
    view
}

/// Whether a line for a manager may be added. A public page is for everybody, or may fill a message.
fn has_room_for_a_tip(request: &Request, content: &Content) -> bool {
    request.properties.is_private || !matches!(content, Content::Page(_) | Content::Tournament(_))
}

/// The message that shows `view` as a reply.
pub async fn reply(
    chat: &Chat,
    reply: &Reply,
    view: &View,
    incoming: Option<&Incoming>,
    may_attach: bool,
) -> Message {
    let message = if may_attach { with_picture(chat, view).await } else { as_text(chat, view) };
    match &reply.content {
        Content::Board(board) => {
            // The reply to a command names its sender, so every app has met them.
            let request = incoming.map(|incoming| &incoming.request);
            let typed = request.filter(|request| !matches!(request.command, Command::Press(_)));
            let mut mentioned = board.mentioned();
            mentioned.retain(|user| typed.is_none_or(|request| request.player.user != *user));
            message.pinging(board.pinged()).mentioning(mentioned)
        }
        Content::AboutGame(_, mentioned) => {
            if reply.private { message.private() } else { message }.mentioning(mentioned.clone())
        }
        _ if reply.private => message.private(),
        _ => message,
    }
}

/// A message with the view's picture, if it has one. If that cannot be drawn, the board is text.
pub async fn with_picture(chat: &Chat, view: &View) -> Message {
    if view.picture().is_none() {
        return as_text(chat, view);
    }
    let png = Box::pin(chat.pictures.draw(view)).await.map_err(|error| chat.service.report(error));
    Message::new(view, chat.phrasebook.words(view.language), png.ok())
}

pub fn as_text(chat: &Chat, view: &View) -> Message {
    Message::new(view, chat.phrasebook.words(view.language), None)
}

/// Sends `message`, which shows `view`. If Discord refuses it or fails on its upload, the plain form is sent instead.
pub async fn send_or_plain<T>(
    chat: &Chat,
    view: &View,
    message: &Message,
    send: impl AsyncFn(&Message) -> Result<T, RestError>,
) -> Result<T, RestError> {
    let error = match send(message).await {
        Err(error) if error.is_about_the_message() => error,
        Err(error) if error.cause.is_server_error() && !message.attachments().is_empty() => error,
        sent => return sent,
    };
    let Some(plain) = message.plain(view, chat.phrasebook.words(view.language)) else {
        return Err(error);
    };
    tracing::warn!("Discord refused a message, which is sent again as plain text: {error}");
    let with_doubt =
        |later: RestError| RestError { maybe_done: later.maybe_done || error.maybe_done, ..later };
    Box::pin(send(&plain)).await.map_err(with_doubt)
}

/// The data of the callback that suggests values.
pub fn suggestions(suggestions: Vec<Suggestion>, words: &Words) -> Value {
    let choice = |(value, label): Suggestion| {
        let name = clipped(words.say(&label, &Markdown::TEXT), MAX_SUGGESTION_LENGTH);
        json!({ "name": name, "value": value })
    };
    let choices: Vec<_> = suggestions.into_iter().map(choice).collect();
    json!({ "choices": choices })
}

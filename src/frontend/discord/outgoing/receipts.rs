//! What is recorded once a reply has gone out, so that none of it delays that reply.

use serenity::all::MessageId;

use super::reply::Sent;
use crate::chat::command::Command;
use crate::chat::{BoardContent, Chat, Content, Outcome, Request};
use crate::frontend::discord::interaction::Incoming;
use crate::frontend::discord::rest::RestError;
use crate::model::place;
use crate::store::delivery::Receipt;

/// Whether to record the sender of a request. That takes a write, so a press is recorded only if
/// it begins or ends a game between people.
pub fn should_record_sender(request: &Request, content: &Content) -> bool {
    match (content, &request.command) {
        (Content::Board(board), Command::Press(_)) => {
            let game = &board.stored.game;
            !game.is_against_bot() && (game.moves.is_empty() || game.ending().is_some())
        }
        _ => !content.is_negative(),
    }
}

/// Records what an interaction says of its sender's name and of their server.
pub async fn record_sender(chat: &Chat, Incoming { request, lacks_bot, .. }: &Incoming) {
    let Some(community) = request.place.community() else { return };
    let mut recorded = chat.service.record_name(community, &request.sender()).await;
    if *lacks_bot && recorded.is_ok() {
        recorded = chat.service.used_without_bot(community).await;
    }
    recorded.unwrap_or_else(|error| chat.service.report(error));
}

/// Records what became of a reply that shows a board.
pub async fn record_board(
    chat: &Chat,
    mut board: BoardContent,
    pressed: Option<MessageId>,
    sent: Result<Sent, RestError>,
) {
    let stored_id = |id: MessageId| place::MessageId(id.to_string());
    let shown_in =
        |id: Option<_>| Outcome::Shown(Receipt { message: id.map(stored_id), thread: None });
    let outcome = match sent {
        Ok(Sent::InPlace) if pressed.map(stored_id) == board.delivery.message => Outcome::Edited,
        Ok(Sent::InPlace) => shown_in(pressed),
        Ok(Sent::In(message)) => shown_in(Some(message)),
        Ok(Sent::Unidentified) => Outcome::Edited,
        // The other copy has shown its own board, and a second one would only confuse.
        Err(error) if error.was_answered_by_another() => Outcome::Edited,
        Err(error) => {
            board.ping &= !error.maybe_done;
            Outcome::Failed
        }
    };
    chat.record(&board, outcome).await;
}

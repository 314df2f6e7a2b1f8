//! What the service is told once a reply has gone out, so that none of it delays that reply.

use serenity::all::MessageId;

use super::reply::Sent;
use crate::chat::command::Command;
use crate::frontend::discord::interaction::Incoming;
use crate::frontend::discord::rest::error::RestError;
use crate::model::game::TournamentId;
use crate::model::place;
use crate::service::{BoardContent, Content, Receipt, Request, Service};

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

/// Tells the service what an interaction says of its sender's name and of their server.
pub async fn record_sender(service: &Service, Incoming { request, lacks_bot, .. }: &Incoming) {
    let Some(community) = request.place.community() else { return };
    let mut recorded = service.record_name(community, &request.sender()).await;
    if *lacks_bot && recorded.is_ok() {
        recorded = service.communities().used_without_bot(community).await;
    }
    recorded.unwrap_or_else(|error| service.report(error));
}

/// Tells the service which message shows a new tournament's sign-up.
pub async fn record_sign_up(service: &Service, id: TournamentId, message: MessageId) {
    let recorded = service.record_sign_up(id, &place::MessageId(message.to_string())).await;
    recorded.unwrap_or_else(|error| service.report(error));
}

/// Tells the service what became of a reply that shows a board.
pub async fn record_board(
    service: &Service,
    mut board: BoardContent,
    pressed: Option<MessageId>,
    sent: Result<Sent, RestError>,
) {
    let boards = service.boards();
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
            return scheduled.unwrap_or_else(|error| service.report(error));
        }
    };
    let receipt = Receipt { message: message.map(stored_id), thread: None };
    if let Err(error) = Box::pin(boards.shown(&board, receipt)).await {
        service.report(error);
    }
}

//! The cause of a change to a game, which decides who shows it.

use super::request::Request;
use crate::model::delivery::Delivery;
use crate::model::place::EventId;
use crate::model::player::Player;

/// What brought a change about.
#[derive(Clone, Copy)]
pub enum Cause<'a> {
    /// A request, whose reply will show the board in its channel.
    Request(&'a Request),
    /// The bot itself, so that every board is left to the scheduler.
    System,
}

impl<'a> Cause<'a> {
    pub fn sender(self) -> Option<&'a Player> {
        match self {
            Self::Request(request) => Some(&request.player),
            Self::System => None,
        }
    }

    pub fn event(self) -> Option<EventId> {
        match self {
            Self::Request(request) => request.event.clone(),
            Self::System => None,
        }
    }

    pub fn replies_at(self, board: &Delivery) -> bool {
        matches!(self, Self::Request(request) if request.place.is_same_channel(&board.place))
    }

    /// Gives the sender's board what the request says of the bot's permissions there, which an
    /// admin may have changed since the game began.
    pub fn refresh_access(self, boards: &mut [Delivery]) {
        let Self::Request(request) = self else { return };
        for board in boards.iter_mut().filter(|board| self.replies_at(board)) {
            board.place.replies_only = request.place.replies_only;
            board.place.is_muted = request.place.is_muted;
        }
    }

    pub fn can_post_at(self, board: &Delivery) -> bool {
        match self {
            Self::Request(request) if self.replies_at(board) => request.can_post(),
            _ => !board.place.replies_only,
        }
    }
}

//! What a button under a board asks for.

use super::Panel;
use crate::model::{Action, Setup};
use crate::rules::{Mark, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Shows the cells of one part of a large board as buttons, or with `None`, the usual buttons again.
    Focus(Option<u8>),
    /// Shows the rows of a large board, for a cell that is not among those offered.
    Rows,
    /// Asks whether the person really wants to resign.
    AskResign,
    /// Resigns for this side. The button is on the board, and must not work for the other.
    Resign(Mark),
    /// Resigns, from a private message.
    ConfirmResign,
    Hint {
        confirmed: bool,
    },
    /// Plays the move of a hint, from its private message.
    FollowHint(Target),
    Rematch,
    /// Offers the other variants, after a game against the bot.
    Variants,
    /// Starts another game against the bot, in place of a finished one.
    Start(Setup),
    /// Gives up a game against the bot, and starts another in its place.
    Switch(Setup),
    /// Opens a review of a finished game.
    Review,
    /// Turns a review to the position after this move, or at 0 to the summary. `slot` tells apart
    /// the buttons of one message that lead to the same step.
    Step {
        step: u16,
        slot: u8,
    },
    /// Plays against the bot from just before this move of a finished game.
    Retry {
        step: u16,
    },
    /// Shows everybody the summary of a review.
    Share,
    /// Shows the search behind the bot's move of this number.
    Details {
        step: u16,
    },
}

impl Intent {
    /// The panel to show, if that is all that the button asks for.
    pub fn panel(self) -> Option<Panel> {
        match self {
            Self::Focus(part) => Some(part.map_or(Panel::Usual, Panel::Part)),
            Self::Rows => Some(Panel::Rows),
            Self::Variants => Some(Panel::Variants),
            _ => None,
        }
    }
}

//! What buttons mean. A button says nothing of who may press it: that comes from the event.

use crate::game::{Action, GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton),
    Confirm(Confirmation),
}

/// A button under a board or a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameButton {
    pub game: GameId,
    /// The revision that the message showed.
    pub revision: u32,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Shows the cells of one part of a large board as buttons, or with `None`, the parts again.
    Focus(Option<u8>),
    Rematch,
    /// Opens a review of a finished game.
    Review,
    /// Turns a review to the position after this move, or at 0 to the summary. `slot` tells apart
    /// the buttons of one message that lead to the same step.
    Step {
        step: u16,
        slot: u8,
    },
}

/// Something that cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Forget,
    ResetLeaderboard,
}

impl Button {
    /// Whether the button is on a private message, which the reply replaces.
    pub fn replaces_its_message(self) -> bool {
        match self {
            Self::Game(button) => matches!(button.intent, Intent::Step { .. }),
            Self::Confirm(_) => true,
        }
    }

    /// The typed command that does the same, unless it is one that needs no reminder.
    pub fn typed(self) -> Option<String> {
        Some(match self {
            Self::Confirm(Confirmation::Forget) => "forget confirm".into(),
            Self::Confirm(Confirmation::ResetLeaderboard) => {
                "admin reset-leaderboard confirm".into()
            }
            Self::Game(button) => match button.intent {
                Intent::Act(Action::Accept) => "accept".into(),
                Intent::Act(Action::Decline) => "decline".into(),
                Intent::Rematch => "rematch".into(),
                Intent::Review | Intent::Step { step: 0, .. } => "review".into(),
                Intent::Step { step, .. } => format!("review {step}"),
                Intent::Act(_) | Intent::Focus(_) => return None,
            },
        })
    }
}

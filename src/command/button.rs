use crate::game::{Action, GameId};

/// What a button means. It says nothing of who may press it: that comes from the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub game: GameId,
    /// The revision that the message showed.
    pub revision: u32,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// On a large board: shows the cells of one part as buttons, or with `None`, the parts again.
    Focus(Option<u8>),
    Rematch,
    /// On a finished board: opens a review.
    Review,
    /// In a review: shows the board after this move, or at 0 the summary. `slot` tells apart the
    /// buttons of one message that lead to the same step.
    Step {
        step: u16,
        slot: u8,
    },
    Forget,
    ResetLeaderboard,
}

impl Button {
    /// One that concerns no game.
    pub fn plain(intent: Intent) -> Self {
        Self { game: GameId(0), revision: 0, intent }
    }
}

impl Intent {
    pub fn is_private(self) -> bool {
        self == Self::Review || self.turns_the_page()
    }

    /// Whether the button is on a private message, whose place the answer takes.
    pub fn turns_the_page(self) -> bool {
        matches!(self, Self::Step { .. } | Self::Forget | Self::ResetLeaderboard)
    }

    /// The command that does the same, unless it is one that needs no reminder.
    pub fn typed(self) -> Option<String> {
        Some(match self {
            Self::Act(Action::Accept) => "accept".into(),
            Self::Act(Action::Decline) => "decline".into(),
            Self::Rematch => "rematch".into(),
            Self::Review | Self::Step { step: 0, .. } => "review".into(),
            Self::Step { step, .. } => format!("review {step}"),
            Self::Forget => "forget confirm".into(),
            Self::ResetLeaderboard => "admin reset-leaderboard confirm".into(),
            Self::Act(_) | Self::Focus(_) => return None,
        })
    }
}

use super::GameId;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A challenge that waits for an answer.
    Offered,
    Declined,
    Withdrawn,
    Lapsed,
    Playing,
    Over(Ending, Rematch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Line { winner: Mark },
    Draw,
    Resigned { winner: Mark },
    TimedOut { winner: Mark },
}

impl Ending {
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Line { winner } | Self::Resigned { winner } | Self::TimedOut { winner } => {
                Some(winner)
            }
            Self::Draw => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    WantedBy(Mark),
    Started(GameId),
}

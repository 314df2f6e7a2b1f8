//! The stages of a game, from challenge to result.

use serde::{Deserialize, Serialize};

use super::id::GameId;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The game is a challenge that waits for an answer.
    Offered,
    Declined,
    Withdrawn,
    Lapsed,
    Playing,
    Over(Ending, Rematch),
}

impl Phase {
    /// Whether somebody has yet to act: the game is an open challenge, or is being played.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Offered | Self::Playing)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Line {
        winner: Mark,
    },
    Draw,
    Resigned {
        winner: Mark,
    },
    TimedOut {
        winner: Mark,
    },
    /// The players agreed to a draw.
    Agreed,
    /// The game was given up before both sides had moved, or its tournament was cancelled. It counts for nobody.
    Aborted,
}

impl Ending {
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Line { winner } | Self::Resigned { winner } | Self::TimedOut { winner } => {
                Some(winner)
            }
            Self::Draw | Self::Agreed | Self::Aborted => None,
        }
    }
}

/// How far the players of a finished game are in agreeing on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    WantedBy(Mark),
    Started(GameId),
}

/// Who will move first once a challenge is accepted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    #[default]
    Challenger,
    Opponent,
    Random,
}

//! The stages of a game, from challenge to result.

use serde::{Deserialize, Serialize};

use super::GameId;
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
    /// The game was given up before both sides had moved, was left idle against the bot, or its tournament ended
    /// before it began. It has no result.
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
    /// This game has taken its place. In a tournament that is the next game of the pairing.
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

/// The results so far, by the side that each player has in the present game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The games that X's player and O's have won.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Series {
    pub fn after(mut self, ending: Ending) -> Self {
        match ending.winner() {
            Some(winner) => self.wins[winner.index()] += 1,
            None if ending == Ending::Aborted => {}
            None => self.draws += 1,
        }
        self
    }

    pub fn swapped(self) -> Self {
        let [x, o] = self.wins;
        Self { wins: [o, x], ..self }
    }
}

/// What the end of a game between people did to their ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rated {
    Yes { x: RatingChange, o: RatingChange },
    No(Unrated),
}

/// One player's rating before and after a game, in whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

/// The reason that a game changed no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    /// The challenge asked for an unrated game.
    Casual,
    /// A manager has taken the game's changes back.
    Voided,
    /// The players were in different channels, which need share no leaderboard.
    Remote,
    /// A person played an outside engine.
    Engine,
}

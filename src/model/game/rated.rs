//! What a finished game records of its effect on ratings.

use serde::{Deserialize, Serialize};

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
}

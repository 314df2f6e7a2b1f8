//! The place of a game in a tournament.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A tournament's id, which is made as a game's is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

/// What a tournament's game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: TournamentId,
    pub stage: Stage,
    pub leg: Leg,
}

/// What a round is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Round {
        number: u8,
        of: u8,
    },
    SemiFinal,
    Final,
    /// An arena has no rounds.
    Arena,
}

/// Which game of its pairing a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Leg {
    Only,
    First,
    Second,
    /// The game that settles a tie in a knockout. A draw in it is a win for O.
    Decider,
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

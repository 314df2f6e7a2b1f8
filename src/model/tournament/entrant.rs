//! The players of a tournament.

use serde::{Deserialize, Serialize};

use crate::model::{Named, UserId};

/// A player's place in the list of entrants, from 0. The best rated has the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who they are, unless they have asked to be forgotten.
    pub person: Option<Named>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Active,
    /// They have left, or did not show up for a game. They keep their place in the standings.
    Withdrawn,
    /// They were banned or forgotten, and stand below all others.
    Disqualified,
}

impl Seed {
    /// The seed as people read it, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

impl Entrant {
    pub fn new(person: Named) -> Self {
        Self { person: Some(person), status: Status::Active }
    }

    pub fn user(&self) -> Option<&UserId> {
        self.person.as_ref().map(|person| &person.user)
    }
}

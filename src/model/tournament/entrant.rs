//! The players of a tournament.

use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::model::{Named, Timestamp, UserId};

/// A player's place in the list of entrants, from 0. The best rated has the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Who they are, unless they have asked to be forgotten.
    pub person: Option<Named>,
    pub status: Status,
    /// When they last joined, checked in or came back.
    pub joined_at: Timestamp,
    /// Whether they were last seen on the web board, so that their next game is offered to them there first.
    pub is_on_web: bool,
    pub sheet: Sheet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Active,
    /// They have left or paused, or did not show up for a game. They keep their place in the standings.
    Withdrawn,
    /// They were removed, banned or forgotten, and stand below all others.
    Disqualified,
}

impl Seed {
    /// The seed as people read it, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }
}

impl Entrant {
    pub fn new(person: Named, joined_at: Timestamp) -> Self {
        let (is_on_web, sheet) = Default::default();
        Self { person: Some(person), status: Status::Active, joined_at, is_on_web, sheet }
    }

    /// When they began to wait for an opponent in an arena.
    pub(super) fn free_since(&self) -> Timestamp {
        self.sheet.last_game.map_or(self.joined_at, |it| it.ended_at.max(self.joined_at))
    }

    pub fn user(&self) -> Option<&UserId> {
        self.person.as_ref().map(|person| &person.user)
    }
}

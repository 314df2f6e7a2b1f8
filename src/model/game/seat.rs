//! Who sits on each side of a game.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::model::Player;
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person or an outside engine has the seat.
    Player(Player),
    Bot(Level),
    /// The free seat of a challenge that anyone may accept.
    Open,
    /// The seat, in a finished game, of somebody who has since asked to be forgotten.
    Forgotten,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Bot(_) | Self::Open | Self::Forgotten => None,
        }
    }

    pub fn person(&self) -> Option<&Player> {
        self.player().filter(|it| !it.is_engine())
    }

    pub fn is_engine(&self) -> bool {
        self.player().is_some_and(Player::is_engine)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(*level),
            Self::Player(_) | Self::Open | Self::Forgotten => None,
        }
    }
}

/// A player makes their moves via a chat or via the web board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Via {
    /// They are not known to be on the web, so they are served as in chat.
    #[default]
    Unknown,
    /// Their last action came from chat, even if they have the web board open too.
    Chat,
    Web,
    /// A tournament's page has called them to this game, which they have yet to open.
    Called,
}

impl Via {
    pub fn is_web(self) -> bool {
        matches!(self, Self::Web | Self::Called)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub x: Seat,
    pub o: Seat,
}

impl Seats {
    pub fn of(&self, side: Mark) -> &Seat {
        match side {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub fn side_of(&self, seat: &Seat) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.of(side) == seat)
    }

    pub fn side_of_player(&self, player: &Player) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.of(side).player() == Some(player))
    }

    /// The people and outside engines who play, each with their side.
    pub fn players(&self) -> impl Iterator<Item = (Mark, &Player)> {
        Mark::BOTH.into_iter().filter_map(|side| Some((side, self.of(side).player()?)))
    }

    pub fn engines(&self) -> impl Iterator<Item = (Mark, &Player)> {
        self.players().filter(|(_, player)| player.is_engine())
    }

    pub fn has_engine(&self) -> bool {
        self.x.is_engine() || self.o.is_engine()
    }

    /// X's player and O's, if both are people.
    pub fn people(&self) -> Option<[&Player; 2]> {
        Some([self.x.person()?, self.o.person()?])
    }

    pub fn swapped(&self) -> Self {
        Self { x: self.o.clone(), o: self.x.clone() }
    }

    /// The bot's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.x.level().or(self.o.level())
    }
}

//! What people can ask for, and the table and text parser that every front end shares.

mod admin;
mod arguments;
mod button;
mod emoji;
mod spec;
mod table;
mod text;

pub use admin::Admin;
pub use arguments::{Argument, Arguments, Misread};
pub use button::{Button, Intent};
pub use spec::{ADMIN, Controls, Group, Kind, OptionSpec, PLAY, Spec};
pub use text::{MAX_LINE, normalize, parse, parse_moves};

use crate::engine::Level;
use crate::game::{Action, MessageId, UserId};
use crate::rules::{Coordinates, Variant};

/// A variant or a level that is left out is the server's default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        variant: Option<Variant>,
        level: Option<Level>,
        first: First,
    },
    Challenge {
        opponent: Option<Opponent>,
        variant: Option<Variant>,
    },
    /// Accepts or declines a challenge.
    Answer {
        action: Action,
        challenger: Option<Opponent>,
    },
    Move(Coordinates),
    Board,
    Resign,
    Rematch,
    Hint,
    Explain,
    /// The board after this move, or at 0 the summary.
    Review {
        step: u16,
    },
    Stats(Option<Opponent>),
    Leaderboard(Option<Variant>),
    /// Whether the sender may be challenged.
    Challenges(bool),
    Forget {
        confirmed: bool,
    },
    Help(Topic),
    Admin(Admin),
    /// `on` is the message that holds the button, where the platform has messages.
    Press {
        button: Button,
        on: Option<MessageId>,
    },
}

impl Command {
    /// Whether only its sender sees the answer, when that is no refusal.
    pub fn is_private(&self) -> bool {
        match self {
            Self::Press { button, .. } => button.intent.is_private(),
            Self::Hint | Self::Explain | Self::Review { .. } | Self::Help(_) => true,
            Self::Challenges(_) | Self::Forget { .. } | Self::Admin(_) => true,
            _ => false,
        }
    }

    /// The person whom it names, for a front end that must work out who that is.
    pub fn person_mut(&mut self) -> Option<&mut Opponent> {
        match self {
            Self::Challenge { opponent: named, .. }
            | Self::Answer { challenger: named, .. }
            | Self::Stats(named) => named.as_mut(),
            _ => None,
        }
    }
}

/// Who moves first against the bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    Me,
    Bot,
    Random,
}

impl First {
    const NAMED: [(&str, Self); 3] =
        [("me", Self::Me), ("bot", Self::Bot), ("random", Self::Random)];
}

/// A page of help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Commands,
    Rules,
    Admin,
}

impl Topic {
    const NAMED: [(&str, Self); 3] =
        [("commands", Self::Commands), ("rules", Self::Rules), ("admin", Self::Admin)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(UserId),
    ThisBot,
    OtherBot,
}

//! What people can ask for, and the table and text parser that every front end shares.

mod arguments;
mod table;
mod text;

pub use arguments::{Argument, Arguments, Misread};
pub use table::{COMMANDS, Kind, OptionSpec, Spec};
pub use text::{MAX_LINE, normalize, parse, parse_moves};

use crate::engine::Level;
use crate::game::{Action, GameId, MessageId, UserId};
use crate::rules::{Coordinates, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        variant: Variant,
        level: Level,
        first: First,
    },
    Challenge {
        opponent: Option<Opponent>,
        variant: Variant,
    },
    Move(Coordinates),
    Board,
    Resign,
    Help,
    /// `on` is the message that holds the button, where the platform has messages.
    Press {
        button: Button,
        on: Option<MessageId>,
    },
}

impl Command {
    /// Whether only its sender sees the answer, when that is no refusal.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Help)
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
    const ALL: [Self; 3] = [Self::Me, Self::Bot, Self::Random];

    const fn name(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Bot => "bot",
            Self::Random => "random",
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|first| first.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(UserId),
    ThisBot,
    OtherBot,
}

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
}

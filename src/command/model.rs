//! What people can ask for.

use super::button::{Button, Intent};
use crate::engine::Level;
use crate::game::{Action, JoinCode};
use crate::player::UserId;
use crate::rules::{Coordinates, Size, Variant};
use crate::settings::Edit;

/// A command or a press. A variant or a level that is left out is the community's default.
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
        /// Whether the challenge gets a code, with which it can be accepted from another channel.
        anywhere: bool,
    },
    /// Accepts the challenge that has this code.
    Join(JoinCode),
    /// Accepts or declines a challenge.
    Answer {
        action: Action,
        challenger: Option<Opponent>,
    },
    Move(Coordinates),
    /// A move in letter notation, such as `b2`.
    Play(LetterCell),
    Board,
    Resign,
    Rematch,
    Hint,
    Explain,
    /// Shows the position after this move, or at 0 the summary.
    Review {
        step: u16,
    },
    Stats(Option<Opponent>),
    Leaderboard(Option<Variant>),
    /// Sets whether the sender may be challenged.
    Challenges(bool),
    Forget {
        confirmed: bool,
    },
    Help(Topic),
    Admin(Admin),
    Press(Button),
}

impl Command {
    /// The name under which the log shows the command.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Challenge { .. } => "challenge",
            Self::Join(_) => "join",
            Self::Answer { .. } => "answer",
            Self::Move(_) | Self::Play(_) => "move",
            Self::Board => "board",
            Self::Resign => "resign",
            Self::Rematch => "rematch",
            Self::Hint => "hint",
            Self::Explain => "explain",
            Self::Review { .. } => "review",
            Self::Stats(_) => "stats",
            Self::Leaderboard(_) => "leaderboard",
            Self::Challenges(_) => "challenges",
            Self::Forget { .. } => "forget",
            Self::Help(_) => "help",
            Self::Admin(_) => "admin",
            Self::Press(_) => "press",
        }
    }

    /// Whether only the sender sees the reply. A refusal is private whatever the command.
    pub fn is_private(&self) -> bool {
        match self {
            Self::Press(Button::Game(button)) => {
                matches!(button.intent, Intent::Review | Intent::Step { .. })
            }
            Self::Press(Button::Confirm(_)) => true,
            Self::Hint | Self::Explain | Self::Review { .. } | Self::Help(_) => true,
            Self::Challenges(_) | Self::Forget { .. } | Self::Admin(_) => true,
            _ => false,
        }
    }

    /// Whether it would hurt to run the command for somebody who only spoke of it.
    pub fn is_drastic(&self) -> bool {
        matches!(
            self,
            Self::Resign
                | Self::Hint
                | Self::Challenges(_)
                | Self::Forget { confirmed: true }
                | Self::Admin(Admin::Edit(_) | Admin::ResetLeaderboard { confirmed: true })
        )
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

/// A cell in letter notation has a letter for its column, from the left, and a number for its row,
/// from 1 at the bottom. Which cell that is depends on the height of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterCell {
    col: u8,
    rank: u8,
}

impl LetterCell {
    /// Reads a word such as `b2` or `H8`.
    pub(super) fn parse(word: &str) -> Option<Self> {
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = word.get(1..).filter(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(Self { col: letter.to_ascii_lowercase() - b'a', rank: digits.parse().ok()? })
    }

    /// Returns the row and the column that this means on a board of `size`.
    pub fn on(self, size: Size) -> Coordinates {
        Coordinates { row: i64::from(size.rows) - i64::from(self.rank), col: self.col.into() }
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
    pub(super) const NAMED: [(&str, Self); 3] =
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
    pub(super) const NAMED: [(&str, Self); 3] =
        [("commands", Self::Commands), ("rules", Self::Rules), ("admin", Self::Admin)];
}

/// Somebody whom a command names, on the platform of its sender.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person(UserId),
    ThisBot,
    OtherBot,
}

/// What the managers of a community can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admin {
    View,
    Edit(Edit),
    ResetLeaderboard { confirmed: bool },
}

//! The ways in which input can fail to be a command.

/// Why some input is no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    TooLong,
    UnknownCommand { given: String, admin: bool },
    NotATime(String),
    NotATimeOfDay(String),
    NotAZone(String),
    NotAnEmoji(String),
    NotAVariant(String),
    NotACode(String),
    NotACell(String),
    NotAClock(String),
    NotAGame,
    NotARecord,
    Missing { option: &'static str, choices: Vec<&'static str> },
    NotANumber { option: &'static str, given: String },
    NotAChoice { option: &'static str, given: String, choices: Vec<&'static str> },
    Unexpected { given: String, usage: String, choices: Vec<&'static str> },
}

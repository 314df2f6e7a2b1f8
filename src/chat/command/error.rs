//! The ways in which input can fail to be a command.

use super::Topic;

/// Why some input is no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    TooLong,
    /// No command of a group has this name. The `page` of help lists those that there are.
    UnknownCommand {
        given: String,
        page: Topic,
    },
    NotAStart(String),
    /// The start could mean more than one moment.
    AmbiguousStart(String),
    /// The abbreviation stands for several zones.
    AmbiguousZone(String),
    /// The number of rounds is out of range, or was given for a format that has no choice.
    NotRounds,
    /// The duration is out of range, or was given for a format that has none.
    NotADuration,
    /// An arena was given this long for each move and no duration, so its duration may have been meant.
    ClockOrDuration(String),
    NotATime(String),
    NotATimeOfDay(String),
    NotAZone(String),
    NotAnEmoji(String),
    NotAVariant(String),
    NotACode(String),
    NotACell(String),
    NotAClock(String),
    NotAnEngineName(String),
    NotAGameCount,
    /// A match or a challenge was given two opponents, or a match none.
    NotOneRival,
    RoleForEngines,
    NotAGame,
    NotARecord,
    Missing {
        option: &'static str,
        choices: Vec<&'static str>,
    },
    NotANumber {
        option: &'static str,
        given: String,
    },
    NotAChoice {
        option: &'static str,
        given: String,
        choices: Vec<&'static str>,
    },
    Unexpected {
        given: String,
        usage: String,
        choices: Vec<&'static str>,
    },
}

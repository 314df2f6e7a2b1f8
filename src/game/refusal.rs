use std::time::Duration;

use super::UserId;
use crate::rules::Illegal;

/// An expected no. Anything else that goes wrong is a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoGame,
    /// A button of a game that was replaced, or of a challenge that lapsed.
    GameGone,
    UnknownButton,
    NotYourGame,
    NotYourTurn,
    Illegal(Illegal),
    ChallengedSelf,
    ChallengedBot,
    /// In a direct chat with the bot, nobody else could answer.
    NobodyToChallenge,
    ChallengeStillOpen,
    NotYourChallenge,
    OwnChallenge,
    NotTheChallenger,
    ChallengeClosed,
    RematchAlreadyAsked,
    YouArePlaying,
    TheyArePlaying(UserId),
    YouHaveTooManyGames {
        most: u32,
    },
    TheyHaveTooManyGames(UserId),
    NoChallenge,
    TakesNoChallenges(UserId),
    NoFinishedGame,
    NothingToExplain,
    HintsAreOff,
    BotsHaveNoRecord,
    /// With the channels that are allowed.
    NotInThisChannel(Vec<String>),
    /// With the roles that are allowed.
    NotWithYourRoles(Vec<String>),
    /// With the time that is left.
    CoolingDown(Duration),
    OnlyInAServer,
    OnlyForManagers,
    ListFull,
    NotListed,
    SameEmoji,
    TooFast,
    Overloaded,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

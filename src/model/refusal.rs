//! The reasons for which the bot says no.

use std::time::Duration;

use super::UserId;
use super::outside_engine::EngineName;
use crate::rules::{Illegal, IllegalMove, Variant};

/// A refusal is an expected no. Anything else that goes wrong is a fault. Its name is the key of its message.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NoGame,
    /// The game that a button or a command was meant for has been replaced or erased.
    GameGone,
    /// The game has gone on since the revision that the action was meant for.
    Outdated,
    UnknownButton,
    NotYourGame,
    NotYourTurn,
    /// A Swap2 opening waits for a side to be taken.
    ChooseFirst,
    NothingToChoose,
    /// The move breaks the rules. The size of its board is there for the sake of naming cells.
    Illegal(Illegal, Variant),
    ChallengedSelf,
    ChallengedBot,
    /// In a direct chat with the bot, nobody else could answer.
    NobodyToChallenge,
    /// The platform shows the sender's replies to nobody else here.
    RepliesAreHidden,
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
    /// The opponent in another channel has a game there already, or too many in all.
    RemoteOpponentIsBusy,
    /// No open challenge has this join code.
    UnknownCode,
    /// The bot may not post in this channel, so it could not show a remote opponent's moves.
    CannotPostHere,
    NoChallenge,
    TakesNoChallenges(UserId),
    /// The person declined a challenge from the sender, which holds for this much longer.
    TheyDeclined(UserId, Duration),
    /// The sender has challenged this many people who have not answered.
    TooManyChallenges {
        most: u8,
    },
    /// The community would not let this person accept.
    TheyMayNotPlay(UserId),
    Banned,
    TheyHaveNoGame(UserId),
    /// No finished game that the sender may see has this id.
    UnknownGame,
    NothingToVoid,
    /// A manager or a creator would change the result of a game or a tournament that they play in.
    OwnResult,
    NothingToUndo,
    NoDrawWithBot,
    OfferStillOpen,
    TooManyOffers {
        most: u8,
    },
    NoOffer,
    NoFinishedGame,
    NothingToExplain,
    /// The moves so far are those of a Swap2 opening, or were taken over for practice.
    OnlySetUp,
    HintsAreOff,
    /// The position is that of a rated or tournament game which the sender is playing.
    NoHelpInRatedGame,
    /// The sender is playing such a game in this variant, and advice on any of its positions could help.
    NoAdviceInRatedGame(Variant),
    /// A move of a list breaks the rules of this variant.
    IllegalInList(IllegalMove, Variant),
    /// The game has no move to try again.
    NothingToRetry,
    /// No puzzle of the sender's is open in this channel.
    NoPuzzle,
    /// A puzzle has no takeback.
    NotInAPuzzle,
    /// A hint would use up the last try at a puzzle.
    NoTryForAHint,
    AlreadyShared,
    NoSuchPuzzles(Variant),
    NoMorePuzzles,
    NothingToShare,
    /// The sender tried this daily puzzle before they were forgotten.
    PuzzleTriedAlready,
    /// The position is that of a daily puzzle which is still being solved somewhere.
    NoHelpWithPuzzle,
    /// Others would see the sender's moves in a daily puzzle.
    PuzzleInDirectChat {
        is_todays: bool,
    },
    /// The bot cannot post in the channel with this id.
    CannotPostThere(String),
    NoTournament,
    /// The channel has a live tournament already.
    TournamentHere,
    TooManyTournaments {
        most: u8,
    },
    TournamentFull {
        most: usize,
    },
    /// The tournament has begun, and takes nobody now.
    TournamentClosed,
    /// The sender was taken out of this tournament for good.
    Disqualified,
    AlreadyJoined,
    TheyHaveNotJoined(UserId),
    NotJoined,
    /// A tournament is to begin at a time that has passed.
    StartHasPassed,
    StartOutOfRange,
    NotYourTournament,
    TooFewPlayers,
    /// A tournament's game has no hint, takeback or rematch.
    NotInATournament,
    /// The sender could not give this role themselves.
    RoleIsNotYours,
    RoleHasPermissions,
    /// The bot cannot give this role.
    RoleIsOutOfReach,
    /// No manager has allowed outside engines.
    EnginesAreOff,
    NoSuchEngine(EngineName),
    NotYourEngine,
    /// The sender has no engine in this community.
    NoEngine,
    /// The sender has named none of these engines of theirs.
    WhichEngine(Vec<EngineName>),
    EngineNameTaken(EngineName),
    TooManyEngines {
        most: u8,
    },
    EngineIsOffline(EngineName),
    EngineIsBusy(EngineName),
    EngineDoesNotPlay(EngineName, Variant),
    /// A game with an engine has no offers, and an engine asks for no rematch.
    NotWithAnEngine,
    /// An engine was named for a tournament of people.
    OnlyForPeople,
    SeasonIsEmpty,
    SeasonIsOver,
    NoSuchSeason {
        present: u16,
    },
    BotsHaveNoRecord,
    /// A command that is about a person names a bot.
    NotAPerson,
    /// The community allows games only in these channels.
    NotInThisChannel(Vec<String>),
    /// The community allows only people with one of these roles to play.
    NotWithYourRoles(Vec<String>),
    /// The sender must wait this much longer before their next game.
    CoolingDown(Duration),
    OnlyInAServer,
    OnlyForManagers,
    ListFull {
        most: usize,
    },
    NotListed,
    SameEmoji,
    /// The host has given the web board no public address.
    NoWebBoard,
    /// A session's chat does not confirm that its person is a member of the community in question.
    SignInAgain,
    /// A link has been used, or has expired.
    LinkIsSpent,
    /// What a button of the lobby is for has ended, or may no longer be seen.
    LeftTheLobby,
    TooFast,
    /// The channel has had too many lists lately, and the platform has no private replies.
    Flooding,
    Overloaded,
}

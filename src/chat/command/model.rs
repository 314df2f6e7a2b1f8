//! What people can ask for.

use super::{Button, MoveList, PuzzleCommand, Topic, TypedCell};
use crate::model::outside_engine::{EngineName, MatchTerms};
use crate::model::tournament::{Start, TournamentAction, TournamentTerms};
use crate::model::{
    Action, DailyEdit, Difficulty, Edit, First, GameId, JoinCode, Notify, Proposal, Setting, Terms,
    UserId,
};
use crate::rules::{Choice, Variant};

/// A command or a press. A variant or a level that is left out is the community's default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        variant: Option<Variant>,
        level: Option<Difficulty>,
        first: First,
        /// Whether a game against the bot that is under way is given up for this one.
        confirmed: bool,
    },
    Challenge {
        opponent: Option<Mention>,
        terms: Terms,
    },
    ChallengeEngine(EngineName, Terms),
    /// Accepts the challenge that has this code.
    Join(JoinCode),
    /// Accepts or declines a challenge, or an offer in a game.
    Answer {
        action: Action,
        challenger: Option<Mention>,
    },
    Move(TypedCell),
    /// Makes a choice of the Swap2 opening.
    Choose(Choice),
    Board,
    /// Shows a copy of somebody's game.
    Watch(Mention),
    Resign,
    Propose(Proposal),
    Rematch,
    Lobby,
    /// Asks for a link that signs a browser in.
    OpenWeb,
    /// Signs every browser out.
    SignOut,
    Hint {
        confirmed: bool,
    },
    /// Explains the bot's last move, or with `details` the search behind it.
    Explain {
        details: bool,
    },
    /// Asks about the position after these moves.
    Analyze {
        variant: Option<Variant>,
        moves: MoveList,
    },
    /// Shows the position after this move, or at 0 the summary. The default game is the last one.
    Review {
        step: u16,
        game: Option<GameId>,
    },
    /// Plays against the bot from just before this move of a finished game, or at 0 from just before
    /// the one that decided it.
    Retry {
        step: u16,
        game: Option<GameId>,
    },
    /// Gives a finished game as a record. The default is the last one.
    Export(Option<GameId>),
    Puzzle(PuzzleCommand),
    Games(Option<Mention>),
    Stats(Option<Mention>),
    Leaderboard {
        variant: Option<Variant>,
        page: u16,
        /// The number of the season, from 1. The default is the present one.
        season: Option<u16>,
    },
    PuzzleLeaderboard {
        page: u16,
    },
    EngineLeaderboard {
        variant: Option<Variant>,
        page: u16,
    },
    Engine(EngineCommand),
    CreateTournament(Box<TournamentTerms>),
    Tournament(TournamentAction),
    /// Has one of the sender's engines join or leave the tournament.
    ForEngine(TournamentAction, EngineName),
    MoveStart(Start),
    RemoveEntrant(Mention),
    Notify(Notify),
    /// Sets whether the sender may be challenged, by one person or by anybody.
    Challenges {
        is_allowed: bool,
        by: Option<Mention>,
    },
    Forget {
        confirmed: bool,
    },
    Help(Topic),
    Admin(Admin),
    Press(Button),
}

impl Command {
    /// The person whom it names, for a front end that must work out who that is.
    pub fn person_mut(&mut self) -> Option<&mut Mention> {
        match self {
            Self::Challenge { opponent: named, .. }
            | Self::Answer { challenger: named, .. }
            | Self::Challenges { by: named, .. }
            | Self::Games(named)
            | Self::Stats(named) => named.as_mut(),
            Self::Watch(named)
            | Self::RemoveEntrant(named)
            | Self::Admin(Admin::Ban { player: named, .. }) => Some(named),
            _ => None,
        }
    }
}

/// Somebody whom a command names, on the platform of its sender.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    Person(UserId),
    ThisBot,
    OtherBot,
}

/// What the author of an outside engine can ask for. Somebody who has only one need not name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineCommand {
    Add(EngineName),
    ReplaceToken(Option<EngineName>),
    Remove(EngineName),
    List,
    Match(Box<MatchTerms>),
}

/// What the managers of a community can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admin {
    View,
    Show(Setting),
    ShowDaily,
    Edit(Edit),
    ResetLeaderboard {
        confirmed: bool,
    },
    Ban {
        player: Mention,
        is_banned: bool,
    },
    Void(GameId),
    Daily(DailyEdit),
    /// Makes a new token for the community's results, ends it, or shows whether there is one.
    Results(Option<bool>),
    EndSeason {
        confirmed: bool,
    },
}

//! What people can ask for.

use super::button::{Button, Confirmation};
use super::cell::TypedCell;
use super::intent::Intent;
use super::puzzle::{PuzzleButton, PuzzleCommand};
use super::setup::First;
use super::topic::Topic;
use super::tournament::{TournamentAction, TournamentTerms};
use crate::model::daily::DailyEdit;
use crate::model::game::{Action, GameId, JoinCode, Proposal, Starter, TimeControl};
use crate::model::ladder::Difficulty;
use crate::model::player::UserId;
use crate::model::preferences::Notify;
use crate::model::settings::Edit;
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
        moves: Vec<TypedCell>,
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
    CreateTournament(Box<TournamentTerms>),
    Tournament(TournamentAction),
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
    /// The name under which the log shows the command.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Challenge { .. } => "challenge",
            Self::Join(_) => "join",
            Self::Answer { .. } => "answer",
            Self::Move(_) => "move",
            Self::Choose(_) => "choose",
            Self::Export(_) => "export",
            Self::Puzzle(_) => "puzzle",
            Self::CreateTournament(_) | Self::Tournament(_) => "tournament",
            Self::Board | Self::Watch(_) => "board",
            Self::Propose(Proposal::Undo) => "undo",
            Self::Propose(Proposal::Draw) => "draw",
            Self::Games(_) => "games",
            Self::Notify(_) => "notify",
            Self::Resign => "resign",
            Self::Rematch => "rematch",
            Self::Hint { .. } => "hint",
            Self::Explain { .. } => "explain",
            Self::Analyze { .. } => "analyze",
            Self::Retry { .. } => "retry",
            Self::Review { .. } => "review",
            Self::Stats(_) => "stats",
            Self::Leaderboard { .. } => "leaderboard",
            Self::Challenges { .. } => "challenges",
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
                matches!(
                    button.intent,
                    Intent::Review
                        | Intent::Step { .. }
                        | Intent::Hint { .. }
                        | Intent::Details { .. }
                )
            }
            Self::Press(Button::Confirm(Confirmation::EndSeason(_)))
            | Self::Admin(Admin::EndSeason { confirmed: true }) => false,
            Self::Press(
                Button::Confirm(_)
                | Button::Help(_)
                | Button::Tournament(_, TournamentAction::Standings),
            ) => true,
            Self::Puzzle(PuzzleCommand::Share)
            | Self::Press(Button::Puzzle(PuzzleButton::Share(_))) => false,
            Self::Puzzle(_) | Self::Press(Button::Puzzle(_)) => true,
            Self::Hint { .. } | Self::Explain { .. } | Self::Analyze { .. } => true,
            Self::Review { .. } | Self::Help(_) => true,
            Self::Challenges { .. } | Self::Forget { .. } | Self::Admin(_) => true,
            Self::Watch(_) | Self::Games(_) | Self::Export(_) | Self::Notify(_) => true,
            _ => false,
        }
    }

    /// Whether it would hurt to run the command for somebody who only spoke of it.
    pub fn is_drastic(&self) -> bool {
        matches!(
            self,
            Self::Resign
                | Self::Choose(_)
                | Self::Propose(_)
                | Self::Notify(_)
                | Self::Start { confirmed: true, .. }
                | Self::Puzzle(PuzzleCommand::GiveUp | PuzzleCommand::Move(_))
                | Self::Admin(Admin::Ban { .. } | Admin::Void(_) | Admin::Daily(_))
                | Self::Admin(Admin::EndSeason { confirmed: true })
                | Self::CreateTournament(_)
                | Self::Tournament(
                    TournamentAction::Leave | TournamentAction::Start | TournamentAction::Cancel
                )
                | Self::Hint { .. }
                | Self::Challenges { .. }
                | Self::Forget { confirmed: true }
                | Self::Admin(Admin::Edit(_) | Admin::ResetLeaderboard { confirmed: true })
        )
    }

    /// The person whom it names, for a front end that must work out who that is.
    pub fn person_mut(&mut self) -> Option<&mut Mention> {
        match self {
            Self::Challenge { opponent: named, .. }
            | Self::Answer { challenger: named, .. }
            | Self::Challenges { by: named, .. }
            | Self::Games(named)
            | Self::Stats(named) => named.as_mut(),
            Self::Watch(named) | Self::Admin(Admin::Ban { player: named, .. }) => Some(named),
            _ => None,
        }
    }
}

/// What a challenge offers. A variant or a clock that is left out is the community's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub variant: Option<Variant>,
    pub clock: Option<TimeControl>,
    pub starter: Starter,
    pub is_casual: bool,
    /// Whether the challenge gets a code, with which it can be accepted from another channel.
    pub anywhere: bool,
}

/// Somebody whom a command names, on the platform of its sender.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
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
    Ban { player: Mention, is_banned: bool },
    Void(GameId),
    Daily(DailyEdit),
    EndSeason { confirmed: bool },
}

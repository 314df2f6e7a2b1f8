//! What buttons mean. A button says nothing of who may press it: that comes from the event.

use super::{Command, Intent, Invocation, Properties, PuzzleButton, Topic};
use crate::model::puzzle::PuzzleKey;
use crate::model::tournament::TournamentAction;
use crate::model::{Action, GameId, Setup, TournamentId};
use crate::rules::{Mark, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton),
    Puzzle(PuzzleButton),
    Confirm(Confirmation),
    /// Turns a leaderboard to this page.
    Leaderboard {
        variant: Variant,
        page: u16,
        season: Option<u16>,
    },
    PuzzleLeaderboard {
        page: u16,
    },
    Tournament(TournamentId, TournamentAction),
    Help(Topic),
    Lobby(LobbyButton),
    /// Asks for a link to the web board.
    OpenBoard(WebTarget),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyButton {
    Accept(GameId),
    Watch(GameId),
    Standings(TournamentId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebTarget {
    Game(GameId),
    Puzzle(PuzzleKey),
    Tournament(TournamentId),
}

/// A button under a board or a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameButton {
    pub game: GameId,
    /// The revision that the message showed.
    pub revision: u32,
    pub intent: Intent,
}

/// What a board offers to do, which a press can change without changing the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Usual,
    /// The rows of a large board, to pick one from.
    Rows,
    /// The cells of one part of a large board.
    Part(u8),
    /// The question whether this side really wants to resign.
    Resign(Mark),
    /// The question whether to give up this game for another.
    Switch(Setup),
    Variants,
}

/// Something that cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Forget,
    ResetLeaderboard,
    /// Ends the season of this number, so that an old button cannot end a later one.
    EndSeason(u16),
}

impl From<Button> for Invocation {
    fn from(button: Button) -> Self {
        use Intent::*;
        use TournamentAction::{Cancel, CheckIn, Join, Leave, Standings};

        let (is_private, is_list) = match button {
            Button::Game(GameButton { intent, .. }) => match intent {
                Review | Step { .. } | Hint { .. } | Details { .. } => (true, false),
                Share => (false, true),
                Act(_) | Focus(_) | Rows | AskResign | Resign(_) | ConfirmResign => (false, false),
                Rematch | Variants | Start(_) | Switch(_) | Retry { .. } | FollowHint(_) => {
                    (false, false)
                }
            },
            Button::Puzzle(
                PuzzleButton::Solve(_)
                | PuzzleButton::Next(_)
                | PuzzleButton::Skip(_)
                | PuzzleButton::Board { .. },
            )
            | Button::Confirm(Confirmation::Forget | Confirmation::ResetLeaderboard)
            | Button::Tournament(_, Standings | CheckIn)
            | Button::Lobby(_)
            | Button::OpenBoard(_)
            | Button::Help(_) => (true, false),
            Button::Confirm(Confirmation::EndSeason(_))
            | Button::Tournament(_, Join | Leave | TournamentAction::Start | Cancel)
            | Button::Puzzle(PuzzleButton::Share(_))
            | Button::Leaderboard { .. }
            | Button::PuzzleLeaderboard { .. } => (false, false),
        };
        // Unlike a typed line, a press cannot be mere talk about a command, so none is drastic.
        let properties = Properties { is_private, is_drastic: false, is_list };
        Self { command: Command::Press(button), name: "press", properties }
    }
}

impl Button {
    /// Whether the button is on a private message, which the reply replaces.
    pub fn replaces_its_message(self) -> bool {
        match self {
            Self::Game(button) => {
                matches!(button.intent, Intent::Step { .. } | Intent::Hint { confirmed: true })
            }
            Self::Confirm(_) | Self::Help(_) => true,
            Self::Puzzle(button) => {
                matches!(
                    button,
                    PuzzleButton::Board { .. } | PuzzleButton::Next(_) | PuzzleButton::Skip(_)
                )
            }
            Self::Leaderboard { .. }
            | Self::PuzzleLeaderboard { .. }
            | Self::Tournament(..)
            | Self::Lobby(_)
            | Self::OpenBoard(_) => false,
        }
    }

    /// Whether the button is on a private message, and its reply is a new one that everybody sees.
    pub fn opens_a_public_message(self) -> bool {
        matches!(
            self,
            Self::Game(GameButton {
                intent: Intent::Retry { .. }
                    | Intent::Share
                    | Intent::ConfirmResign
                    | Intent::FollowHint(_),
                ..
            }) | Self::Puzzle(PuzzleButton::Share(_))
                | Self::Confirm(Confirmation::EndSeason(_))
        )
    }

    /// The typed command that does the same, unless it is one that needs no reminder. A
    /// command about a finished game needs its id, unless that `is_last_game` of the sender's here.
    pub fn typed(self, is_last_game: bool) -> Option<String> {
        Some(match self {
            Self::Confirm(Confirmation::Forget) => "forget confirm".into(),
            Self::Confirm(Confirmation::ResetLeaderboard) => {
                "admin reset-leaderboard confirm".into()
            }
            Self::Puzzle(button) => button.typed()?,
            Self::Confirm(Confirmation::EndSeason(_)) => "admin season confirm".into(),
            Self::Leaderboard { variant, page, season: None } => {
                format!("leaderboard {variant} {page}")
            }
            Self::Leaderboard { variant, page, season: Some(season) } => {
                format!("leaderboard {variant} {page} season:{season}")
            }
            Self::PuzzleLeaderboard { page } => format!("leaderboard puzzles {page}"),
            Self::Tournament(_, action) => format!("tournament {action}"),
            Self::Lobby(LobbyButton::Accept(_)) => "accept [player]".into(),
            Self::Lobby(LobbyButton::Watch(_)) => "board [player]".into(),
            Self::Lobby(LobbyButton::Standings(_)) => "tournament standings".into(),
            Self::OpenBoard(_) => "web".into(),
            Self::Help(topic) => topic.command(),
            Self::Game(GameButton { game, intent, .. }) => match intent {
                Intent::Act(Action::Accept) => "accept".into(),
                Intent::Act(Action::Decline) => "decline".into(),
                Intent::Act(Action::Choose(choice)) => format!("choose {}", choice.name()),
                Intent::Hint { confirmed: true } => "hint confirm".into(),
                Intent::Rematch => "rematch".into(),
                Intent::Review => "review".into(),
                Intent::Step { step: 0, .. } if is_last_game => "review".into(),
                Intent::Step { step, .. } if is_last_game => format!("review {step}"),
                Intent::Step { step, .. } => format!("review {game} {step}"),
                Intent::Retry { step } if is_last_game => format!("review {step} retry"),
                Intent::Retry { step } => format!("review {game} {step} retry"),
                Intent::Details { .. } => "explain details".into(),
                Intent::Start(Setup { variant, level, .. }) => {
                    format!("start {variant} {}", level.key())
                }
                Intent::Switch(Setup { variant, level, first }) => {
                    format!("start {variant} {} {first} confirm", level.key())
                }
                Intent::Act(_)
                | Intent::Focus(_)
                | Intent::Rows
                | Intent::AskResign
                | Intent::Resign(_)
                | Intent::ConfirmResign
                | Intent::Hint { confirmed: false }
                | Intent::FollowHint(_)
                | Intent::Share
                | Intent::Variants => return None,
            },
        })
    }
}

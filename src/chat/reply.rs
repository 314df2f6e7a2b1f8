//! What a front end is given to show.

use super::BoardContent;
use super::command::{Controls, ParseError};
use super::view::tournament::TournamentPage;
use super::view::{self, PuzzlePage, View};
use crate::i18n::Phrase;
use crate::model::{Language, Leaderboard, Refusal, UserId};
use crate::rules::Notation;

#[derive(Debug)]
pub struct Reply {
    pub content: Content,
    pub language: Language,
    /// How a refusal names cells.
    pub notation: Notation,
    /// Whether the reply is for the sender alone, where the platform allows that.
    pub private: bool,
}

/// Most replies are pages. The other kinds are those that a front end must tell apart.
#[derive(Debug)]
pub enum Content {
    Page(Box<View>),
    /// A page about a game, which may mention these players without notifying them.
    AboutGame(Box<View>, Vec<UserId>),
    /// A page that is for the sender alone, although the button that led to it is public.
    Aside(Box<View>),
    /// A page that nobody but the sender may see, even on a platform that has no private replies. If it
    /// cannot be sent, the command in these words gets another.
    Secret(Box<View>, &'static str),
    Board(Box<BoardContent>),
    Puzzle(Box<PuzzlePage>),
    Tournament(Box<TournamentPage>),
    Leaderboard(Box<Leaderboard>),
    Refused(Refusal),
    /// The refusal for a sender who has no game here, with what they may have meant.
    NoGame(Phrase),
    ParseError(ParseError),
    /// The one reply to any fault.
    Apology,
}

impl Reply {
    pub fn private(content: Content, language: Language) -> Self {
        Self { content, language, notation: Notation::default(), private: true }
    }

    pub fn view(&self, controls: Controls) -> View {
        let view = self.content.view(controls, self.notation);
        View { language: self.language, ..view }.operated_by(controls)
    }
}

impl Content {
    pub(super) fn page(view: impl Into<View>) -> Self {
        Self::Page(Box::new(view.into()))
    }

    fn view(&self, controls: Controls, notation: Notation) -> View {
        match self {
            Self::Page(view)
            | Self::AboutGame(view, _)
            | Self::Aside(view)
            | Self::Secret(view, _) => View::clone(view),
            Self::Board(board) => board.view(),
            Self::Puzzle(page) => view::puzzle(page, controls),
            Self::Tournament(page) => view::tournament::page(page),
            Self::Leaderboard(leaderboard) => view::leaderboard(leaderboard),
            Self::Refused(refusal) => view::refusal(refusal, notation).into(),
            Self::NoGame(phrase) => phrase.clone().into(),
            Self::ParseError(error) => view::parse_error(error, notation).into(),
            Self::Apology => Phrase::new("apology").into(),
        }
    }

    /// Whether the content is for the sender alone, whatever the command.
    pub(super) fn is_private(&self) -> bool {
        self.is_negative() || matches!(self, Self::Puzzle(_) | Self::Aside(_) | Self::Secret(..))
    }

    /// Whether the content is a refusal, a parse error or an apology.
    pub fn is_negative(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::NoGame(_) | Self::ParseError(_) | Self::Apology)
    }
}

impl From<BoardContent> for Content {
    fn from(board: BoardContent) -> Self {
        Self::Board(Box::new(board))
    }
}

impl From<TournamentPage> for Content {
    fn from(page: TournamentPage) -> Self {
        Self::Tournament(Box::new(page))
    }
}

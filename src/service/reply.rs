//! What the service gives a front end to show. A reply is data, and `view` has the words for it.

use std::sync::Arc;
use std::time::Duration;

use super::board_content::BoardContent;
use crate::chat::command::{Confirmation, Controls, ParseError, Topic};
use crate::chat::view::{self, PuzzlePage, TournamentPage, View};
use crate::coach::{Explanation, Hint, PositionAnalysis, Review, SearchDetails};
use crate::engine::swap2::Decision;
use crate::model::daily::DailyPost;
use crate::model::game::{Game, RatingChange};
use crate::model::history::{History, Whereabouts};
use crate::model::language::Language;
use crate::model::player::{Named, UserId};
use crate::model::preferences::Notify;
use crate::model::rating::Leaderboard;
use crate::model::refusal::Refusal;
use crate::model::settings::{Edit, Settings};
use crate::model::stats::Stats;
use crate::model::time::Timestamp;
use crate::rules::notation::Notation;
use crate::rules::{Mark, Move, Size};

#[derive(Debug)]
pub struct Reply {
    pub content: Content,
    pub language: Language,
    /// How cells are named, other than on a game's board, which follows its own settings.
    pub notation: Notation,
    /// Whether the reply is for the sender alone, where the platform allows that.
    pub private: bool,
}

#[derive(Debug)]
pub enum Content {
    Board(Box<BoardContent>),
    /// A game as an onlooker is shown it.
    Copy(Box<BoardContent>),
    History(Box<History>),
    Help(Topic),
    /// The question before a hint in this game, which is rated.
    ConfirmHint(Box<Game>),
    /// The question whether this side really wants to resign.
    ConfirmResign(Box<BoardContent>, Mark),
    Hint(Box<Hint>),
    /// A hint during a Swap2 opening, on a board of this size.
    OpeningHint(Decision, Size),
    Export(Box<BoardContent>),
    /// The explanation of move `step` of a game.
    Explanation {
        explanation: Box<Explanation>,
        game: Box<Game>,
        step: usize,
    },
    SearchDetails(Box<SearchDetails>),
    PositionAnalysis {
        position_analysis: Box<PositionAnalysis>,
        last: Option<Move>,
        /// Whether the variant was guessed from the moves.
        is_guess: bool,
    },
    /// The page of a review for the position after move `step`, or at 0 its summary.
    Review {
        board: Box<BoardContent>,
        review: Arc<Review>,
        step: u16,
        is_by_id: bool,
    },
    /// The summary of a review, for everybody in a channel.
    SharedReview {
        board: Box<BoardContent>,
        review: Arc<Review>,
        /// Whether the game was played in this channel, whose readers may review it themselves.
        is_from_here: bool,
    },
    Puzzle(Box<PuzzlePage>),
    /// The result of a daily puzzle, for everybody in a channel.
    SharedPuzzle {
        page: Box<PuzzlePage>,
        solver: Named,
    },
    Tournament(Box<TournamentPage>),
    /// The best of each variant in a season that has just ended, the most played variant first.
    SeasonOver {
        season: u16,
        podiums: Vec<Leaderboard>,
    },
    Stats(Box<Stats>),
    Leaderboard(Box<Leaderboard>),
    /// A community's settings, and the turn timeout in force there, which may be the host's.
    Settings {
        settings: Box<Settings>,
        timeout: Option<Duration>,
        daily: Option<Box<DailyPost>>,
        now: Timestamp,
    },
    /// The daily post after an edit, and whether it differs from the one before.
    DailyChanged {
        post: Box<DailyPost>,
        is_new: bool,
        now: Timestamp,
    },
    /// The settings after an edit, and whether they differ from those before it.
    Changed {
        edit: Edit,
        is_new: bool,
        settings: Box<Settings>,
        timeout: Option<Duration>,
    },
    Banned {
        person: Named,
        is_banned: bool,
    },
    /// What a voided game had done to the ratings of X's player and of O's.
    Voided([(UserId, RatingChange); 2]),
    /// Whether the sender may be challenged from now on, by one person or by anybody.
    ChallengesAllowed {
        person: Option<Named>,
        is_allowed: bool,
    },
    Notify(Notify),
    /// The question before something that cannot be undone.
    Confirm(Confirmation),
    /// The news that what was confirmed has been done.
    Forgotten,
    RatingsErased,
    Refused(Refusal),
    /// The refusal for a sender who has no game here, with what they may have meant.
    NoGame(Box<Whereabouts>),
    ParseError(ParseError),
    /// The one reply to any fault.
    Apology,
}

impl Reply {
    pub fn private(content: Content, language: Language) -> Self {
        Self { content, language, notation: Notation::default(), private: true }
    }

    pub fn view(&self, controls: Controls) -> View {
        let notation = self.notation;
        let view = match &self.content {
            Content::Board(board) => board.view(),
            Content::Help(topic) => view::help(*topic, controls, notation),
            Content::Hint(hint) => view::hint(hint, notation),
            Content::OpeningHint(decision, size) => {
                view::opening_hint(decision, notation.on(*size)).into()
            }
            Content::Export(board) => view::export(&board.stored, &board.board),
            Content::Explanation { explanation, game, step } => {
                view::explanation_page(explanation, game, *step, notation)
            }
            Content::SearchDetails(search_details) => {
                view::search_details(search_details, notation)
            }
            Content::PositionAnalysis { position_analysis, last, is_guess } => {
                view::analysis_page(position_analysis, *last, *is_guess, notation)
            }
            Content::SharedReview { board, review, is_from_here } => {
                view::shared_review(&board.stored, &board.board, review, *is_from_here, notation)
            }
            Content::Review { board, review, step, is_by_id } => {
                let page = view::review_page(&board.stored, &board.board, review, *step, notation);
                View { is_by_id: *is_by_id, ..page }
            }
            Content::Copy(board) => view::copy(&board.stored, &board.board),
            Content::History(history) => view::history(history),
            Content::ConfirmHint(game) => view::confirm_hint(game),
            Content::ConfirmResign(board, side) => {
                view::confirm_resign(&board.stored, &board.board, *side)
            }
            Content::Tournament(page) => view::tournament(page),
            Content::SeasonOver { season, podiums } => view::season_over(*season, podiums),
            Content::Stats(stats) => view::stats(stats),
            Content::Leaderboard(leaderboard) => view::leaderboard(leaderboard),
            Content::Puzzle(page) => view::puzzle(page, controls),
            Content::SharedPuzzle { page, solver } => {
                view::shared_puzzle(&page.attempt, solver, page.streak)
            }
            Content::Settings { settings, timeout, daily, now } => {
                let daily = view::daily_setting(daily.as_deref(), *now, controls);
                view::settings(settings, *timeout, daily, controls)
            }
            Content::DailyChanged { post, is_new, now } => {
                view::daily_changed(post, *is_new, *now, controls)
            }
            Content::Changed { edit, is_new, settings, timeout } => {
                view::changed(edit, *is_new, settings, *timeout)
            }
            Content::Banned { person, is_banned } => view::banned(person, *is_banned).into(),
            Content::Voided(changes) => view::voided(changes).into(),
            Content::ChallengesAllowed { person, is_allowed } => {
                view::challenges_allowed(person.as_ref(), *is_allowed).into()
            }
            Content::Notify(notify) => view::notify(*notify).into(),
            Content::NoGame(whereabouts) => view::whereabouts(whereabouts).into(),
            Content::Confirm(confirmation) => view::confirm(*confirmation),
            Content::Forgotten => view::forgotten().into(),
            Content::RatingsErased => view::ratings_erased().into(),
            Content::Refused(refusal) => view::refusal(refusal, notation).into(),
            Content::ParseError(parse_error) => view::parse_error(parse_error, notation).into(),
            Content::Apology => view::apology().into(),
        };
        View { language: self.language, ..view }.operated_by(controls)
    }
}

impl Content {
    /// Whether the content names cells, and has no board of its own to take the notation from.
    pub(super) fn needs_notation(&self) -> bool {
        matches!(
            self,
            Self::Help(Topic::Basics)
                | Self::Hint(_)
                | Self::OpeningHint(..)
                | Self::Explanation { .. }
                | Self::SearchDetails(_)
                | Self::PositionAnalysis { .. }
                | Self::SharedReview { .. }
                | Self::Review { .. }
                | Self::Refused(Refusal::Illegal(..) | Refusal::IllegalInList(..))
        )
    }

    /// Whether the content is for the sender alone, whatever the command.
    pub(super) fn is_private(&self) -> bool {
        self.is_negative() || matches!(self, Self::Puzzle(_) | Self::ConfirmResign(..))
    }

    /// Whether the content says no, or sorry.
    pub fn is_negative(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::NoGame(_) | Self::ParseError(_) | Self::Apology)
    }
}

impl From<BoardContent> for Content {
    fn from(board: BoardContent) -> Self {
        Self::Board(Box::new(board))
    }
}

impl From<PuzzlePage> for Content {
    fn from(page: PuzzlePage) -> Self {
        Self::Puzzle(Box::new(page))
    }
}

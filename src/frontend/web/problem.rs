//! Every way in which a request can be turned down, as the problem details of RFC 9457.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::limits::MAX_BODY_BYTES;
use super::view::NOTATION;
use super::voice::Voice;
use crate::chat::command::ParseError;
use crate::chat::view;
use crate::i18n::Phrase;
use crate::model::Refusal;
use crate::service::Error;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// A problem in no language yet.
#[derive(Clone, Debug)]
pub struct Problem {
    pub status: StatusCode,
    code: &'static str,
    pub detail: Box<Phrase>,
    legal: Option<Vec<String>>,
}

/// Why a request or a message was turned down.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemView {
    /// The HTTP status.
    status: u16,
    /// The name of that status.
    title: &'static str,
    /// The kind of problem, such as `outdated` or `not-your-turn`. It never changes with the wording.
    code: &'static str,
    /// What was wrong and what to do, in the reader's language.
    detail: String,
    /// The moves that could have been played, if the problem is with a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<String>>,
}

impl Problem {
    fn new(status: StatusCode, code: &'static str, detail: Phrase) -> Self {
        Self { status, code, detail: detail.into(), legal: None }
    }

    pub fn with_legal_moves(self, legal: Vec<String>) -> Self {
        Self { legal: Some(legal), ..self }
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", Phrase::new("web-not-found"))
    }

    pub fn wrong_method() -> Self {
        Self { status: StatusCode::METHOD_NOT_ALLOWED, code: "wrong-method", ..Self::not_found() }
    }

    pub fn wrong_host() -> Self {
        Self::new(StatusCode::MISDIRECTED_REQUEST, "wrong-host", Phrase::new("web-wrong-host"))
    }

    pub fn wrong_origin() -> Self {
        Self::new(StatusCode::FORBIDDEN, "wrong-origin", Phrase::new("web-wrong-origin"))
    }

    pub fn no_session() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "no-session", Phrase::new("web-no-session"))
    }

    /// A program's token has ended, or never was one.
    pub fn unknown_token() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "no-session", Phrase::new("web-unknown-token"))
    }

    pub fn wrong_token() -> Self {
        Self::new(StatusCode::FORBIDDEN, "wrong-token", Phrase::new("web-wrong-token"))
    }

    pub fn guests_are_off() -> Self {
        Self::new(
            StatusCode::FORBIDDEN,
            "guests-are-off",
            Phrase::new("web-guests-are-off").commands(&["web"]),
        )
    }

    pub fn hint_is_unconfirmed() -> Self {
        Self::new(StatusCode::CONFLICT, "unconfirmed", Phrase::new("hint-confirm"))
    }

    /// `why` comes from the reader of trees, and stays in English.
    pub fn not_a_tree(most_leaves: usize, why: Option<&str>) -> Self {
        let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
        let detail = Phrase::new("web-not-a-tree").text("most", most_leaves).text("why", why);
        Self::new(StatusCode::BAD_REQUEST, "not-a-tree", detail)
    }

    pub fn erase_in_chat() -> Self {
        Self::new(
            StatusCode::FORBIDDEN,
            "erase-in-chat",
            Phrase::new("web-erase-in-chat").commands(&["forget"]),
        )
    }

    /// `why` is for a program's author, and stays in English.
    pub fn unreadable(why: impl ToString) -> Self {
        Self::new(
            StatusCode::BAD_REQUEST,
            "unreadable",
            Phrase::new("web-unreadable").text("why", why),
        )
    }

    pub fn too_large() -> Self {
        let problem =
            Self::unreadable(format!("the body must have at most {MAX_BODY_BYTES} bytes"));
        Self { status: StatusCode::PAYLOAD_TOO_LARGE, code: "too-large", ..problem }
    }

    /// A fault, which the service has logged.
    pub fn fault() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", Phrase::new("apology"))
    }

    pub fn view(&self, voice: Voice<'_>) -> ProblemView {
        let Self { status, code, detail, legal } = self;
        let title = status.canonical_reason().unwrap_or_default();
        ProblemView {
            status: status.as_u16(),
            title,
            code,
            detail: voice.say(detail),
            legal: legal.clone(),
        }
    }

    pub fn to_response(&self, voice: Voice<'_>) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some([(header::RETRY_AFTER, "1")])
            }
            _ => None,
        };
        let media_type = [(header::CONTENT_TYPE, MEDIA_TYPE)];
        (self.status, advice, media_type, Json(self.view(voice))).into_response()
    }
}

/// [`super::guard`] words the problem, since it knows the reader's language and whether they asked for a page.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        let status = match refusal {
            GameGone => return Self::not_found(),
            UnknownCode | NoSuchEngine(_) | NoPuzzle | UnknownButton => StatusCode::NOT_FOUND,
            NotYourGame | NotYourChallenge | NotTheChallenger | Banned | HintsAreOff
            | EnginesAreOff | NotYourEngine | NotInThisChannel(_) | NotWithYourRoles(_) => {
                StatusCode::FORBIDDEN
            }
            Illegal(..) | NoSuchPuzzles(_) => StatusCode::UNPROCESSABLE_ENTITY,
            LinkIsSpent | SignInAgain => StatusCode::UNAUTHORIZED,
            TooFast => StatusCode::TOO_MANY_REQUESTS,
            Overloaded => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        };
        // Chat's words for these speak of buttons, ids and channels.
        let detail = match refusal {
            Outdated => Phrase::new("web-outdated"),
            UnknownGame => Phrase::new("web-not-over"),
            UnknownButton => Phrase::new("web-not-found"),
            NotInThisChannel(_) => Phrase::new("web-not-from-there").commands(&["web"]),
            NoTournament => Phrase::new("web-not-your-tournament"),
            TournamentHere => Phrase::new("web-tournament-here"),
            TournamentClosed => Phrase::new("web-tournament-closed"),
            NotWithYourRoles(_) => Phrase::new("web-lacks-role"),
            _ => view::refusal(&refusal, NOTATION),
        };
        Self::new(status, (&refusal).into(), detail)
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-value", view::parse_error(&error, NOTATION))
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Store(_) | Error::Delivery(_) | Error::Internal(_) => Self::fault(),
        }
    }
}

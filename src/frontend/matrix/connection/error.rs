//! Why a call to the homeserver failed, in words that are safe to log.

use std::error::Error;
use std::fmt;
use std::time::{Duration, SystemTime};

use matrix_sdk::ruma::api::error::{self as api, ErrorKind, RetryAfter};
use matrix_sdk::{HttpError, reqwest};

/// This wait applies when a rate limit names none. It is what a stock Synapse would ask for.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const SHORTEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_hours(1);
const MAX_CODE_LENGTH: usize = 40;

/// The reason why one call to the homeserver failed.
#[derive(Debug, PartialEq, Eq)]
pub enum CallError {
    /// The homeserver asks for a wait of this length.
    RateLimited(Duration),
    /// No answer came, for this reason.
    Unreachable(String),
    /// The homeserver answered with this 5xx status.
    ServerError(u16),
    /// The answer was a web page or the like, which is also what some proxies send while their
    /// server is down.
    NotMatrix,
    /// The token is no longer valid. After a soft logout, the device and its keys are still good.
    LoggedOut { soft: bool },
    /// The homeserver understood the call and will not carry it out.
    Refused { status: u16, code: String },
    /// The call needs the bot to be in a room that it is not in.
    NotInRoom,
    /// The SDK had trouble of its own, such as a full disk.
    Sdk(String),
}

impl CallError {
    /// Returns whether the very same call might succeed later.
    pub fn is_transient(&self) -> bool {
        !matches!(self, Self::Refused { .. } | Self::NotInRoom)
    }
}

impl From<&api::Error> for CallError {
    fn from(error: &api::Error) -> Self {
        match (error.status_code.as_u16(), error.error_kind()) {
            (_, Some(ErrorKind::LimitExceeded(limit))) => {
                let wait = limit.retry_after.map_or(DEFAULT_WAIT, |after| match after {
                    RetryAfter::Delay(wait) => wait,
                    RetryAfter::DateTime(at) => {
                        at.duration_since(SystemTime::now()).unwrap_or_default()
                    }
                });
                Self::RateLimited(wait.clamp(SHORTEST_WAIT, LONGEST_WAIT))
            }
            (429, _) => Self::RateLimited(DEFAULT_WAIT),
            (_, Some(ErrorKind::UnknownToken(token))) => {
                Self::LoggedOut { soft: token.soft_logout }
            }
            (status @ 500.., _) => Self::ServerError(status),
            (_, None) => Self::NotMatrix,
            // The server's own message might repeat what was sent to it.
            (status, Some(kind)) => {
                let code = kind.errcode().to_string();
                let code = code.chars().filter(char::is_ascii_graphic).take(MAX_CODE_LENGTH);
                Self::Refused { status, code: code.collect() }
            }
        }
    }
}

impl From<&reqwest::Error> for CallError {
    fn from(error: &reqwest::Error) -> Self {
        let causes = std::iter::successors(error.source(), |&cause| cause.source());
        Self::Unreachable(causes.last().map_or_else(|| "no answer".into(), ToString::to_string))
    }
}

impl From<&HttpError> for CallError {
    fn from(error: &HttpError) -> Self {
        match (error, error.as_client_api_error()) {
            (_, Some(answer)) => answer.into(),
            (HttpError::Reqwest(error), _) => error.into(),
            (HttpError::Cached(error), _) => error.as_ref().into(),
            _ if error.as_uiaa_response().is_some() => {
                Self::Refused { status: 401, code: "M_UNAUTHORIZED".into() }
            }
            _ => Self::NotMatrix,
        }
    }
}

impl From<HttpError> for CallError {
    fn from(error: HttpError) -> Self {
        (&error).into()
    }
}

impl From<matrix_sdk::Error> for CallError {
    fn from(error: matrix_sdk::Error) -> Self {
        match error {
            matrix_sdk::Error::Http(error) => (*error).into(),
            matrix_sdk::Error::WrongRoomState(_) => Self::NotInRoom,
            matrix_sdk::Error::Media(_) => {
                Self::Refused { status: 413, code: "M_TOO_LARGE".into() }
            }
            other => Self::Sdk(other.to_string()),
        }
    }
}

impl Error for CallError {}

impl fmt::Display for CallError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RateLimited(wait) => write!(f, "the homeserver asks for a wait of {wait:.0?}"),
            Self::Unreachable(cause) => write!(f, "the homeserver cannot be reached ({cause})"),
            Self::ServerError(status) => write!(f, "the homeserver answers with status {status}"),
            Self::NotMatrix => f.write_str("what answers is not a Matrix homeserver"),
            Self::LoggedOut { .. } => f.write_str("the bot has been logged out"),
            Self::Refused { status, code } => {
                write!(f, "the homeserver refuses ({status} {code})")
            }
            Self::NotInRoom => f.write_str("the bot is not in the room"),
            Self::Sdk(cause) => write!(f, "the Matrix library failed ({cause})"),
        }
    }
}

//! Why a call failed, in words that hold no address: addresses hold interaction tokens.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serenity::http::HttpError;

use crate::util::retry::Attempts;

pub const UNKNOWN_CHANNEL: i64 = 10003;
pub const UNKNOWN_MEMBER: i64 = 10007;
pub const UNKNOWN_MESSAGE: i64 = 10008;
pub const DIRECT_MESSAGES_TOO_FAST: i64 = 40003;
pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
pub const MISSING_ACCESS: i64 = 50001;
pub const NO_TEXT_CHANNEL: i64 = 50008;
pub const MISSING_PERMISSIONS: i64 = 50013;
pub const THREAD_ARCHIVED: i64 = 50083;
pub const UPLOADS_LIMITED: i64 = 400_001;

#[derive(Debug)]
pub struct RestError {
    /// Why the last attempt failed.
    pub cause: Cause,
    /// Whether Discord may have acted on one of the attempts all the same.
    pub maybe_done: bool,
}

#[derive(Clone, Debug)]
pub enum Cause {
    Status {
        status: StatusCode,
        code: i64,
        message: String,
        /// The path of each field that Discord found fault with, and its code for the fault.
        fields: Vec<String>,
        retry_after: Duration,
        /// Whether this is the rate limit of the whole bot.
        is_global: bool,
    },
    /// Cloudflare, which stands before Discord, refuses this machine's address.
    Blocked {
        retry_after: Duration,
    },
    Network(String),
    Malformed(String),
}

impl RestError {
    /// Discord's own error code, if it gave one.
    pub fn code(&self) -> Option<i64> {
        match self.cause {
            Cause::Status { code, .. } => Some(code),
            _ => None,
        }
    }

    /// Whether another process has answered the same interaction.
    pub fn was_answered_by_another(&self) -> bool {
        self.code() == Some(ALREADY_ACKNOWLEDGED) && !self.maybe_done
    }

    /// Drops the error of a deletion if its message is gone already.
    pub fn unless_gone(self) -> Result<(), Self> {
        if matches!(self.code(), Some(UNKNOWN_CHANNEL | UNKNOWN_MESSAGE)) {
            Ok(())
        } else {
            Err(self)
        }
    }

    /// Whether Discord may take a different message where it has refused this one. That covers a
    /// bad emoji, an upload and AutoMod, not all of whose codes are documented.
    pub fn is_about_the_message(&self) -> bool {
        let Cause::Status { status, code, .. } = self.cause else { return false };
        [400, 403, 413].contains(&status.as_u16())
            && ![ALREADY_ACKNOWLEDGED, MISSING_ACCESS, THREAD_ARCHIVED].contains(&code)
    }

    /// Whether Discord says that there is no such thing, or none that the bot may see.
    pub fn is_hidden(&self) -> bool {
        matches!(
            self.cause,
            Cause::Status { status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, .. }
        )
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self.cause, Cause::Status { status: StatusCode::UNAUTHORIZED, .. })
    }
}

impl Cause {
    /// Whether the very same call might succeed later.
    pub fn is_transient(&self) -> bool {
        self.leaves_doubt()
            || matches!(self, Self::Status { status: StatusCode::TOO_MANY_REQUESTS, .. })
            || matches!(self, Self::Blocked { .. })
    }

    pub fn is_server_error(&self) -> bool {
        matches!(self, Self::Status { status, .. } if status.is_server_error())
    }

    pub fn applies_to_every_route(&self) -> bool {
        matches!(self, Self::Status { is_global: true, .. } | Self::Blocked { .. })
    }

    /// The same refusal, once part of its wait has passed.
    pub fn after(&self, elapsed: Duration) -> Self {
        let mut later = self.clone();
        if let Self::Status { retry_after, .. } | Self::Blocked { retry_after } = &mut later {
            *retry_after = retry_after.saturating_sub(elapsed);
        }
        later
    }

    /// How long to wait before the next attempt, or `None` if none could succeed.
    pub fn retry_wait(&self, attempts: Attempts) -> Option<Duration> {
        self.is_transient().then(|| attempts.backoff.max(self.retry_after()))
    }

    /// Whether Discord may have acted on the call in spite of the failure.
    pub fn leaves_doubt(&self) -> bool {
        self.is_server_error() || matches!(self, Self::Network(_))
    }

    pub fn counts_towards_a_ban(&self) -> bool {
        matches!(self, Self::Status { status, .. } if [401, 403, 429].contains(&status.as_u16()))
    }

    pub fn retry_after(&self) -> Duration {
        match self {
            Self::Status { retry_after, .. } | Self::Blocked { retry_after } => *retry_after,
            _ => Duration::ZERO,
        }
    }
}

impl From<reqwest::Error> for Cause {
    fn from(error: reqwest::Error) -> Self {
        Self::Network(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

impl From<serenity::Error> for Cause {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::Malformed(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for RestError {
    fn from(error: serde_json::Error) -> Self {
        let cause = Cause::Malformed(format!("unexpected JSON ({:?})", error.classify()));
        Self { cause, maybe_done: true }
    }
}

impl fmt::Display for RestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Status { status, code: 0, .. } => write!(f, "HTTP {status}"),
            Cause::Status { status, code, message, fields, .. } => {
                write!(f, "HTTP {status}, code {code}: {message:.200?}")?;
                fields.iter().try_for_each(|field| write!(f, ", {field:.200?}"))
            }
            Cause::Blocked { retry_after } => write!(
                f,
                "Discord's firewall (Cloudflare) blocks this machine's address for {} min",
                retry_after.as_secs().div_ceil(60)
            ),
            Cause::Network(why) | Cause::Malformed(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for RestError {}

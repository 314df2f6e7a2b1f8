//! Why a connection has ended, and what may follow: a resume, a new session or nothing.

use serenity::constants::close_codes;

use crate::frontend::discord::portal;

/// serenity has no name for this one.
const INVALID_API_VERSION: u16 = 4012;

#[derive(Debug)]
pub enum Disconnect {
    /// The gateway sent this close code.
    Closed(u16),
    /// The connection is lost, but its session may not be.
    Broken(&'static str),
    /// The session is lost too.
    Ended(&'static str),
}

impl Disconnect {
    pub fn allows_resume(&self) -> bool {
        use close_codes::{INVALID_SEQUENCE, NOT_AUTHENTICATED, SESSION_TIMEOUT};

        match *self {
            Self::Closed(NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT) => false,
            Self::Closed(code) => advice_if_fatal(code).is_none(),
            Self::Broken(_) => true,
            Self::Ended(_) => false,
        }
    }
}

/// What to tell the host about a close code that no reconnect can heal.
pub fn advice_if_fatal(code: u16) -> Option<&'static str> {
    Some(match code {
        close_codes::AUTHENTICATION_FAILED => portal::TOKEN_REJECTED,
        close_codes::INVALID_SHARD => {
            "DISCORD_SHARDS is not a share that Discord accepts. Leave it empty, or see `ttt doctor`."
        }
        close_codes::SHARDING_REQUIRED => {
            "The bot is in too many servers for its shards. Raise the count in DISCORD_SHARDS, or \
             leave that empty and start again."
        }
        INVALID_API_VERSION => "Discord no longer speaks this version of its gateway. Upgrade ttt.",
        close_codes::INVALID_GATEWAY_INTENTS | close_codes::DISALLOWED_GATEWAY_INTENTS => {
            "Discord refused the bot's intents, though it asks only for Guilds. Upgrade ttt, and \
             check any proxy behind DISCORD_API_URL."
        }
        _ => return None,
    })
}

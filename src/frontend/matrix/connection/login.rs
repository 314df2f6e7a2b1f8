//! The search for a login that works. Each new one is a new device, so the saved one comes first.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::{CallError, Folder, Homeserver, Login};
use crate::frontend::matrix::{Account, Credential, Secret};
use crate::util::retry::{Attempts, retry};

const FIRST_RETRY: Duration = Duration::from_secs(1);

/// The reason why the bot could not log in.
pub enum LoginError {
    /// A call failed, which may be no more than an outage.
    Homeserver(CallError),
    /// The host has something to put right. The error names the variable and the fix.
    Configuration(anyhow::Error),
}

impl From<CallError> for LoginError {
    fn from(error: CallError) -> Self {
        Self::Homeserver(error)
    }
}

impl From<anyhow::Error> for LoginError {
    fn from(error: anyhow::Error) -> Self {
        Self::Configuration(error)
    }
}

impl From<LoginError> for anyhow::Error {
    fn from(error: LoginError) -> Self {
        match error {
            LoginError::Configuration(error) => error,
            LoginError::Homeserver(_) => anyhow!("{error}"),
        }
    }
}

impl fmt::Display for LoginError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Configuration(error) => write!(f, "{error}"),
            Self::Homeserver(error @ (CallError::Unreachable(_) | CallError::NotMatrix)) => write!(
                f,
                "MATRIX_HOMESERVER: {error}. Check that the server is up, and that this is the \
                 address of its client API, such as https://matrix-client.matrix.org."
            ),
            Self::Homeserver(error) => write!(f, "MATRIX_HOMESERVER: {error}."),
        }
    }
}

/// Whether a login has just made its device.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeviceAge {
    New,
    Old,
}

/// Repeats `attempt` through an outage, but not through a mistake in the configuration. At an
/// address that has never worked, silence or nonsense counts as a mistake.
pub async fn retry_during_outage<T>(
    has_worked: bool,
    attempt: impl AsyncFnMut() -> Result<T, LoginError>,
) -> Result<T> {
    let policy = |error: &LoginError, attempts: Attempts| {
        let LoginError::Homeserver(cause) = error else { return None };
        let wait = match cause {
            CallError::RateLimited(wait) => *wait,
            CallError::ServerError(_) => attempts.backoff,
            CallError::Unreachable(_) | CallError::NotMatrix if has_worked => attempts.backoff,
            _ => return None,
        };
        if attempts.failed == 1 {
            tracing::warn!("{error} Trying again.");
        }
        Some(wait)
    };
    Ok(retry(FIRST_RETRY, attempt, policy).await?)
}

/// Returns the login of the host's token, or else the saved login, or else a new one.
pub async fn find(
    account: &Account,
    homeserver: &Homeserver,
    folder: &Folder,
) -> Result<(Login, DeviceAge), LoginError> {
    homeserver.probe().await?;
    match &account.credential {
        Credential::Password(password) => by_password(account, homeserver, folder, password).await,
        Credential::Token(token) => {
            Ok((by_token(account, homeserver, token).await?, DeviceAge::Old))
        }
    }
}

async fn by_password(
    account: &Account,
    homeserver: &Homeserver,
    folder: &Folder,
    password: &Secret,
) -> Result<(Login, DeviceAge), LoginError> {
    // A bare name at a new address may be on another homeserver, which must not see this token.
    let usable = |saved: &Login| {
        let same_server = saved.address == account.homeserver || account.user.starts_with('@');
        same_server && account.matches(&saved.user_id) && !saved.access_token.is_empty()
    };
    let mut device = None;
    if let Some(saved) = folder.load_login()?.filter(usable) {
        match homeserver.identify(&saved.access_token).await {
            Ok(_) => return Ok((saved, DeviceAge::Old)),
            Err(CallError::LoggedOut { soft }) => device = soft.then_some(saved.device_id),
            Err(error) => return Err(error.into()),
        }
    }
    match homeserver.log_in(&account.user, password, device.as_ref()).await {
        Ok(login) => Ok((login, if device.is_some() { DeviceAge::Old } else { DeviceAge::New })),
        Err(CallError::Refused { status: 403, code }) if code == "M_FORBIDDEN" => Err(anyhow!(
            "MATRIX_PASSWORD was rejected. Check it, and that MATRIX_USER names the bot's account."
        )
        .into()),
        Err(error @ CallError::Refused { .. }) => Err(anyhow!(
            "MATRIX_PASSWORD cannot be used: {error}. Check that the account is active; if the \
             homeserver has no password login, set MATRIX_ACCESS_TOKEN instead."
        )
        .into()),
        Err(error) => Err(error.into()),
    }
}

async fn by_token(
    account: &Account,
    homeserver: &Homeserver,
    token: &Secret,
) -> Result<Login, LoginError> {
    let problem = match homeserver.identify(token.expose()).await {
        Ok(found) if !account.matches(&found.user_id) => {
            "belongs to another account than MATRIX_USER"
        }
        Ok(found) => match found.device_id {
            Some(device_id) => {
                return Ok(Login {
                    user_id: found.user_id,
                    device_id,
                    access_token: token.expose().into(),
                    address: String::new(),
                });
            }
            None => "has no device, which encryption needs",
        },
        Err(CallError::LoggedOut { .. } | CallError::Refused { .. }) => "was rejected",
        Err(error) => return Err(error.into()),
    };
    Err(token_error(problem).into())
}

/// Returns the error for a `problem` with the host's token, which also says how to get another.
pub fn token_error(problem: &str) -> anyhow::Error {
    anyhow!("MATRIX_ACCESS_TOKEN {problem}. Get a new one as docs/matrix.md shows.")
}

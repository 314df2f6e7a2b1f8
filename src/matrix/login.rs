//! Finds a login that works. Each new one is a new device, so the saved one comes first.

use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::time::sleep;

use super::failure::Failure;
use super::folder::{Folder, Login};
use super::homeserver::Homeserver;
use super::{Credential, Secret, Settings};
use crate::retry::Backoff;

const FIRST_RETRY: Duration = Duration::from_secs(1);

/// Why there is no login.
pub enum Obstacle {
    Homeserver(Failure),
    /// Names the variable, and the fix.
    Setting(anyhow::Error),
}

impl From<Failure> for Obstacle {
    fn from(failure: Failure) -> Self {
        Self::Homeserver(failure)
    }
}

impl From<anyhow::Error> for Obstacle {
    fn from(error: anyhow::Error) -> Self {
        Self::Setting(error)
    }
}

impl From<Obstacle> for anyhow::Error {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Setting(error) => error,
            Obstacle::Homeserver(failure @ (Failure::Unreachable(_) | Failure::NotMatrix)) => {
                anyhow!(
                    "MATRIX_HOMESERVER: {failure}. Check that the server is up, and that this is \
                     the address of its client API, such as https://matrix-client.matrix.org."
                )
            }
            Obstacle::Homeserver(failure) => anyhow!("MATRIX_HOMESERVER: {failure}."),
        }
    }
}

/// Waits out an outage, but not a mistake in the settings. At an address that has never worked,
/// silence or nonsense counts as a mistake.
pub async fn patiently<T, F>(has_worked: bool, attempt: impl Fn() -> F) -> Result<T>
where
    F: Future<Output = Result<T, Obstacle>>,
{
    let (mut backoff, mut has_warned) = (Backoff::new(FIRST_RETRY), false);
    loop {
        let obstacle = match attempt().await {
            Ok(done) => return Ok(done),
            Err(obstacle) => obstacle,
        };
        let wait = match &obstacle {
            Obstacle::Homeserver(Failure::Limited(wait)) => *wait,
            Obstacle::Homeserver(Failure::Broken(_)) => backoff.next_wait(),
            Obstacle::Homeserver(Failure::Unreachable(_) | Failure::NotMatrix) if has_worked => {
                backoff.next_wait()
            }
            _ => return Err(obstacle.into()),
        };
        if !std::mem::replace(&mut has_warned, true) {
            tracing::warn!("{} Trying again.", anyhow::Error::from(obstacle));
        }
        sleep(wait).await;
    }
}

/// Whether a login was made just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Age {
    New,
    Old,
}

pub async fn find(
    settings: &Settings,
    homeserver: &Homeserver,
    folder: &Folder,
) -> Result<(Login, Age), Obstacle> {
    homeserver.greet().await?;
    let password = match &settings.credential {
        Credential::Password(password) => password,
        Credential::Token(token) => {
            return Ok((by_token(settings, homeserver, token).await?, Age::Old));
        }
    };
    // A bare name at a new address may be on another homeserver, which must not see this token.
    let usable = |saved: &Login| {
        let same_server = saved.address == settings.homeserver || settings.user.starts_with('@');
        same_server && settings.names(&saved.user_id) && !saved.access_token.is_empty()
    };
    let mut device = None;
    if let Some(saved) = folder.login()?.filter(usable) {
        match homeserver.identify(&saved.access_token).await {
            Ok(_) => return Ok((saved, Age::Old)),
            Err(Failure::LoggedOut { soft }) => device = soft.then_some(saved.device_id),
            Err(failure) => return Err(failure.into()),
        }
    }
    match homeserver.log_in(&settings.user, password, device.as_ref()).await {
        Ok(login) => Ok((login, if device.is_some() { Age::Old } else { Age::New })),
        Err(Failure::Refused { status: 403, code }) if code == "M_FORBIDDEN" => Err(anyhow!(
            "MATRIX_PASSWORD was rejected. Check it, and that MATRIX_USER names the bot's account."
        )
        .into()),
        Err(failure @ Failure::Refused { .. }) => Err(anyhow!(
            "MATRIX_PASSWORD cannot be used: {failure}. Check that the account is active; if the \
             homeserver has no password login, set MATRIX_ACCESS_TOKEN instead."
        )
        .into()),
        Err(failure) => Err(failure.into()),
    }
}

async fn by_token(
    settings: &Settings,
    homeserver: &Homeserver,
    token: &Secret,
) -> Result<Login, Obstacle> {
    let problem = match homeserver.identify(&token.0).await {
        Ok(found) if !settings.names(&found.user_id) => {
            "belongs to another account than MATRIX_USER"
        }
        Ok(found) => match found.device_id {
            Some(device_id) => {
                let (access_token, address) = (token.0.clone(), String::new());
                return Ok(Login { user_id: found.user_id, device_id, access_token, address });
            }
            None => "has no device, which encryption needs",
        },
        Err(Failure::LoggedOut { .. } | Failure::Refused { .. }) => "was rejected",
        Err(failure) => return Err(failure.into()),
    };
    Err(token_problem(problem).into())
}

pub fn token_problem(problem: &str) -> anyhow::Error {
    anyhow!("MATRIX_ACCESS_TOKEN {problem}. Get a new one as docs/matrix.md shows.")
}

//! What the bot asks and tells Discord as it starts.

use std::time::Duration;

use anyhow::{Result, anyhow};
use serenity::all::BotGateway;

use super::{portal, registration};
use crate::discord::rest::api::{Api, Application};
use crate::discord::rest::error::{Cause, RestError};
use crate::retry::{Attempts, retry};
use crate::service::Service;

const FIRST_RETRY: Duration = Duration::from_secs(1);

/// Fetches the application, and Discord's advice on shards. It waits out an outage, but not a
/// mistake in the host's configuration.
pub async fn fetch_setup(api: &Api) -> Result<(Application, BotGateway)> {
    let account = api.client.account();
    let fetch = async || Ok((api.application().await?, api.gateway().await?));
    let policy = |error: &RestError, attempts: Attempts| {
        let no_such_proxy = account.api_url.is_some() && matches!(error.cause, Cause::Network(_));
        let wait = error.cause.retry_wait(attempts).filter(|_| !no_such_proxy)?;
        tracing::warn!("{} Trying again.", portal::explain(error, account));
        Some(wait)
    };
    let fetched = retry(FIRST_RETRY, fetch, policy).await;
    let (application, gateway) = fetched.map_err(|error| portal::explain(&error, account))?;
    tracing::info!("Invite {:?} with {}", application.name, portal::invite_link(&application));
    for problem in portal::problems(&application) {
        tracing::warn!("{problem}");
    }
    Ok((application, gateway))
}

/// Replaces the application's commands with the bot's, which costs nothing if they are the same.
pub async fn register(api: &Api, service: &Service, application: &Application) -> Result<()> {
    let commands =
        registration::commands(&service.phrasebook, portal::has_user_install(application));
    let policy = |error: &RestError, attempts: Attempts| {
        let wait = error.cause.retry_wait(attempts)?;
        tracing::warn!("The /ttt command is not registered yet: {error}. Trying again.");
        Some(wait)
    };
    match retry(FIRST_RETRY, async || api.register(application.id, &commands).await, policy).await {
        Ok(()) => {
            tracing::info!("Registered /ttt");
            Ok(())
        }
        Err(error) if error.is_unauthorized() => Err(anyhow!(portal::TOKEN_REJECTED)),
        Err(error) => Err(anyhow!("Discord refused the /ttt command: {error}. Run `ttt doctor`.")),
    }
}

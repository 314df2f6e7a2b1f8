//! What the bot asks and tells Discord as it starts.

use std::time::Duration;

use anyhow::{Result, bail};
use serenity::all::BotGateway;

use super::registration;
use crate::chat::Chat;
use crate::frontend::discord::portal;
use crate::frontend::discord::rest::{Api, Application, Cause, RestError};
use crate::util::retry::{Attempts, retry};

const FIRST_RETRY: Duration = Duration::from_secs(1);

/// Fetches the application, and Discord's advice on shards. It waits out an outage, but not a
/// mistake in the host's configuration.
pub async fn fetch_setup(api: &Api) -> Result<(Application, BotGateway)> {
    let account = api.client.account();
    let fetch = async || Ok((api.application().await?, api.gateway().await?));
    let policy = |error: &RestError, attempts: Attempts| {
        let no_such_proxy = account.api_url.is_some() && matches!(error.cause, Cause::Network(_));
        let wait = if no_such_proxy { None } else { error.cause.retry_wait(attempts) }?;
        tracing::warn!("{} Trying again.", portal::explain(error, account));
        Some(wait)
    };
    let fetched = retry(FIRST_RETRY, fetch, policy).await;
    let (application, gateway) = fetched.map_err(|error| portal::explain(&error, account))?;
    tracing::info!("Invite {:?} with {}", application.name, portal::invite_link(application.id));
    for problem in portal::problems(&application) {
        tracing::warn!("{problem}");
    }
    Ok((application, gateway))
}

/// Registers the bot's commands beside the application's others, which costs nothing if they are the same.
///
/// If Discord refuses them, it keeps those that it has, and the bot can go on answering these. So
/// this fails only on a bad token.
pub async fn register(api: &Api, chat: &Chat, application: &Application) -> Result<()> {
    let ours = registration::commands(&chat.phrasebook, portal::has_user_install(application));
    let replace = async || {
        let registered = api.commands(application.id).await?;
        let kept = registered.iter().filter(|command| registration::is_foreign(command));
        api.register(application.id, &ours.iter().chain(kept).collect::<Vec<_>>()).await
    };
    let policy = |error: &RestError, attempts: Attempts| {
        let wait = error.cause.retry_wait(attempts)?;
        tracing::warn!("The commands are not registered yet: {error}. Trying again.");
        Some(wait)
    };
    match retry(FIRST_RETRY, replace, policy).await {
        Ok(()) => tracing::info!("Registered /ttt"),
        Err(error) if error.is_unauthorized() => bail!(portal::TOKEN_REJECTED),
        Err(error) => tracing::error!(
            "Discord refused the commands: {error}. Any commands that were registered before \
             still work. Check the files in TTT_LOCALES_DIR if it is set, or else report this."
        ),
    }
    Ok(())
}

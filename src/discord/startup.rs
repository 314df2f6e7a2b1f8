//! What comes before the first event.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::BotGateway;
use tokio::time::sleep;

use super::api::Application;
use super::rest_error::{Cause, RestError};
use super::{Discord, portal, registration};
use crate::retry::Backoff;

const FIRST_RETRY: Duration = Duration::from_secs(1);

impl Discord {
    /// Waits out an outage, but not a mistake in the settings.
    pub(super) async fn introduce(&self) -> Result<(Application, BotGateway)> {
        let (settings, mut backoff) = (self.rest.settings(), Backoff::new(FIRST_RETRY));
        let (application, gateway) = loop {
            let answers =
                async { Ok((self.rest.application().await?, self.rest.gateway().await?)) };
            let error: RestError = match answers.await {
                Ok(answers) => break answers,
                Err(error) => error,
            };
            let no_such_proxy =
                settings.api_url.is_some() && matches!(error.cause, Cause::Network(_));
            if no_such_proxy || !error.cause.may_pass() {
                return Err(portal::explain(&error, settings));
            }
            tracing::warn!("{} Trying again.", portal::explain(&error, settings));
            sleep(backoff.next_wait().max(error.cause.retry_after())).await;
        };
        tracing::info!("Invite {:?} with {}", application.name, portal::invite_link(&application));
        for problem in portal::problems(&application) {
            tracing::warn!("{problem}");
        }
        Ok((application, gateway))
    }

    /// Replaces the application's commands with ours, which costs nothing if they are the same.
    pub(super) async fn register(&self, application: &Application) -> Result<()> {
        let commands =
            registration::commands(&self.service.phrasebook, portal::has_user_install(application));
        let mut backoff = Backoff::new(FIRST_RETRY);
        while let Err(error) = self.rest.register(application.id, &commands).await {
            if error.is_unauthorized() {
                bail!(portal::TOKEN_REJECTED);
            } else if !error.cause.may_pass() {
                return Err(anyhow!(
                    "Discord refused the /ttt command: {error}. Run `ttt doctor`."
                ));
            }
            tracing::warn!("The /ttt command is not registered yet: {error}. Trying again.");
            sleep(backoff.next_wait().max(error.cause.retry_after())).await;
        }
        tracing::info!("Registered /ttt");
        Ok(())
    }
}

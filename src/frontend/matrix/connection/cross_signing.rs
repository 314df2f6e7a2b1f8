//! The signing of the bot's device by its account, without which some apps keep their keys from it.

use std::time::Duration;

use matrix_sdk::Client;
use matrix_sdk::encryption::{CrossSigningResetAuthType, OAuthCrossSigningResetInfo};
use matrix_sdk::ruma::api::client::uiaa::{AuthData, OAuth, Password};
use matrix_sdk::ruma::serde::Raw;
use serde_json::json;
use url::Url;

use super::homeserver::PublishedKeys;
use super::{CallError, Connection, Login};
use crate::frontend::matrix::{Account, Credential};
use crate::util::retry::{Attempts, retry};

/// The waits double from this to about a minute, and an approval usually lasts for ten.
const FIRST_RETRY: Duration = Duration::from_secs(2);

/// The account data that names the master key which the bot has made. It outlasts the Matrix folder.
const OWN_IDENTITY: &str = "ttt-bot.identity";

/// An approval is what an OAuth homeserver wants from a person before it replaces an account's
/// signing keys.
pub struct Approval(OAuthCrossSigningResetInfo);

impl Approval {
    /// Returns the page on which the person gives the approval.
    pub fn url(&self) -> &Url {
        &self.0.approval_url
    }

    /// Keeps trying to sign the device, which succeeds once the approval has been given.
    pub async fn sign_when_given(&self, connection: &Connection) {
        let policy = |error: &CallError, attempts: Attempts| match error {
            CallError::RateLimited(wait) => Some(attempts.backoff.max(*wait)),
            _ => Some(attempts.backoff),
        };
        let attempt = async || Box::pin(self.try_to_sign(connection)).await;
        if retry(FIRST_RETRY, attempt, policy).await.is_ok() {
            record_identity(connection.client()).await;
            tracing::info!("Cross-signed the Matrix device, now that it is approved");
        }
    }

    /// Makes one attempt. The SDK's own wait would ask twice a second, and only for two minutes.
    async fn try_to_sign(&self, connection: &Connection) -> Result<(), CallError> {
        let encryption = connection.client().encryption();
        encryption.request_user_identity(connection.user_id()).await?;
        if encryption
            .get_own_device()
            .await
            .map_err(matrix_sdk::Error::from)?
            .is_some_and(|own| own.is_cross_signed_by_owner())
        {
            // The host has signed the device from an app, whose identity must not be replaced.
            return Ok(());
        }
        let mut auth = OAuth::new();
        auth.session.clone_from(&self.0.session);
        let result = encryption.bootstrap_cross_signing(Some(AuthData::OAuth(auth))).await;
        if result.is_err() {
            // This drops the new private keys, unless the homeserver has taken them.
            encryption.request_user_identity(connection.user_id()).await?;
        }
        Ok(result?)
    }
}

/// Returns the words that ask the host to give an approval at `url`.
pub fn approval_request(url: &Url) -> String {
    format!(
        "The Matrix device is not cross-signed yet, so some apps will not share keys with it. \
         Open {url} as the bot's account, and approve the reset. The running bot then finishes \
         within a minute."
    )
}

/// Signs the device if it can, and logs the outcome. It returns the approval that is needed first,
/// if one is.
pub async fn sign(
    client: &Client,
    account: &Account,
    login: &Login,
    published: &PublishedKeys,
) -> Option<Approval> {
    if let Some(identity) = &published.identity
        && !is_own_identity(client, identity).await
    {
        tracing::warn!(
            "The Matrix account has a cross-signing identity that the bot did not make, and leaves alone: {identity}. \
             Some apps will not share keys with its device {}; see \"An account that has an identity\" in \
             docs/matrix.md.",
            login.device_id
        );
        return None;
    }
    let outcome = try_sign(client, account, login, published).await;
    match &outcome {
        Ok(None) => tracing::info!("Cross-signed the Matrix device {}", login.device_id),
        Ok(Some(approval)) => tracing::warn!("{}", approval_request(approval.url())),
        Err(error) => tracing::warn!(
            "The Matrix device is not cross-signed: {error}. Some apps will not share keys with \
             it; see \"Lost keys\" in docs/matrix.md."
        ),
    }
    outcome.ok().flatten()
}

/// Records in the account that its identity is the bot's, if the bot holds its private keys. Only such an
/// identity is ever replaced.
pub async fn record_identity(client: &Client) {
    let Some(key) = held_master_key(client).await else { return };
    let record = async {
        let content = Raw::new(&json!({ "master_key": key }))?.cast_unchecked();
        client.account().set_account_data_raw(OWN_IDENTITY.into(), content).await
    };
    if let Err(error) = record.await.map_err(CallError::from) {
        tracing::warn!("Cannot record the Matrix identity as the bot's own: {error}");
    }
}

async fn is_own_identity(client: &Client, master_key: &str) -> bool {
    let recorded = client.account().fetch_account_data(OWN_IDENTITY.into()).await.ok().flatten();
    let recorded = recorded.and_then(|content| content.get_field::<String>("master_key").ok()?);
    [recorded, held_master_key(client).await].iter().flatten().any(|key| key == master_key)
}

/// Returns the public master key of the identity whose private keys are in the folder.
async fn held_master_key(client: &Client) -> Option<String> {
    let encryption = client.encryption();
    encryption.cross_signing_status().await.filter(|keys| keys.has_master)?;
    let identity = encryption.get_user_identity(client.user_id()?).await.ok()??;
    Some(identity.master_key().get_first_key()?.to_base64())
}

/// Signs the device with the account's signing keys, and replaces those if they are not at hand. A
/// homeserver wants the password or an approval for that, unless there were none.
async fn try_sign(
    client: &Client,
    account: &Account,
    login: &Login,
    published: &PublishedKeys,
) -> Result<Option<Approval>, CallError> {
    let encryption = client.encryption();
    // This drops any private keys that are not the published ones.
    encryption.request_user_identity(&login.user_id).await?;
    let at_hand = encryption.cross_signing_status().await.is_some_and(|keys| keys.is_complete());
    if at_hand && published.identity.is_some() {
        encryption.bootstrap_cross_signing(None).await?;
        return Ok(None);
    }
    let Some(reset) = encryption.reset_cross_signing().await? else { return Ok(None) };
    match (reset.auth_type(), &account.credential) {
        (CrossSigningResetAuthType::Uiaa(asked), Credential::Password(secret)) => {
            let mut password = Password::new(login.user_id.clone().into(), secret.expose().into());
            password.session.clone_from(&asked.session);
            reset.auth(Some(AuthData::Password(password))).await?;
            Ok(None)
        }
        (CrossSigningResetAuthType::Uiaa(_), Credential::Token(_)) => {
            encryption.request_user_identity(&login.user_id).await?;
            Err(CallError::Refused { status: 401, code: "M_UNAUTHORIZED".into() })
        }
        (CrossSigningResetAuthType::OAuth(asked), _) => Ok(Some(Approval(asked.clone()))),
    }
}

//! The bot's device: the SDK's client on the saved keys, signed by the account.

use anyhow::{Result, anyhow};
use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::store::StoreConfig;
use matrix_sdk::{
    Client, SessionMeta, SessionTokens, SqliteCryptoStore, SqliteStateStore, SqliteStoreConfig,
};

use super::cross_signing::{self, Approval};
use super::{Folder, Homeserver, Login, LoginError, erasure, login};
use crate::frontend::matrix::{Account, Credential};

const STORE_CONNECTIONS: usize = 2;

/// A token has this problem if its device has published keys that the bot does not hold.
pub const KEYS_ELSEWHERE: &str = "belongs to a device whose keys are not in TTT_DATA_DIR";

/// A device is a client that can encrypt and decrypt.
pub struct Device {
    pub client: Client,
    /// The device cannot be cross-signed until a person gives this approval.
    pub approval: Option<Approval>,
}

/// Logs in, and opens the login's device.
pub async fn open(account: &Account, homeserver: &Homeserver, folder: &Folder) -> Result<Device> {
    let has_worked = folder.load_login()?.is_some_and(|saved| saved.address == account.homeserver);
    let attempt = async || {
        if let Some(device) = try_open(account, homeserver, folder).await? {
            return Ok(device);
        }
        tracing::warn!("The Matrix keys are lost, so the bot logs in as a new device");
        let device = try_open(account, homeserver, folder).await?;
        Ok(device.ok_or_else(|| anyhow!("MATRIX_USER: a new login was given an old device."))?)
    };
    login::retry_during_outage(has_worked, attempt).await
}

/// Opens the device once. The result is `None` if the login's keys are lost, in which case it has
/// been logged out.
async fn try_open(
    account: &Account,
    homeserver: &Homeserver,
    folder: &Folder,
) -> Result<Option<Device>, LoginError> {
    let (login, _) = login::find(account, homeserver, folder).await?;
    let has_password = matches!(account.credential, Credential::Password(_));
    let access_token = if has_password { login.access_token.clone() } else { String::new() };
    folder.save_login(&Login {
        access_token,
        address: account.homeserver.clone(),
        ..login.clone()
    })?;

    let had_keys = folder.device_path(&login.device_id).exists();
    if had_keys
        && let Err(error) =
            erasure::erase_unneeded(&folder.device_path(&login.device_id), &login.user_id).await
    {
        tracing::warn!("Cannot erase what the Matrix folder does not need: {error}");
    }
    let client = restore(homeserver, folder, &login).await.map_err(|e| folder.explain(e))?;
    let published = homeserver.published_keys(&login).await?;
    // New keys under an old device's name would be trusted by nobody.
    if published.device.is_some() && published.device != client.encryption().ed25519_key().await {
        if !has_password {
            if !had_keys {
                // Left there, the keys just made would pass for the device's own with `doctor`.
                let _ = std::fs::remove_dir_all(folder.device_path(&login.device_id));
            }
            return Err(login::token_error(KEYS_ELSEWHERE).into());
        }
        homeserver.log_out(&login).await?;
        return Ok(None);
    }
    folder.remove_other_devices(&login.device_id);
    let approval = if published.is_cross_signed {
        None
    } else {
        cross_signing::sign(&client, account, &login, &published).await
    };
    cross_signing::record_identity(&client).await;
    folder.restrict_device(&login.device_id);
    folder.save_approval_url(&login.device_id, approval.as_ref().map(Approval::url))?;
    Ok(Some(Device { client, approval }))
}

/// Builds a client on the device's stores, which are made if they are missing.
async fn restore(homeserver: &Homeserver, folder: &Folder, login: &Login) -> Result<Client> {
    let files = SqliteStoreConfig::with_low_memory_config(folder.device_path(&login.device_id))
        .pool_max_size(STORE_CONNECTIONS);
    // The SDK's caches of messages and media get no file, so that no message can reach the disk.
    let stores = StoreConfig::new(CrossProcessLockConfig::SingleProcess)
        .state_store(SqliteStateStore::open_with_config(&files).await?)
        .crypto_store(SqliteCryptoStore::open_with_config(&files).await?);
    let client = homeserver
        .client_builder()
        .with_enable_share_history_on_invite(false)
        .cross_process_store_config(CrossProcessLockConfig::SingleProcess)
        .store_config(stores)
        .build()
        .await?;
    let meta = SessionMeta { user_id: login.user_id.clone(), device_id: login.device_id.clone() };
    let tokens = SessionTokens { access_token: login.access_token.clone(), refresh_token: None };
    client.restore_session(MatrixSession { meta, tokens }).await?;
    Ok(client)
}

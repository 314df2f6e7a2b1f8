//! The Matrix part of `ttt doctor`. It opens no keys, so it is safe beside a running bot.

use anyhow::{Result, bail};

use super::connection::cross_signing::approval_request;
use super::connection::device::KEYS_ELSEWHERE;
use super::connection::{DeviceAge, Folder, Homeserver, Login, LoginError, login};
use super::{Account, Credential};

/// Checks that the account can be used, and returns a sentence that says so.
pub async fn examine(account: &Account) -> Result<String> {
    let homeserver = Homeserver::new(&account.homeserver)?;
    let folder = Folder::of(account);
    let (login, age) = login::find(account, &homeserver, &folder).await?;
    let Login { user_id: user, device_id: device, .. } = &login;
    if age == DeviceAge::New {
        homeserver.log_out(&login).await.map_err(LoginError::from)?;
        return Ok(format!("The bot can log in to Matrix as {user}."));
    }
    let published = homeserver.published_keys(&login).await.map_err(LoginError::from)?;
    let has_token = matches!(account.credential, Credential::Token(_));
    if has_token && published.device.is_some() && !folder.device_path(device).exists() {
        return Err(login::token_error(KEYS_ELSEWHERE));
    }
    if published.device.is_some() && !published.is_cross_signed {
        match folder.load_approval_url(device) {
            Some(url) => bail!(approval_request(&url)),
            None => bail!(
                "The Matrix device {device} is not cross-signed, so some apps will not share keys \
                 with it. See \"An account that has an identity\" and \"Lost keys\" in docs/matrix.md."
            ),
        }
    }
    Ok(format!("The bot is logged in to Matrix as {user}, on the device {device}."))
}

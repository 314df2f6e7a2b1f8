//! The Matrix part of `ttt doctor`. It opens no keys, so it is safe beside a running bot.

use anyhow::{Result, ensure};

use super::device::KEYS_ELSEWHERE;
use super::folder::Folder;
use super::homeserver::Homeserver;
use super::login::{self, Age, Obstacle};
use super::{Credential, Settings};

pub async fn examine(settings: &Settings) -> Result<String> {
    let (homeserver, folder) = (Homeserver::new(&settings.homeserver)?, Folder::of(settings));
    let (login, age) = login::find(settings, &homeserver, &folder).await?;
    let (user, device) = (&login.user_id, &login.device_id);
    if age == Age::New {
        homeserver.log_out(&login).await.map_err(Obstacle::from)?;
        return Ok(format!("The bot can log in to Matrix as {user}."));
    }
    let published = homeserver.published_keys(&login).await.map_err(Obstacle::from)?;
    let has_token = matches!(settings.credential, Credential::Token(_));
    if has_token && published.device.is_some() && !folder.device(device).exists() {
        return Err(login::token_problem(KEYS_ELSEWHERE));
    }
    ensure!(
        published.is_cross_signed || published.device.is_none(),
        "The Matrix device {device} is not cross-signed, so some apps will not share keys with it. \
         See \"Lost keys\" in docs/matrix.md."
    );
    Ok(format!("The bot is logged in to Matrix as {user}, on the device {device}."))
}

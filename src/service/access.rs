//! A community's rules on who may do what, and where.

use super::context::Context;
use super::error::Result;
use super::request::Request;
use crate::place::Community;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::store::{Transaction, games};

/// Checks that the community lets the bot be used in this channel.
pub fn check_channel(request: &Request, settings: &Settings) -> Result<()> {
    Ok(settings.check_channel(&request.place.channel, &request.parent_channels)?)
}

/// Checks that the community lets the sender play here.
pub fn check_may_play(request: &Request, settings: &Settings) -> Result<()> {
    check_channel(request, settings)?;
    check_person(request, settings)
}

/// Checks that the community lets the sender play at all.
pub fn check_person(request: &Request, settings: &Settings) -> Result<()> {
    if settings.bans(&request.player.user) {
        return Err(Refusal::Banned.into());
    }
    Ok(settings.check_roles(&request.roles)?)
}

/// Checks that the sender may put a new game in this channel now. The transaction must lock the
/// sender, so that two starts at once cannot both pass the cooldown.
pub async fn check_may_start(
    cx: &Context,
    tx: &mut Transaction<'_>,
    request: &Request,
    settings: &Settings,
) -> Result<()> {
    check_may_play(request, settings)?;
    let Some((cooldown, community)) = settings.cooldown.zip(request.place.community()) else {
        return Ok(());
    };
    let last_start = games::last_start(tx, community, &request.player).await?;
    match last_start.map(|last| (last + cooldown).since(cx.now())) {
        Some(left) if !left.is_zero() => Err(Refusal::CoolingDown(left).into()),
        _ => Ok(()),
    }
}

/// The community that the sender manages. No setting bears on this, so none can lock admins out.
pub fn managed_community(request: &Request) -> Result<Community<'_>> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    if !request.is_manager {
        return Err(Refusal::OnlyForManagers.into());
    }
    Ok(community)
}

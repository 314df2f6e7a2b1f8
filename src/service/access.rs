//! A community's rules on who may do what, and where.

use super::context::Context;
use super::error::Result;
use super::request::Request;
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::place::Community;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::store::kept_limits::{KeptLimits, Limit};
use crate::store::{Transaction, communities, games};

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

/// Checks that the sender may put a new game in this channel now, and returns the settings in force. The
/// transaction must lock the sender, so that neither a ban nor a second start can come between.
pub async fn check_may_start(
    cx: &Context,
    tx: &mut Transaction<'_>,
    request: &Request,
) -> Result<Settings> {
    let settings = communities::settings(tx, &request.place).await?;
    check_may_play(request, &settings)?;
    if let Some((cooldown, community)) = settings.cooldown.zip(request.place.community()) {
        let last_start = games::last_start(tx, community, &request.player).await?;
        let kept = KeptLimits::read(tx, &request.player, cx.now()).await?;
        let end =
            last_start.map(|last| last + cooldown).max(kept.end_of(Limit::Cooldown(community.id)));
        if let Some(end) = end.filter(|&end| end > cx.now()) {
            return Err(Refusal::CoolingDown(end.since(cx.now())).into());
        }
    }
    Ok(settings)
}

/// Checks that neither player of a game that is to begin is banned where either board is. The refusal
/// tells nothing of the other chat. The transaction must lock both players.
pub async fn check_nobody_is_banned(tx: &mut Transaction<'_>, stored: &StoredGame) -> Result<()> {
    for Delivery { place, .. } in &stored.deliveries {
        let settings = communities::settings(tx, place).await?;
        let mut players = stored.game.seats.players();
        if players.any(|(_, it)| it.platform == place.platform && settings.bans(&it.user)) {
            return Err(Refusal::GameGone.into());
        }
    }
    Ok(())
}

/// The community that the sender manages. No setting bears on this, so none can lock admins out.
pub fn managed_community(request: &Request) -> Result<Community<'_>> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    if !request.is_manager {
        return Err(Refusal::OnlyForManagers.into());
    }
    Ok(community)
}

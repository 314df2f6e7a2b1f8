//! The role for a tournament's champion: whether it may be named, and giving it.

use serenity::all::{GuildId, RoleId, UserId};
use tokio::time::timeout;

use super::interaction::NamedRole;
use super::rest::api::{Api, LOOKUP_TIMEOUT};
use super::rest::model::{Guild, Role};
use crate::refusal::Refusal;
use crate::service::{DeliveryError, Request};

/// Checks that a role opens nothing by itself, and that both the sender and the bot could give it.
pub async fn check(api: &Api, request: &Request, role: &NamedRole) -> Result<(), Refusal> {
    let Some(guild) = request.place.community.as_deref() else {
        return Err(Refusal::OnlyInAServer);
    };
    if !role.sender_manages_roles {
        return Err(Refusal::RoleIsNotYours);
    }
    if role.has_permissions {
        return Err(Refusal::RoleHasPermissions);
    }
    // The role @everyone has the id of its server.
    if !role.bot_manages_roles || role.is_managed || role.id == guild {
        return Err(Refusal::RoleIsOutOfReach);
    }
    let ids = guild.parse::<GuildId>().ok().zip(role.application);
    let (id, application) = ids.ok_or(Refusal::RoleIsOutOfReach)?;
    let lookup = async { tokio::join!(api.guild(id), api.member(id, application.get().into())) };
    let (guild, bot) = timeout(LOOKUP_TIMEOUT, lookup).await.map_err(|_| Refusal::Overloaded)?;
    let guild = match guild {
        Ok(guild) => guild,
        // Discord hides a server only from a bot that is not in it, and so can give no role there.
        Err(error) if error.is_hidden() => return Ok(()),
        Err(_) => return Err(Refusal::Overloaded),
    };
    let position = highest(&guild, std::slice::from_ref(&role.id));
    if guild.owner_id != request.player.user.0 && highest(&guild, &request.roles) <= position {
        return Err(Refusal::RoleIsNotYours);
    }
    // If the bot's own roles are not known, giving the role will show whether they are high enough.
    if bot.is_ok_and(|bot| highest(&guild, &bot.roles) <= position) {
        return Err(Refusal::RoleIsOutOfReach);
    }
    Ok(())
}

/// Gives a role or takes it away. One that has gained a permission since it was named is not given.
pub async fn set(
    api: &Api,
    guild: GuildId,
    role: RoleId,
    user: UserId,
    holds: bool,
) -> Result<(), DeliveryError> {
    let has_gained = |it: &Role| it.id == role.to_string() && it.permissions != "0";
    match api.guild(guild).await {
        Ok(found) if holds && found.roles.iter().any(has_gained) => {
            return Err(DeliveryError::Permanent {
                cause: "the role has gained permissions".into(),
            });
        }
        Err(error) if holds && !error.is_hidden() => return Err(error.into()),
        Ok(_) | Err(_) => {}
    }
    Ok(api.set_role(guild, user, role, holds).await?)
}

/// The position of the highest of some roles. Everybody has @everyone, which is at 0.
fn highest(guild: &Guild, ids: &[String]) -> i64 {
    guild
        .roles
        .iter()
        .filter(|role| ids.contains(&role.id))
        .map(|role| role.position)
        .max()
        .unwrap_or(0)
}

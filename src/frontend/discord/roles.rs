//! The role for a tournament's champion: whether it may be named, and giving it.

use std::cmp::Reverse;

use serenity::all::{GuildId, RoleId, UserId};
use tokio::time::timeout;

use super::permissions::in_server;
use super::rest::api::LOOKUP_TIMEOUT;
use super::rest::{Api, Guild, Role};
use crate::chat::Request;
use crate::model::Refusal;
use crate::service::DeliveryError;

/// Checks that a role opens nothing by itself, and that both the sender and the `bot` could give it.
pub async fn check(api: &Api, request: &Request, role: &str, bot: UserId) -> Result<(), Refusal> {
    let guild = request.place.community.as_deref().and_then(|id| id.parse().ok());
    let guild = guild.ok_or(Refusal::OnlyInAServer)?;
    let lookup = async { tokio::try_join!(api.guild(guild), api.member(guild, bot)) };
    let (guild, bot) = match timeout(LOOKUP_TIMEOUT, lookup).await {
        Ok(Ok(found)) => found,
        // Discord hides a server only from a bot that is not in it, and so can give no role there.
        Ok(Err(error)) if error.is_hidden() => return Err(Refusal::RoleIsOutOfReach),
        Ok(Err(_)) | Err(_) => return Err(Refusal::Overloaded),
    };
    let role = guild.roles.iter().find(|it| it.id == role).ok_or(Refusal::RoleIsOutOfReach)?;
    if guild.owner_id != request.player.user.0 && !can_give(&guild, &request.roles, role) {
        return Err(Refusal::RoleIsNotYours);
    }
    if role.permissions != "0" {
        return Err(Refusal::RoleHasPermissions);
    }
    // The role @everyone has the id of its server.
    if role.managed || role.id == guild.id || !can_give(&guild, &bot.roles, role) {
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

/// Whether somebody with the roles `held` has Manage Roles, and a role above `role`.
fn can_give(guild: &Guild, held: &[String], role: &Role) -> bool {
    // Of two roles at one position, the older stands higher.
    let rank = |role: &Role| (role.position, Reverse(role.id.parse::<u64>().ok()));
    let mut own = guild.roles.iter().filter(|it| held.contains(&it.id) && it.id != guild.id);
    in_server(guild, held).manage_roles() && own.any(|own| rank(own) > rank(role))
}

//! Works out permissions from a server's roles and a channel's overwrites, as Discord does.
//!
//! An interaction cannot be asked instead. What it says of its sender includes the channel's overwrites, and
//! serenity drops both its newest bits and what it says of other channels.

use futures_util::future::join_all;
use serenity::all::{ChannelId, ChannelType, GuildId, Permissions, Timestamp, UserId};
use tokio::time::timeout;

use super::rest::api::LOOKUP_TIMEOUT;
use super::rest::error::UNKNOWN_MEMBER;
use super::rest::model::Member;
use super::rest::{Api, Channel, Guild, Overwrite, RestError};
use crate::service::{Access, Membership};

/// Reads the first 64 permissions of a set, which is a number of any length.
pub fn parse(set: &str) -> Option<Permissions> {
    let bits = set.chars().try_fold(0_u64, |bits, digit| {
        Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
    });
    bits.map(Permissions::from_bits_truncate)
}

/// The permissions that somebody with these roles has in a server as a whole.
pub fn in_server(guild: &Guild, roles: &[String]) -> Permissions {
    // The role @everyone has the id of its server.
    let held = guild.roles.iter().filter(|role| role.id == guild.id || roles.contains(&role.id));
    let held: Permissions = held.filter_map(|role| parse(&role.permissions)).collect();
    if held.administrator() { Permissions::all() } else { held }
}

/// Whether the bot may post in a channel of its own accord. If Discord gives no clear answer, trying will tell.
pub async fn may_post_in(api: &Api, guild: GuildId, channel: ChannelId, bot: UserId) -> bool {
    match timeout(LOOKUP_TIMEOUT, look_up(api, guild, channel, bot)).await {
        Ok(Ok(may_post)) => may_post,
        Ok(Err(error)) => !error.is_hidden(),
        Err(_) => true,
    }
}

async fn look_up(
    api: &Api,
    guild: GuildId,
    channel: ChannelId,
    bot: UserId,
) -> Result<bool, RestError> {
    let (channel, guild, member) =
        tokio::try_join!(api.channel(channel), api.guild(guild), api.member(guild, bot))?;
    let is_shut_out = channel.kind == Some(ChannelType::PrivateThread) && channel.member.is_none();
    let to_post = to_post(channel.kind.is_some_and(is_thread));
    let held = in_channel(api, &guild, channel, bot, &member.roles).await?;
    Ok(held.contains(Permissions::VIEW_CHANNEL | to_post)
        && (!is_shut_out || held.manage_threads()))
}

/// Whether somebody is a member of a server, with their roles and their access to `channels`.
pub async fn membership(
    api: &Api,
    guild_id: GuildId,
    user: UserId,
    channels: &[String],
) -> Membership {
    let (member, guild) = tokio::join!(api.member(guild_id, user), async {
        if channels.is_empty() { None } else { api.guild(guild_id).await.ok() }
    });
    let Member { mut roles, communication_disabled_until, .. } = match member {
        Ok(member) => member,
        Err(error) if error.code() == Some(UNKNOWN_MEMBER) => return Membership::Left,
        Err(_) => return Membership::Unknown,
    };
    let is_timed_out = communication_disabled_until > Some(Timestamp::now());
    let access = async |id: &String| {
        let (guild, channel) = (guild.as_ref()?, api.channel(id.parse().ok()?).await.ok()?);
        let is_private_thread = channel.kind == Some(ChannelType::PrivateThread);
        let to_post = to_post(channel.kind.is_some_and(is_thread));
        let held = in_channel(api, guild, channel, user, &roles).await.ok()?;
        // Permissions do not tell who has been let into a private thread.
        if is_private_thread && held.view_channel() && !held.manage_threads() {
            return None;
        }
        let access = match (held.view_channel(), held.contains(to_post) && !is_timed_out) {
            (false, _) => Access::None,
            (true, false) => Access::Read,
            (true, true) => Access::Write,
        };
        Some((id.clone(), access))
    };
    let channels = join_all(channels.iter().map(access)).await.into_iter().flatten().collect();
    roles.push(guild_id.to_string());
    Membership::Member { roles, channels }
}

/// The permission that it takes to post in a thread, or else in a channel.
pub fn to_post(is_thread: bool) -> Permissions {
    if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

/// The permissions of a member in a channel. A thread has those of its parent.
async fn in_channel(
    api: &Api,
    guild: &Guild,
    channel: Channel,
    user: UserId,
    roles: &[String],
) -> Result<Permissions, RestError> {
    let mut held = in_server(guild, roles);
    if held.administrator() || guild.owner_id == user.to_string() {
        return Ok(Permissions::all());
    }
    let overwrites = match channel.parent_id {
        Some(parent) if channel.kind.is_some_and(is_thread) => {
            api.channel(parent).await?.permission_overwrites
        }
        _ => channel.permission_overwrites,
    };
    for ids in [std::slice::from_ref(&guild.id), roles, &[user.to_string()]] {
        held = overwritten(held, overwrites.iter().filter(|it| ids.contains(&it.id)));
    }
    Ok(held)
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::NewsThread | ChannelType::PublicThread | ChannelType::PrivateThread)
}

/// Applies overwrites of one rank, among which an allowance beats a denial.
fn overwritten<'a>(
    held: Permissions,
    overwrites: impl Iterator<Item = &'a Overwrite> + Clone,
) -> Permissions {
    let denied: Permissions = overwrites.clone().filter_map(|it| parse(&it.deny)).collect();
    let allowed: Permissions = overwrites.filter_map(|it| parse(&it.allow)).collect();
    (held - denied) | allowed
}

//! Works out permissions from a server's roles and a channel's overwrites, as Discord does.
//!
//! An interaction cannot be asked instead. What it says of its sender includes the channel's overwrites, and
//! serenity drops both its newest bits and what it says of other channels.

use serenity::all::{ChannelId, ChannelType, GuildId, Permissions, UserId};
use tokio::time::timeout;

use super::rest::api::LOOKUP_TIMEOUT;
use super::rest::{Api, Guild, Overwrite, RestError};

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
    let (mut overwrites, mut to_post) = (channel.permission_overwrites, Permissions::SEND_MESSAGES);
    if channel.kind.is_some_and(is_thread)
        && let Some(parent) = channel.parent_id
    {
        overwrites = api.channel(parent).await?.permission_overwrites;
        to_post = Permissions::SEND_MESSAGES_IN_THREADS;
    }
    let mut held = in_server(&guild, &member.roles);
    if !held.administrator() {
        for ids in [&[guild.id][..], &member.roles, &[bot.to_string()]] {
            held = overwritten(held, overwrites.iter().filter(|it| ids.contains(&it.id)));
        }
    }
    Ok(held.contains(Permissions::VIEW_CHANNEL | to_post)
        && (!is_shut_out || held.manage_threads()))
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

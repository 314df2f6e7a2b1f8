//! Who sent an interaction, and where.

use serenity::all::{
    AuthorizingIntegrationOwner as Owner, AuthorizingIntegrationOwners, ChannelId, ChannelType,
    GuildId, InteractionContext, InteractionId, Member, PartialChannel, Permissions, User,
};

use crate::command::Command;
use crate::language::Language;
use crate::place::{EventId, Place};
use crate::player::{DisplayName, Platform, UserId};
use crate::service::Request;

const MANAGES: Permissions = Permissions::MANAGE_GUILD.union(Permissions::ADMINISTRATOR);

pub struct Origin<'a> {
    pub id: InteractionId,
    pub user: &'a User,
    pub app_permissions: Permissions,
    pub member: Option<&'a Member>,
    pub guild: Option<GuildId>,
    pub channel_id: ChannelId,
    pub channel: Option<&'a PartialChannel>,
    pub context: Option<InteractionContext>,
    pub owners: &'a AuthorizingIntegrationOwners,
    pub locale: &'a str,
    pub guild_locale: Option<&'a str>,
}

/// serenity's kinds of interaction have these fields in common, but no trait.
macro_rules! origin_of {
    ($interaction:expr) => {
        $crate::discord::incoming::origin::Origin {
            id: $interaction.id,
            user: &$interaction.user,
            app_permissions: $interaction
                .app_permissions
                .unwrap_or(serenity::all::Permissions::all()),
            member: $interaction.member.as_ref().map(std::borrow::Borrow::borrow),
            guild: $interaction.guild_id,
            channel_id: $interaction.channel_id,
            channel: $interaction.channel.as_ref(),
            context: $interaction.context,
            owners: &$interaction.authorizing_integration_owners,
            locale: &$interaction.locale,
            guild_locale: $interaction.guild_locale.as_deref(),
        }
    };
}
pub(super) use origin_of;

impl Origin<'_> {
    /// Whether the bot is here only because somebody has installed it for themselves.
    fn is_user_install(&self) -> bool {
        let owners = &self.owners.0;
        let is_member = owners.iter().any(|owner| matches!(owner, Owner::GuildInstall(Some(_))));
        match self.context {
            Some(InteractionContext::PrivateChannel) => true,
            _ => self.guild.is_some() && !owners.is_empty() && !is_member,
        }
    }

    /// The language of what only the sender sees, as far as that is known without the server's settings.
    pub fn language(&self) -> Language {
        Language::of_locale(self.locale).or(self.place_language()).unwrap_or_default()
    }

    pub fn request(&self, command: Command) -> Request {
        let server = self.guild.filter(|_| !self.is_user_install()).map(|guild| guild.to_string());
        let roles = self.member.iter().flat_map(|member| &member.roles).map(ToString::to_string);
        // Everybody has the role @everyone, whose id is the server's.
        let roles = roles.chain(server.clone()).collect();
        let place = Place {
            // This is Discord's own rule. Direct messages go to shard 0.
            shard_key: self.guild.map_or(0, |guild| (guild.get() >> 22).cast_signed()),
            language: self.place_language(),
            replies_only: self.is_user_install(),
            ..Place::new(Platform::Discord, server, self.channel_id.to_string())
        };
        let permissions = self.member.and_then(|member| member.permissions);
        let thread = self.channel.filter(|channel| {
            use ChannelType::{NewsThread, PrivateThread, PublicThread};
            matches!(channel.kind, NewsThread | PublicThread | PrivateThread)
        });
        Request {
            has_company: self.guild.is_some() || self.is_user_install(),
            event: Some(EventId(self.id.to_string())),
            // An id begins with the time at which Discord made it.
            sequence: Some(self.id.get().cast_signed()),
            name: self.display_name(),
            // Discord reports no such permission in a direct message, where it always holds.
            sees_channel: self.app_permissions.view_channel() || self.guild.is_none(),
            locale: Language::of_locale(self.locale),
            is_manager: permissions.is_some_and(|held| held.intersects(MANAGES)),
            roles,
            parent_channel: thread.and_then(|thread| thread.parent_id).map(|id| id.to_string()),
            ..Request::new(UserId(self.user.id.to_string()), place, command)
        }
    }

    /// The sender's nickname in the server, or else their display name, or else their user name.
    fn display_name(&self) -> Option<DisplayName> {
        let nickname = self.member.and_then(|member| member.nick.as_deref());
        let names = [nickname, self.user.global_name.as_deref(), Some(&self.user.name)];
        names.into_iter().flatten().find_map(DisplayName::new)
    }

    fn place_language(&self) -> Option<Language> {
        Language::of_locale(self.guild_locale.unwrap_or(self.locale))
    }
}

//! Who sent an interaction, and where.

use serenity::all::{
    self as model, ChannelId, ChannelType, GuildId, InteractionContext, InteractionId, Permissions,
    RoleId,
};

use crate::chat::command::Invocation;
use crate::chat::{Audience, Request};
use crate::frontend::discord::fields::{Fields, Unreadable};
use crate::frontend::discord::permissions;
use crate::model::{DisplayName, EventId, Language, Place, Platform, Player, UserId};

const MANAGES: Permissions = Permissions::MANAGE_GUILD.union(Permissions::ADMINISTRATOR);

pub struct Origin<'a> {
    fields: Fields<'a>,
    /// The path of the sender, which is inside `member` in a server.
    user_path: &'static str,
    user: model::UserId,
    guild: Option<GuildId>,
    channel: ChannelId,
    is_thread: bool,
    pub is_private_thread: bool,
    /// Whether the bot is here only because somebody has installed it for themselves.
    is_user_install: bool,
}

impl<'a> Origin<'a> {
    pub fn read(fields: Fields<'a>) -> Result<Self, Unreadable> {
        let user_path = if fields.has("member.user") { "member.user" } else { "user" };
        let guild: Option<GuildId> = fields.nullable("guild_id")?;
        let channel = ["channel_id", "channel.id", "message.channel_id"]
            .into_iter()
            .find_map(|path| fields.optional(path))
            .ok_or_else(|| fields.unreadable("channel_id"))?;
        let is_authorized_by_user_only = fields.has("authorizing_integration_owners.1")
            && !fields.has("authorizing_integration_owners.0");
        let is_others_chat = fields.optional("context") == Some(InteractionContext::PrivateChannel);
        let kind = fields.optional("channel.type");
        Ok(Self {
            fields,
            user_path,
            user: fields.required(&format!("{user_path}.id"))?,
            guild,
            channel,
            is_thread: kind.is_some_and(permissions::is_thread),
            is_private_thread: kind == Some(ChannelType::PrivateThread),
            is_user_install: is_others_chat || guild.is_some() && is_authorized_by_user_only,
        })
    }

    pub fn sender(&self) -> Player {
        Player::new(Platform::Discord, self.user.to_string())
    }

    /// The server, if the application is installed in it.
    pub fn community(&self) -> Option<GuildId> {
        if self.is_user_install { None } else { self.guild }
    }

    /// The channel that a thread belongs to.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        if self.is_thread { self.parent() } else { None }
    }

    pub fn request(&self, id: InteractionId, command: Invocation) -> Request {
        let fields = self.fields;
        let server = self.community().map(|guild| guild.to_string());
        // Discord reports neither permission in a direct message, where both always hold.
        let bot_permissions = self.guild.map_or(Permissions::all(), |_| app_permissions(fields));
        let place = Place {
            // This is Discord's own rule. Direct messages go to shard 0.
            shard_key: self.guild.map_or(0, |guild| (guild.get() >> 22).cast_signed()),
            language: place_language(fields),
            replies_only: self.is_user_install || !bot_permissions.view_channel(),
            is_muted: !bot_permissions.contains(permissions::to_post(self.is_thread)),
            ..Place::new(Platform::Discord, server, self.channel.to_string())
        };
        let sender_permissions = fields.permissions("member.permissions");
        Request {
            audience: self.audience(sender_permissions),
            event: Some(EventId(id.to_string())),
            // An id begins with the time at which Discord made it.
            sequence: Some(id.get().cast_signed()),
            name: display_name(fields, "member", self.user_path),
            locale: fields.optional("locale").and_then(Language::of_locale),
            is_manager: sender_permissions.is_some_and(|held| held.intersects(MANAGES)),
            roles: self.roles("member").unwrap_or_default(),
            parent_channels: self.parent().iter().map(ToString::to_string).collect(),
            ..Request::new(UserId(self.user.to_string()), place, command)
        }
    }

    /// The roles of the member at `path`. Everybody has the role @everyone, whose id is the server's.
    pub fn roles(&self, path: &str) -> Option<Vec<String>> {
        let roles: Vec<RoleId> = self.fields.optional(&format!("{path}.roles"))?;
        let everyone = self.community().map(|guild| guild.to_string());
        Some(roles.iter().map(ToString::to_string).chain(everyone).collect())
    }

    /// The channel of a thread, or the category of a channel.
    fn parent(&self) -> Option<ChannelId> {
        self.fields.optional("channel.parent_id")
    }

    /// Who sees a reply, given the sender's permissions if they are in a server.
    fn audience(&self, sender_permissions: Option<Permissions>) -> Audience {
        let to_be_seen = Permissions::USE_EXTERNAL_APPS | permissions::to_post(self.is_thread);
        let is_hidden = sender_permissions
            .is_some_and(|held| !held.administrator() && !held.contains(to_be_seen));
        match (self.is_user_install, self.guild) {
            (true, _) if is_hidden => Audience::Hidden,
            (false, None) => Audience::Alone,
            _ => Audience::Company,
        }
    }
}

/// The bot's permissions in the channel. If Discord does not say, trying will tell.
pub fn app_permissions(fields: Fields<'_>) -> Permissions {
    fields.permissions("app_permissions").unwrap_or(Permissions::all())
}

/// The language of what only the sender sees, as far as that is known without the server's settings.
pub fn senders_language(fields: Fields<'_>) -> Language {
    let own = fields.optional("locale").and_then(Language::of_locale);
    own.or_else(|| place_language(fields)).unwrap_or_default()
}

fn place_language(fields: Fields<'_>) -> Option<Language> {
    Language::of_locale(fields.optional("guild_locale").or_else(|| fields.optional("locale"))?)
}

/// A person's nickname in the server, or else their display name, or else their user name.
pub fn display_name(fields: Fields<'_>, member_path: &str, user_path: &str) -> Option<DisplayName> {
    [(member_path, "nick"), (user_path, "global_name"), (user_path, "username")]
        .into_iter()
        .find_map(|(path, field)| DisplayName::new(fields.optional(&format!("{path}.{field}"))?))
}

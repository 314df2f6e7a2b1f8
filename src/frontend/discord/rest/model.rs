//! What Discord answers. Each type has only the fields that the bot needs, so that a change to the rest
//! cannot stop it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{ApplicationId, ChannelId, ChannelType, Timestamp};

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    pub integration_types_config: Option<serde_json::Map<String, Value>>,
    pub install_params: Option<Value>,
    pub custom_install_url: Option<String>,
}

#[derive(Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub user: User,
    #[serde(default)]
    pub roles: Vec<String>,
    /// When their timeout ends, or has ended.
    pub communication_disabled_until: Option<Timestamp>,
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: String,
    pub owner_id: String,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: String,
    pub position: i64,
    /// Whether an integration gives the role, so that nobody else can.
    #[serde(default)]
    pub managed: bool,
    /// The set of permissions, as a number of any length.
    pub permissions: String,
}

#[derive(Deserialize)]
pub struct User {
    pub global_name: Option<String>,
    pub username: Option<String>,
}

#[derive(Deserialize)]
pub struct Channel {
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    #[serde(default)]
    pub permission_overwrites: Vec<Overwrite>,
    /// The bot's membership, if this is a thread that it has joined.
    pub member: Option<IgnoredAny>,
}

/// What a channel allows and denies to one role or member.
#[derive(Deserialize)]
pub struct Overwrite {
    pub id: String,
    pub allow: String,
    pub deny: String,
}

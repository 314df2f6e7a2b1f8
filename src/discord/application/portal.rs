//! What the bot needs of its application, and what to tell a host when that is not so.

use anyhow::{Error, anyhow};
use serenity::all::Permissions;

use crate::discord::account::Account;
use crate::discord::rest::api::Application;
use crate::discord::rest::error::RestError;

/// The permissions that the invite link asks for. Replies need none; these are for
/// pictures, reminders, and closing and removing boards.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
/// Discord's keys for installing into a server, and to one's own account.
const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

pub const TOKEN_REJECTED: &str = "DISCORD_TOKEN was rejected by Discord. Open the Bot page in the \
    developer portal, press Reset Token, and use the new one.";

pub fn invite_link(application: &Application) -> String {
    let id = application.id;
    let permissions = PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

pub fn has_user_install(application: &Application) -> bool {
    let types = application.integration_types_config.as_ref();
    types.is_some_and(|types| types.contains_key(USER_INSTALL))
}

/// Lists the settings in the developer portal that keep the bot from working.
pub fn problems(application: &Application) -> impl Iterator<Item = &'static str> {
    let checks = [
        (
            application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()),
            "The application has an Interactions Endpoint URL, so Discord sends every command there. \
             Clear it on the General Information page of the developer portal.",
        ),
        (
            application.bot_require_code_grant == Some(true),
            "The invite link will not work. Turn off Requires OAuth2 Code Grant on the Bot page of \
             the developer portal.",
        ),
        (
            application
                .integration_types_config
                .as_ref()
                .is_some_and(|types| !types.contains_key(GUILD_INSTALL)),
            "The bot cannot be added to servers. Tick Guild Install on the Installation page of the \
             developer portal.",
        ),
    ];
    checks.into_iter().filter_map(|(found, problem)| found.then_some(problem))
}

/// Names the setting to look at when a question to Discord has failed.
pub fn explain(error: &RestError, account: &Account) -> Error {
    match account.api_url {
        _ if error.is_unauthorized() => anyhow!(TOKEN_REJECTED),
        Some(_) => anyhow!(
            "DISCORD_API_URL gives no usable answer: {error}. Check the address and the proxy."
        ),
        None => anyhow!("Discord gives no usable answer: {error}. Check this machine's network."),
    }
}

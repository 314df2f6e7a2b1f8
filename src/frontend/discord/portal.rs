//! What the bot needs of its application, and what to tell a host when that is not so.

use anyhow::{Error, anyhow};
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};

use super::Account;
use crate::frontend::discord::rest::{Application, Cause, RestError};

/// The permissions that the invite link asks for. Replies need none; these are for
/// pictures, reminders, closing and removing boards, and finding a daily post that may have got through.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);
/// Discord's keys for installing into a server, and to one's own account.
const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

pub const TOKEN_REJECTED: &str = "DISCORD_TOKEN was rejected by Discord. Open the Bot page in the \
    developer portal, press Reset Token, and use the new one.";

pub fn invite_link(id: ApplicationId) -> String {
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
    let types = application.integration_types_config.as_ref();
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
            types.is_some_and(|types| !types.contains_key(GUILD_INSTALL)),
            "The bot cannot be added to servers. Tick Guild Install on the Installation page of the \
             developer portal.",
        ),
        (
            installs_without_bot(application),
            "The Install Link adds the commands to a server without the bot, which then cannot send \
             reminders or close boards. On the Installation page of the developer portal, add `bot` \
             to the scopes under Guild Install, with the permissions View Channels, Send Messages, \
             Send Messages in Threads, Attach Files and Read Message History. Or set Install Link to None.",
        ),
    ];
    checks.into_iter().filter_map(|(found, problem)| found.then_some(problem))
}

/// Whether the Add App button, whose scopes are set in the portal, leaves the bot user out.
fn installs_without_bot(application: &Application) -> bool {
    let for_servers = application.integration_types_config.as_ref().and_then(|types| {
        types.get(GUILD_INSTALL)?.get("oauth2_install_params").filter(|params| !params.is_null())
    });
    let params = for_servers.or(application.install_params.as_ref());
    let scopes = params.and_then(|params| params["scopes"].as_array());
    let has_own_link = application.custom_install_url.as_ref().is_some_and(|url| !url.is_empty());
    !has_own_link && scopes.is_some_and(|scopes| !scopes.contains(&Value::from("bot")))
}

/// Names the setting to look at when a question to Discord has failed.
pub fn explain(error: &RestError, account: &Account) -> Error {
    match account.api_url {
        _ if error.is_unauthorized() => anyhow!(TOKEN_REJECTED),
        _ if matches!(error.cause, Cause::Blocked { .. }) => anyhow!(
            "{error}. Other programs on a shared address may be the cause; if it keeps happening, \
             give the bot an address of its own."
        ),
        Some(_) => anyhow!(
            "DISCORD_API_URL gives no usable answer: {error}. Check the address and the proxy."
        ),
        None => anyhow!("Discord gives no usable answer: {error}. Check this machine's network."),
    }
}

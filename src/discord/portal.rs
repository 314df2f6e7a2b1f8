//! What the bot needs of its application, and what to tell a host when that is not so.

use anyhow::{Error, Result, anyhow};
use serenity::all::Permissions;

use super::Settings;
use super::api::Application;
use super::gateway::budget;
use super::rest::Rest;
use super::rest_error::RestError;

/// Answers need no permission. These are for pictures, reminders, and closing and removing boards.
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
    let (id, permissions) = (application.id, PERMISSIONS.bits());
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

pub fn has_user_install(application: &Application) -> bool {
    let types = application.integration_types_config.as_ref();
    types.is_some_and(|types| types.contains_key(USER_INSTALL))
}

/// Settings in the developer portal that keep the bot from working.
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
pub fn explain(error: &RestError, settings: &Settings) -> Error {
    match settings.api_url {
        _ if error.is_unauthorized() => anyhow!(TOKEN_REJECTED),
        Some(_) => anyhow!(
            "DISCORD_API_URL gives no usable answer: {error}. Check the address and the proxy."
        ),
        None => anyhow!("Discord gives no usable answer: {error}. Check this machine's network."),
    }
}

/// The findings of `ttt doctor`. It only asks: it neither connects to the gateway nor registers.
pub async fn examine(settings: &Settings) -> Vec<Result<String>> {
    let ask = async {
        let rest = Rest::new(settings.clone(), reqwest::Client::builder())?;
        let answers = async { Ok((rest.application().await?, rest.gateway().await?)) };
        answers.await.map_err(|error: RestError| explain(&error, settings))
    };
    let (application, gateway) = match ask.await {
        Ok(answers) => answers,
        Err(error) => return vec![Err(error)],
    };
    let mut findings =
        vec![Ok(format!("DISCORD_TOKEN belongs to the application {:?}.", application.name))];
    findings.extend(problems(&application).map(|problem| Err(anyhow!(problem))));
    if findings.len() == 1 {
        let who = if application.bot_public == Some(false) { "Only its owner" } else { "Anyone" };
        findings.push(Ok(format!(
            "The portal settings are right. {who} can invite it: {}",
            invite_link(&application)
        )));
    }
    if let Some(shards) =
        settings.shards.as_ref().filter(|shards| shards.count.saturating_mul(2) < gateway.shards)
    {
        findings.push(Err(anyhow!(
            "DISCORD_SHARDS has {} shards in all, and Discord recommends {}. Raise the count in every process.",
            shards.count,
            gateway.shards
        )));
    }
    let (left, total) = (gateway.session_start_limit.remaining, gateway.session_start_limit.total);
    findings.push(match budget::wait(&gateway.session_start_limit) {
        budget::Wait::None => Ok(format!("{left} of today's {total} gateway logins are left.")),
        _ => Err(anyhow!(
            "Only {left} of today's {total} gateway logins are left, so the bot waits before it \
             connects. Look in its log for a restart loop, and for other programs with this token."
        )),
    });
    findings
}

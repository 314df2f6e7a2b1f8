//! The Discord part of `ttt doctor`.

use anyhow::{Result, anyhow};

use super::portal::{explain, invite_link, problems};
use crate::discord::account::Account;
use crate::discord::gateway::identify_limit::{self, Wait};
use crate::discord::rest::api::Api;
use crate::discord::rest::error::RestError;

/// Checks the account. It only asks: it neither connects to the gateway nor registers.
pub async fn examine(account: &Account) -> Vec<Result<String>> {
    let ask = async {
        let api = Api::new(account.clone(), reqwest::Client::builder())?;
        let answers = async { Ok((api.application().await?, api.gateway().await?)) };
        answers.await.map_err(|error: RestError| explain(&error, account))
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
        account.shards.as_ref().filter(|shards| shards.count.saturating_mul(2) < gateway.shards)
    {
        findings.push(Err(anyhow!(
            "DISCORD_SHARDS has {} shards in all, and Discord recommends {}. Raise the count in every process.",
            shards.count,
            gateway.shards
        )));
    }
    let left = gateway.session_start_limit.remaining;
    let total = gateway.session_start_limit.total;
    findings.push(match identify_limit::wait(&gateway.session_start_limit) {
        Wait::None => Ok(format!("{left} of today's {total} gateway logins are left.")),
        _ => Err(anyhow!(
            "Only {left} of today's {total} gateway logins are left, so the bot waits before it \
             connects. Look in its log for a restart loop, and for other programs with this token."
        )),
    });
    findings
}

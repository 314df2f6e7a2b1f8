//! `ttt doctor`.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result, ensure};

use super::stdout::say;
use crate::config::{Config, Topic};
use crate::discord::{self, TrialChannel};
use crate::finding::Finding;
use crate::store;

const NO_TOKEN: &str =
    "DISCORD_TOKEN is not set. Copy it from the Bot page of Discord's developer portal into .env";

/// Checks the whole set-up, or with a `channel`, tries the bot's messages there.
pub async fn run(channel: Option<TrialChannel>) -> Result<()> {
    let findings = match channel {
        Some(channel) => try_channel(channel).await?,
        None => examine(&Config::inspect()?).await,
    };
    // A closed pipe must not hide a failed check from the exit status.
    let said = findings.iter().try_for_each(|finding| say(&finding.to_string()));
    let problems = findings.iter().filter(|finding| finding.is_problem()).count();
    ensure!(problems == 0, "{problems} of {} checks failed.", findings.len());
    said
}

/// The other checks are left out here, since they name folders and accounts.
async fn try_channel(channel: TrialChannel) -> Result<Vec<Finding>> {
    let account = Config::load()?.discord.with_context(|| format!("{NO_TOKEN}."))?;
    let version = env!("CARGO_PKG_VERSION");
    let route = if account.api_url.is_some() { "through DISCORD_API_URL" } else { "directly" };
    let heading = format!(
        "ttt {version} on {OS} ({ARCH}), calling Discord {route}.\n\
         This report holds no token, id or name, so you can paste it into a bug report."
    );
    say(&heading).ok().context("Nobody reads the report, so nothing was tried.")?;
    discord::try_channel(&account, channel).await
}

async fn examine(config: &Config) -> Vec<Finding> {
    let mut findings = check_settings(config);
    let is_bad = |topic: Topic| config.problems.iter().any(|problem| problem.topic == topic);
    if !is_bad(Topic::Database) {
        findings.push(store::examine(&config.store()).await.into());
    }
    match &config.discord {
        Some(account) => findings.extend(discord::examine(account).await),
        None if is_bad(Topic::Account) || config.has_account() => {}
        None => findings.push(Finding::Problem(format!(
            "{NO_TOKEN}, or set up Matrix as docs/matrix.md shows."
        ))),
    }
    #[cfg(feature = "matrix")]
    if let Some(account) = &config.matrix {
        findings.push(crate::matrix::examine(account).await.into());
    }
    findings
}

fn check_settings(config: &Config) -> Vec<Finding> {
    let bad_values = config.problems.iter().map(|problem| problem.text.clone());
    let problems: Vec<_> = bad_values.chain(config.warnings()).map(Finding::Problem).collect();
    if problems.is_empty() {
        return vec![Finding::Fine("Every setting has a valid value.".into())];
    }
    problems
}

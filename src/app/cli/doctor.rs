//! `ttt doctor`.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::stdout::say;
use crate::app::config::{Config, Topic};
use crate::frontend::discord::{self, TrialChannel};
use crate::frontend::web;
use crate::store;
use crate::util::diagnosis::Diagnosis;

const NO_TOKEN: &str =
    "DISCORD_TOKEN is not set. Copy it from the Bot page of Discord's developer portal into .env";

/// Checks the whole set-up, or with a `channel`, tries the bot's messages there.
pub async fn run(channel: Option<TrialChannel>, as_json: bool) -> Result<()> {
    let diagnoses = match channel {
        Some(channel) => try_channel(channel).await?,
        None => examine(&Config::inspect()?).await,
    };
    // A closed pipe must not hide a failed check from the exit status.
    let line = |it: &Diagnosis| if as_json { json!(it).to_string() } else { it.to_string() };
    let said = diagnoses.iter().try_for_each(|diagnosis| say(&line(diagnosis)));
    let problems = diagnoses.iter().filter(|diagnosis| diagnosis.is_problem()).count();
    ensure!(problems == 0, "{problems} of {} checks failed.", diagnoses.len());
    said
}

/// The other checks are left out here, since they name folders and accounts.
async fn try_channel(channel: TrialChannel) -> Result<Vec<Diagnosis>> {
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

async fn examine(config: &Config) -> Vec<Diagnosis> {
    let mut diagnoses = check_settings(config);
    let is_bad = |topic: Topic| config.problems.iter().any(|problem| problem.topic == topic);
    if !is_bad(Topic::Database) {
        diagnoses.push(store::examine(&config.store()).await.into());
    }
    match &config.discord {
        Some(account) => diagnoses.extend(discord::examine(account).await),
        None if is_bad(Topic::Account) || config.has_account() => {}
        None if config.web.url.is_some() => {
            diagnoses.push(Diagnosis::Note(
                "No chat account is set up, so only `ttt web` can serve.".into(),
            ));
        }
        None => diagnoses.push(Diagnosis::Problem(format!(
            "{NO_TOKEN}, or set up Matrix as docs/matrix.md shows."
        ))),
    }
    #[cfg(feature = "matrix")]
    if let Some(account) = &config.matrix {
        diagnoses.push(crate::frontend::matrix::examine(account).await.into());
    }
    if let Some(url) = &config.web.url {
        diagnoses.push(web::examine(&config.web, url).await.into());
    }
    diagnoses
}

fn check_settings(config: &Config) -> Vec<Diagnosis> {
    let bad_values = config.problems.iter().map(|problem| problem.text.clone());
    let problems: Vec<_> = bad_values.chain(config.warnings()).map(Diagnosis::Problem).collect();
    if problems.is_empty() {
        return vec![Diagnosis::Fine("Every setting has a valid value.".into())];
    }
    problems
}

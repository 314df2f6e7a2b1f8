//! `ttt doctor`.

use anyhow::{Result, anyhow, ensure};

use super::stdout::say;
use crate::config::{Config, Topic};
use crate::discord;
use crate::store;

pub async fn run() -> Result<()> {
    let config = Config::inspect()?;
    let mut findings: Vec<Result<String>> = Vec::new();
    let problems =
        config.problems.iter().map(|problem| &problem.text).chain(&config.rewordings.flaws);
    findings.extend(problems.map(|problem| Err(anyhow!("{problem}"))));
    findings.extend(config.unknown.iter().map(|name| {
        Err(anyhow!("{name} is not a setting of this version. Check its spelling, or remove it."))
    }));
    if findings.is_empty() {
        findings.push(Ok("Every setting has a valid value.".into()));
    }
    let is_bad = |topic: Topic| config.problems.iter().any(|problem| problem.topic == topic);
    if !is_bad(Topic::Database) {
        findings.push(store::examine(&config.store()).await);
    }
    match &config.discord {
        Some(account) => findings.extend(discord::examine(account).await),
        None if is_bad(Topic::Account) || config.has_account() => {}
        None => findings.push(Err(anyhow!(
            "DISCORD_TOKEN is not set. Copy it from the Bot page of Discord's developer portal into .env, or set up Matrix as docs/matrix.md shows."
        ))),
    }
    #[cfg(feature = "matrix")]
    if let Some(account) = &config.matrix {
        findings.push(crate::matrix::examine(account).await);
    }

    for finding in &findings {
        match finding {
            Ok(fine) => say(&format!("ok       {fine}"))?,
            Err(problem) => say(&format!("PROBLEM  {problem:#}"))?,
        }
    }
    let problems = findings.iter().filter(|finding| finding.is_err()).count();
    ensure!(problems == 0, "{problems} of {} checks failed.", findings.len());
    Ok(())
}

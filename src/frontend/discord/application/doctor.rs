//! The Discord part of `ttt doctor`.

use serenity::all::{BotGateway, SessionStartLimit};

use super::registration;
use crate::frontend::discord::gateway::identify_limit::{self, Wait};
use crate::frontend::discord::portal::{explain, invite_link, problems};
use crate::frontend::discord::rest::{Api, Application, RestError};
use crate::frontend::discord::{Account, gateway};
use crate::util::diagnosis::Diagnosis;

/// Checks the account. It changes nothing, and spends none of the day's gateway logins.
pub async fn examine(account: &Account) -> Vec<Diagnosis> {
    let ask = async {
        let api = Api::new(account.clone(), reqwest::Client::builder())?;
        let answers = async { Ok((api.application().await?, api.gateway().await?)) };
        let answers = answers.await.map_err(|error: RestError| explain(&error, account))?;
        anyhow::Ok((api, answers))
    };
    let (api, (application, advice)) = match ask.await {
        Ok(answers) => answers,
        Err(error) => return vec![Diagnosis::Problem(format!("{error:#}"))],
    };
    let name = &application.name;
    let mut diagnoses =
        vec![Diagnosis::Fine(format!("DISCORD_TOKEN belongs to the application {name:?}."))];
    diagnoses.extend(check_portal(&application));
    diagnoses.push(check_registration(&api, &application).await);
    diagnoses.push(check_gateway(&advice.url).await);
    diagnoses.extend(check_shards(account, &advice));
    diagnoses.push(check_logins(&advice.session_start_limit));
    diagnoses
}

fn check_portal(application: &Application) -> Vec<Diagnosis> {
    let problems: Vec<_> = problems(application).map(|it| Diagnosis::Problem(it.into())).collect();
    if !problems.is_empty() {
        return problems;
    }
    let who = if application.bot_public == Some(false) { "Only its owner" } else { "Anyone" };
    let link = invite_link(application.id);
    vec![Diagnosis::Fine(format!("The portal settings are right. {who} can invite it: {link}"))]
}

async fn check_registration(api: &Api, application: &Application) -> Diagnosis {
    let registered = match api.commands(application.id).await {
        Ok(registered) => registered,
        Err(error) => {
            return Diagnosis::Problem(format!("The commands cannot be listed: {error}."));
        }
    };
    let how = "The bot registers its commands when it starts. If it is running, its log says why \
               Discord refused them.";
    match registration::missing_from(&registered).as_slice() {
        [] => Diagnosis::Fine("The commands are registered.".into()),
        _ if !registration::has_any(&registered) => {
            Diagnosis::Note(format!("/ttt is not registered yet. {how}"))
        }
        missing => Diagnosis::Note(format!("Not registered yet: {}. {how}", missing.join(", "))),
    }
}

async fn check_gateway(address: &str) -> Diagnosis {
    match gateway::check_reachable(address).await {
        Ok(()) => Diagnosis::Fine("The gateway can be reached.".into()),
        Err(error) => Diagnosis::Problem(format!(
            "The gateway cannot be reached: {error}. Let this machine open a WebSocket to \
             {address:?} directly, since that does not go through a proxy."
        )),
    }
}

fn check_shards(account: &Account, advice: &BotGateway) -> Option<Diagnosis> {
    let count = account.shards.as_ref()?.count;
    (count.saturating_mul(2) < advice.shards).then(|| {
        Diagnosis::Problem(format!(
            "DISCORD_SHARDS has {count} shards in all, and Discord recommends {}. Raise the count \
             in every process.",
            advice.shards
        ))
    })
}

fn check_logins(limit: &SessionStartLimit) -> Diagnosis {
    let SessionStartLimit { remaining, total, .. } = limit;
    match identify_limit::wait(limit) {
        Wait::None => {
            Diagnosis::Fine(format!("{remaining} of today's {total} gateway logins are left."))
        }
        _ => Diagnosis::Problem(format!(
            "Only {remaining} of today's {total} gateway logins are left, so the bot waits before \
             it connects. Look in its log for a restart loop, and for other programs with this token."
        )),
    }
}

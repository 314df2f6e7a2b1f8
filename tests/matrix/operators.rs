//! Mistakes in the settings, `doctor`, and Matrix beside Discord.

use std::fs;

use serde_json::json;

use crate::support::discord::TOKEN;
use crate::support::{Bot, Discord};
use crate::world::{Relay, Synapse, Table, Treatment};

/// Both `serve` and `doctor` fail, each with `problem` in its only complaint.
async fn assert_refused(bot: &Bot, problem: &str) {
    let run = bot.run(&["serve"], "").await;
    let complaints: Vec<_> = run.err.lines().filter(|line| !line.contains(" INFO ")).collect();
    assert!(!run.ok && matches!(complaints[..], [only] if only.contains(problem)), "{}", run.err);
    let run = bot.run(&["doctor"], "").await;
    assert!(run.out.matches("PROBLEM").count() == 1 && run.out.contains(problem), "{}", run.out);
}

#[tokio::test]
#[cfg_attr(not(feature = "matrix"), ignore = "needs --features matrix")]
async fn a_wrong_address_is_named_and_never_leads_elsewhere() {
    let elsewhere = Relay::always(Treatment::Answer(200, r#"{"versions":["v1.12"]}"#)).await;
    let bot_at = |url: &str| {
        let bot = Bot::offline().set("MATRIX_HOMESERVER", url).set("MATRIX_USER", "ttt");
        bot.set("MATRIX_PASSWORD", "secret-password")
    };
    for treatment in [
        Treatment::Answer(404, "<h1>Not found</h1>"),
        Treatment::Answer(404, r#"{"errcode":"M_UNRECOGNIZED","error":"?"}"#),
        Treatment::Answer(200, "<h1>Welcome</h1>"),
        Treatment::Answer(200, "[]"),
        Treatment::Redirect(elsewhere.url.clone()),
    ] {
        let server = Relay::always(treatment).await;
        assert_refused(&bot_at(&server.url), "MATRIX_HOMESERVER: what answers is not").await;
    }
    assert_eq!(elsewhere.treated(), 0);

    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let bot = bot_at(&format!("http://{}", closed.local_addr().unwrap()));
    assert_refused(&bot, "MATRIX_HOMESERVER: the homeserver cannot be reached").await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn doctor_leaves_no_device_behind_and_one_process_has_the_keys() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    assert_refused(&table.me.bot().set("MATRIX_PASSWORD", "secret-typo"), "MATRIX_PASSWORD").await;
    let run = table.bot.run(&["doctor"], "").await;
    assert!(run.ok && run.out.contains("can log in"), "{}", run.out);
    assert_eq!(table.me.get("devices").await["devices"].as_array().unwrap().len(), 1);

    table.start().await;
    let run = table.bot.run(&["doctor"], "").await;
    assert!(run.ok && run.out.contains("is logged in"), "{}", run.out);
    assert!(table.bot.run(&["serve"], "").await.err.contains("another ttt is using"));
    table.room().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_token_serves_until_it_is_revoked_or_parted_from_its_keys() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    let me = table.me.clone();
    let with_token = || me.bot().set("MATRIX_PASSWORD", "").set("MATRIX_ACCESS_TOKEN", &me.token);
    assert_refused(&with_token().set("MATRIX_USER", "other"), "another account").await;
    table.bot = with_token();
    table.start().await;
    table.room().await;
    assert_eq!(me.devices_with_keys().await, [(me.device.clone(), true)]);
    let saved = fs::read_to_string(table.bot.folder.path().join("data/matrix/login.json"));
    assert!(!saved.unwrap().contains(&me.token));
    assert_refused(&with_token(), "keys are not in TTT_DATA_DIR").await;

    me.call("POST", "logout", json!({})).await;
    assert!(!table.bot.exit().await.success());
    assert!(table.bot.log().contains("MATRIX_ACCESS_TOKEN was rejected"));
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn either_front_end_plays_on_when_the_other_cannot() {
    let discord = Discord::start().await;
    let settings = [("DISCORD_API_URL", discord.url.as_str()), ("DISCORD_TOKEN", "wrong")];
    let table = Table::new(&settings).await;
    table.bot.logs("DISCORD_TOKEN was rejected").await;
    table.room().await.ask("!ttt start").await.says("Your move");
    assert_eq!(
        table.bot.get("/healthz").await,
        (503, "Discord has stopped; the log says why\n".into())
    );

    let bot = table.me.bot().set("MATRIX_PASSWORD", "secret-typo");
    let bot = bot.set("DISCORD_API_URL", &discord.url).set("DISCORD_TOKEN", TOKEN).started().await;
    bot.logs("MATRIX_PASSWORD was rejected").await;
    assert_eq!(discord.person(1).show("start").await.cells(), ".........");
    assert_eq!(bot.get("/healthz").await, (503, "Matrix has stopped; the log says why\n".into()));
}

#[tokio::test]
#[cfg_attr(not(feature = "matrix"), ignore = "needs --features matrix")]
async fn a_proxy_in_the_env_file_is_used() {
    let proxy = Relay::always(Treatment::Answer(404, "")).await;
    let server = Relay::always(Treatment::Answer(404, "")).await;
    let bot = Bot::offline().set("MATRIX_HOMESERVER", &server.url).set("MATRIX_USER", "ttt");
    let saved = format!("MATRIX_PASSWORD=secret-password\nHTTP_PROXY={}", proxy.url);
    fs::write(bot.folder.path().join(".env"), saved).unwrap();
    bot.run(&["doctor"], "").await;
    assert!(proxy.treated() > 0 && server.treated() == 0);
}

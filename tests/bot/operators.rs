//! `/healthz`, `/metrics`, `doctor`, `health` and `backup`.

use std::fs;

use crate::support::{Bot, Database, Discord, Handshake, Order};
use crate::{on_both_databases, table};

const HTTP: &[(&str, &str)] = &[("TTT_HTTP_ADDR", "127.0.0.1:0")];

on_both_databases!(doctor_passes_a_sound_set_up_before_and_after_its_first_start);

#[tokio::test]
async fn health_follows_the_gateway() {
    let (discord, mut bot, ..) = table(HTTP).await;
    let everywhere = bot.http_address().replace("127.0.0.1", "0.0.0.0");
    let asker = Bot::offline().set("TTT_HTTP_ADDR", everywhere);
    assert_eq!(bot.get("/healthz").await, (200, "ok\n".into()));
    assert!(asker.run(&["health"], "").await.ok);

    discord.state().on_resume = Handshake::Ignore;
    discord.order(Order::Drop);
    discord.until("it tries to resume", |state| state.resumes.len() == 1).await;
    assert_eq!(bot.get("/healthz").await, (503, "the gateway is not connected\n".into()));
    let run = asker.run(&["health"], "").await;
    assert!(!run.ok && run.err.contains("gateway"));

    bot.kill().await;
    assert!(asker.run(&["health"], "").await.err.contains("No bot answers"));
}

#[tokio::test]
async fn metrics_count_what_happened() {
    let (discord, bot, ann, ben) = table(HTTP).await;
    let board = ann.duel(&ben).await;
    ben.tap(&board, 0).await;
    ann.tap(&board, 0).await;
    discord.order(Order::Drop);
    bot.logs("has resumed").await;
    let (status, text) = bot.get("/metrics").await;
    assert_eq!((status, bot.get("/other").await.0), (200, 404));
    for line in [
        "ttt_answer_seconds_count 4",
        "ttt_live_games 1",
        "ttt_moves_total 1",
        "ttt_refusals_total{reason=\"not-your-turn\"} 1",
        "ttt_errors_total{kind=\"store\"} 0",
        "ttt_reconnects_total 1",
    ] {
        assert!(text.lines().any(|found| found == line), "no {line} in\n{text}");
    }
}

async fn doctor_passes_a_sound_set_up_before_and_after_its_first_start(database: Database) {
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).set("DATABASE_URL", &database.url);
    let run = bot.run(&["doctor"], "").await;
    assert!(run.ok && run.out.contains("oauth2/authorize"), "{}", run.out);
    assert_eq!((discord.calls("GET"), discord.state().identifies.len()), (2, 0));
    bot.start().await;
    assert!(bot.run(&["doctor"], "").await.ok);
}

#[tokio::test]
async fn doctor_names_every_problem_and_its_fix() {
    let discord = Discord::start().await;
    discord.state().application["interactions_endpoint_url"] = "https://example.com".into();
    discord.state().application["bot_require_code_grant"] = true.into();
    discord.state().application["integration_types_config"] = serde_json::json!({ "1": {} });
    discord.state().earlier_identifies = 600;
    discord.state().recommended_shards = 9;
    let bot = Bot::of(&discord).set("TTT_VARIETY", "maybe").set("TTT_TURN_TIMOUT", "1m");
    let run = bot
        .set("TTT_DATA_DIR", "/dev/null/data")
        .set("DISCORD_SHARDS", "0/2")
        .run(&["doctor"], "")
        .await;
    assert!(!run.ok);
    insta::assert_snapshot!(run.out + run.err.as_str());

    let run = Bot::of(&discord).set("DISCORD_TOKEN", "wrong").run(&["doctor"], "").await;
    assert!(!run.ok && run.out.contains("PROBLEM  DISCORD_TOKEN was rejected"));
}

#[tokio::test]
async fn a_backup_of_a_live_store_restores() {
    let (discord, mut bot, ann, _) = table(&[]).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    assert!(bot.run(&["backup", "it's a copy.db"], "").await.ok);
    assert!(bot.run(&["backup", "it's a copy.db"], "").await.err.contains("exists already"));
    assert!(bot.run(&["backup", "no/such/folder.db"], "").await.err.contains("Cannot write"));
    ann.tap(&board, board.free()[0]).await.public();
    bot.kill().await;

    let restored = Bot::of(&discord);
    assert!(restored.run(&["backup", "copy.db"], "").await.err.contains("There is no store"));
    fs::create_dir(restored.store().parent().unwrap()).unwrap();
    fs::copy(bot.folder.path().join("it's a copy.db"), restored.store()).unwrap();
    let _restored = restored.started().await;
    assert_eq!(ann.show("board").await.cells(), board.cells());
}

#[tokio::test]
async fn it_tells_its_version_and_completes_in_a_shell() {
    let bot = Bot::offline();
    assert_eq!(
        bot.run(&["--version"], "").await.out.trim(),
        concat!("ttt ", env!("CARGO_PKG_VERSION"))
    );
    let script = bot.run(&["completions", "bash"], "").await.out;
    let ask = "COMP_WORDS=(ttt ana); COMP_CWORD=1; _ttt ttt ana ttt; echo ${COMPREPLY[@]}";
    let bash =
        std::process::Command::new("bash").args(["-c", &format!("{script}\n{ask}")]).output();
    assert_eq!(bash.unwrap().stdout, b"analyze\n");
}

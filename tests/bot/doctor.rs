//! `ttt doctor`, and its trial of a channel.

use std::fs;

use serde_json::json;
use sqlx::Executor;

use crate::support::discord::{SEND_MESSAGES, VIEW_CHANNEL};
use crate::support::{Bot, Database, Discord, Effect};
use crate::{on_both_databases, table};

on_both_databases!(
    it_passes_a_sound_set_up_before_and_after_its_first_start,
    it_notices_a_game_that_cannot_be_read
);

const CHANNEL: &str = "123456789012345678";

/// Returns the one problem that `doctor` must find.
async fn only_problem(bot: &Bot) -> String {
    let run = bot.run(&["doctor"], "").await;
    let problems: Vec<_> = run.out.lines().filter(|line| line.starts_with("PROBLEM")).collect();
    assert!(!run.ok && problems.len() == 1, "{}", run.out);
    problems[0].into()
}

async fn it_passes_a_sound_set_up_before_and_after_its_first_start(database: Database) {
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).set("DATABASE_URL", &database.url);
    let run = bot.run(&["doctor"], "").await;
    assert!(run.ok && run.out.contains("oauth2/authorize"), "{}", run.out);
    assert!(run.out.contains("note     /ttt is not registered yet"), "{}", run.out);
    assert!(discord.calls("GET") == discord.calls("") && discord.state().identifies.is_empty());

    bot.start().await;
    let run = bot.run(&["doctor"], "").await;
    assert!(run.ok && run.out.lines().all(|line| line.starts_with("ok")), "{}", run.out);
    discord.state().commands[0]["options"].as_array_mut().unwrap().remove(0);
    assert!(bot.run(&["doctor"], "").await.out.contains("Not registered yet: /ttt start."));
}

#[tokio::test]
async fn it_names_every_problem_and_its_fix() {
    let discord = Discord::start().await;
    discord.state().application["interactions_endpoint_url"] = "https://example.com".into();
    discord.state().application["bot_require_code_grant"] = true.into();
    discord.state().application["integration_types_config"] = json!({ "1": {} });
    discord.state().earlier_identifies = 600;
    discord.state().recommended_shards = 9;
    let bot = Bot::of(&discord).set("TTT_VARIETY", "maybe").set("TTT_TURN_TIMOUT", "1m");
    let bot = bot.set("TTT_DATA_DIR", "/dev/null/data").set("DISCORD_SHARDS", "0/2");
    fs::write(bot.folder.path().join(".env.txt"), "").unwrap();
    let run = bot.run(&["doctor"], "").await;
    assert!(!run.ok);
    insta::assert_snapshot!(run.out + run.err.as_str());

    let bot = Bot::of(&discord).set("DISCORD_TOKEN", "wrong");
    assert!(only_problem(&bot).await.contains("DISCORD_TOKEN was rejected"));
}

#[tokio::test]
async fn it_sees_an_install_link_without_the_bot() {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord);
    let install = |scopes: &[&str]| {
        let for_servers = json!({ "oauth2_install_params": { "scopes": scopes } });
        discord.state().application["integration_types_config"] = json!({ "0": for_servers });
    };
    install(&["applications.commands"]);
    assert!(only_problem(&bot).await.contains("add `bot` to the scopes"));
    install(&["applications.commands", "bot"]);
    assert!(bot.run(&["doctor"], "").await.ok);
}

#[tokio::test]
async fn it_tries_the_gateway() {
    let discord = Discord::start().await;
    // The REST side opens no WebSocket, just as a proxy that lets none through.
    discord.state().gateway_url = format!("ws://{}", discord.address);
    assert!(only_problem(&Bot::of(&discord)).await.contains("The gateway cannot be reached"));
}

async fn it_notices_a_game_that_cannot_be_read(database: Database) {
    let (_discord, bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    ann.show("start").await;
    database.connect().await.execute("UPDATE games SET moves = '9,9'").await.unwrap();
    assert!(only_problem(&bot).await.contains("1 of its unfinished games cannot be read"));
}

#[tokio::test]
async fn it_notices_a_damaged_page_that_opening_the_store_never_reads() {
    let (_discord, mut bot, ann, _) = table(&[]).await;
    ann.show("start").await;
    bot.stop().await;
    let mut db = Database::at(&bot.store()).connect().await;
    let sql = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size \
               WHERE name = 'leaderboards'";
    let offset: i64 = sqlx::query_scalar(sql).fetch_one(&mut db).await.unwrap();
    sqlx::Connection::close(db).await.unwrap();

    let mut bytes = fs::read(bot.store()).unwrap();
    bytes[offset as usize..][..64].fill(0xaa);
    fs::write(bot.store(), bytes).unwrap();
    assert!(only_problem(&bot).await.contains("The store is damaged"));
}

/// Runs the trial, checks that its report is safe to paste, and returns that without its times.
async fn trial(discord: &Discord) -> (bool, String) {
    let run = Bot::of(discord).run(&["doctor", "--channel", CHANNEL], "").await;
    let report = run.out + run.err.as_str();
    assert!(!report.contains(CHANNEL) && !report.contains("127.0.0.1"), "{report}");
    let lines = report.lines().skip(1).map(|line| line.rsplit_once(" (").map_or(line, |it| it.0));
    (run.ok, lines.collect::<Vec<_>>().join("\n"))
}

#[tokio::test]
async fn a_trial_posts_edits_and_removes_a_board_and_a_picture() {
    let discord = Discord::start().await;
    let (ok, report) = trial(&discord).await;
    assert!(ok, "{report}");
    insta::assert_snapshot!(report);
    assert_eq!(["POST", "PATCH", "DELETE"].map(|method| discord.calls(method)), [2; 3]);
    let state = discord.state();
    assert!(
        state.messages.is_empty() && state.violations.is_empty() && state.identifies.is_empty()
    );
}

#[tokio::test]
async fn a_trial_says_which_step_failed_and_what_to_allow() {
    let discord = Discord::start().await;
    discord.state().permissions = VIEW_CHANNEL | SEND_MESSAGES;
    let (ok, report) = trial(&discord).await;
    assert!(!ok && report.contains("ok       Remove a board"), "{report}");
    assert!(report.contains("PROBLEM  Post a picture: HTTP 403 Forbidden, code 50013"), "{report}");

    discord.inject("/channels/", usize::MAX, Effect::Refuse(403, 50001));
    assert!(trial(&discord).await.1.contains("Invite the bot to the server"));
}

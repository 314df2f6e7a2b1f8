//! Starting and stopping.

use std::fs;

use rustix::process::Signal;
use sqlx::Executor;

use crate::support::discord::TOKEN;
use crate::support::{Bot, Database, Discord};
use crate::{pause, table};

#[tokio::test]
async fn a_messy_env_file_is_all_that_it_takes() {
    let discord = Discord::start().await;
    let mut bot = Bot::offline().set("DISCORD_API_URL", &discord.url);
    let saved = format!(
        "\u{feff}DISCORD_TOKEN = Bot {TOKEN} \r\nTTT_DATA_DIR=\"my games #1?\"\r\nDATABASE_URL=\r\n"
    );
    fs::write(bot.folder.path().join(".env"), saved).unwrap();
    bot.start().await;
    let invite =
        "oauth2/authorize?client_id=100&scope=bot+applications.commands&permissions=274878008320";
    assert!(bot.log().contains(invite));
    assert!(bot.folder.path().join("my games #1?/ttt.db").exists());
    let commands =
        discord.state().commands.iter().map(|command| outline(command, "")).collect::<String>();
    insta::assert_snapshot!(commands);
}

/// One line for each command and option, without the descriptions.
fn outline(node: &serde_json::Value, indent: &str) -> String {
    let mut fields = node.as_object().unwrap().clone();
    let name = fields.remove("name").unwrap();
    let options = fields.remove("options");
    fields.retain(|field, _| !field.starts_with("description"));
    let below = options.iter().flat_map(|options| options.as_array().unwrap());
    let below: String = below.map(|option| outline(option, &format!("{indent}  "))).collect();
    format!("{indent}{name} {}\n{below}", serde_json::Value::from(fields))
}

#[tokio::test]
async fn with_a_token_the_bare_command_serves() {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord);
    let _child = bot.spawn_with(&[]);
    discord.until("it connects", |state| state.shards.len() == 1).await;
}

#[tokio::test]
async fn a_bad_setting_stops_the_program_with_one_message_that_names_it() {
    let discord = Discord::start().await;
    let taken = discord.address.to_string();
    for (name, value, fix) in [
        ("DISCORD_TOKEN", "", "ttt play"),
        ("DISCORD_TOKEN", "secret-but-wrong", "Reset Token"),
        ("DISCORD_TOKEN_FILE", "missing", "Keep one"),
        ("TTT_TURN_TIMEOUT", TOKEN, "15m"),
        ("TTT_DATA_DIR", "/dev/null/data", "can write"),
        ("TTT_HTTP_ADDR", &taken, "free port"),
        ("DATABASE_URL", &format!("postgres://ttt:secret-word@{taken}/ttt"), "server is up"),
    ] {
        let run =
            Bot::of(&discord).set("RUST_LOG", "warn").set(name, value).run(&["serve"], "").await;
        assert!(!run.ok && run.err.lines().count() == 1, "{}", run.err);
        assert!(run.err.contains(name) && run.err.contains(fix), "{}", run.err);
    }
}

#[tokio::test]
async fn no_token_reaches_the_log_at_any_level() {
    let (discord, bot, ann, _) =
        table(&[("RUST_LOG", "trace,serenity=trace,tungstenite=trace")]).await;
    discord.inject("/callback", 1, crate::support::Effect::ResetAfter);
    ann.tap(&ann.show("start").await, 4).await.public();
    assert!(
        bot.log().contains("TRACE") && !bot.log().contains(TOKEN) && !bot.log().contains("secret-")
    );
}

#[tokio::test]
async fn a_signal_lets_the_answers_under_way_finish() {
    for signal in [Signal::TERM, Signal::INT] {
        let database = Database::sqlite().await;
        let (discord, mut bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
        let board = ann.show("start").await;
        let mut blocker = database.connect().await;
        blocker.execute("BEGIN IMMEDIATE").await.unwrap();
        let calls = discord.calls("");
        let answer = ann.fire(&ann.tapping(&board, 4));
        discord.until("the move is deferred", |state| state.calls.len() > calls).await;
        bot.signal(signal);
        pause(1500).await;
        blocker.execute("COMMIT").await.unwrap();
        assert!(bot.exit().await.success());
        assert_eq!(answer.await.unwrap().public().marks(), 2);
    }
}

#[tokio::test]
async fn a_signal_stops_a_bot_that_never_connected() {
    let discord = Discord::start().await;
    discord.inject("GET", usize::MAX, crate::support::Effect::Hang);
    let mut bot = Bot::of(&discord);
    bot.spawn();
    discord.until("it asks", |state| !state.calls.is_empty()).await;
    bot.signal(Signal::TERM);
    assert!(bot.exit().await.success());
}

#[tokio::test]
async fn a_damaged_store_is_named_as_such() {
    let bot = Bot::offline().set("TTT_DATA_DIR", ".");
    fs::write(bot.folder.path().join("ttt.db"), "not a store ".repeat(100)).unwrap();
    let run = bot.run(&["play"], "").await;
    assert!(!run.ok && run.err.contains("`ttt restore`"), "{}", run.err);
}

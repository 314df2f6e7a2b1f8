//! `ttt connect`.

use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::time::timeout;

use super::club;
use crate::support::discord::PATIENCE;
use crate::support::{Bot, Visitor};

const TTT: &str = env!("CARGO_BIN_EXE_ttt");

fn bridge(engine: &Visitor) -> Bot {
    Bot::offline().set("TTT_ENGINE_TOKEN", format!("{}\r", engine.token.as_ref().unwrap()))
}

/// All that is written up to the first line that has `text`.
async fn read_until(output: &mut BufReader<impl AsyncRead + Unpin>, text: &str) -> String {
    let mut read = String::new();
    while !read.contains(text) {
        assert!(
            timeout(PATIENCE, output.read_line(&mut read)).await.expect(text).unwrap() > 0,
            "{read}"
        );
    }
    read
}

#[tokio::test]
async fn our_own_brain_plays_twenty_games_without_a_fault_across_a_kill() {
    let (mut bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("brain").await;
    let (bridge, page) = (bridge(&engine), format!("{}/engines", ann.server));
    let mut child = bridge.spawn_with(&[
        "connect",
        &page,
        "--variant",
        "gomoku,renju",
        "--time",
        "20ms",
        "--",
        TTT,
        "gomocup",
    ]);
    let (mut out, mut err) = (
        BufReader::new(child.stdout.take().unwrap()),
        BufReader::new(child.stderr.take().unwrap()),
    );
    read_until(&mut out, "is online at").await;

    ann.post("engines/brain/match", json!({ "level": 1, "variant": "gomoku", "games": 10 })).await;
    assert!(read_until(&mut out, "Won against Bot, level 1").await.contains("Playing gomoku as X"));
    bot.kill().await;
    let mut said = read_until(&mut err, "I keep trying").await;
    bot.start_web().await;
    said += &read_until(&mut err, "The server is back").await;
    engine.results("", 10).await;
    ann.post("engines/brain/match", json!({ "level": 1, "variant": "renju", "games": 10 })).await;
    let (games, _) = engine.results("", 20).await;
    assert!(games.iter().all(|it| it["outcome"] == it["you"] && it["winning"] != json!([])));

    child.kill().await.unwrap();
    while err.read_line(&mut said).await.unwrap() > 0 {}
    assert!(!said.contains("The program"), "{said}");
}

#[tokio::test]
async fn a_program_that_plays_on_a_stone_is_started_again_and_then_resigns() {
    let (_bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("stuck").await;
    let program = "while read line; do case $line in START*) echo MESSAGE $TTT_ENGINE_TOKEN; echo OK;; DONE*) echo 7,7;; esac; done";
    let bridge = bridge(&engine);
    let mut child =
        bridge.spawn_with(&["connect", &ann.server.to_string(), "--", "/bin/sh", "-c", program]);
    ann.post("engines/stuck/match", json!({ "level": 1, "variant": "gomoku", "games": 1 })).await;
    let said = read_until(&mut BufReader::new(child.stderr.take().unwrap()), "so I resign").await;
    assert!(
        said.contains("played h8, which is refused") && said.contains("I start it again"),
        "{said}"
    );
    assert_eq!(engine.results("", 1).await.0[0]["outcome"], "O");
}

#[tokio::test]
async fn each_wrong_start_names_its_cause() {
    let (_bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("brain").await;
    let (url, unknown) =
        (ann.server.to_string(), engine.with_token(&format!("tttengine{}", "x".repeat(40))));
    let closed =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    for (who, arguments, cause) in [
        (&ann, vec![&*url, "--", TTT, "gomocup"], "Set TTT_ENGINE_TOKEN to an engine's token"),
        (&unknown, vec![&*url, "--", TTT, "gomocup"], "This token is unknown"),
        (&engine, vec![&*closed, "--", TTT, "gomocup"], "Cannot reach http://127.0.0.1"),
        (&engine, vec!["ftp://127.0.0.1", "--", TTT], "must be that of the web board"),
        (&engine, vec![&*url, "--", "./missing"], "Cannot start ./missing"),
        (
            &engine,
            vec![&*url, "--", "/bin/sh", "-c", "exit 3"],
            "ended before it answered START 15, with exit status: 3",
        ),
        (
            &engine,
            vec![&*url, "--", "/bin/sh", "-c", "echo ERROR too small"],
            "answered START 15 with \"ERROR too small\"",
        ),
        (&engine, vec![&*url, "--variant", "classic", "--", TTT], "only five in a row"),
    ] {
        let run = bridge(who).run(&[&["connect"], &arguments[..]].concat(), "").await;
        assert!(!run.ok && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

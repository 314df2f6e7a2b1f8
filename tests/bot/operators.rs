//! `/healthz`, `/metrics`, `health`, the version and shell completion.

use crate::support::{Bot, Handshake, Order};
use crate::table;

const HTTP: &[(&str, &str)] = &[("TTT_HTTP_ADDR", "127.0.0.1:0")];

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

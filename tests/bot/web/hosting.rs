//! Starting `ttt web`, and running it across restarts and processes.

use serde_json::json;
use sqlx::Executor;

use super::club;
use crate::support::web::path;
use crate::support::{Bot, Database, Visitor};

#[tokio::test]
async fn a_game_and_its_players_outlast_a_kill() {
    let (mut bot, ann, ben) = club(&[]).await;
    let before = ann.duel(&ben, json!({ "clock": "5+3" })).await;
    let game = ann.play(&before, "b2").await;
    bot.kill().await;
    bot.start_web().await;
    assert_eq!(ann.play(&before, "b2").await["revision"], game["revision"]);
    assert_eq!(ben.play(&game, "a3").await["board"], json!(["O..", ".X.", "..."]));
}

#[tokio::test]
async fn another_programs_database_is_left_alone() {
    let database = Database::sqlite().await;
    let url = format!("{}?mode=rwc", database.url);
    let foreign = Database::at(url.trim_start_matches("sqlite:").as_ref());
    foreign.connect().await.execute("CREATE TABLE orders (id INTEGER)").await.unwrap();
    let mut bot = Bot::offline();
    std::fs::write(bot.folder.path().join(".env"), format!("DATABASE_URL={url}")).unwrap();
    Visitor::guest(bot.start_web().await, 1, "Ann").await;
    bot.logs("left alone").await;
    assert_eq!(database.tables().await, ["orders"]);
    assert!(bot.store().exists());
}

#[tokio::test]
async fn a_port_that_is_taken_is_named_with_its_setting() {
    let (_bot, ann, _) = club(&[]).await;
    let second = Bot::offline().set("TTT_WEB_ADDR", ann.server).run(&["web"], "").await;
    assert!(!second.ok && second.err.contains("Set TTT_WEB_ADDR"), "{}", second.err);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn two_processes_serve_one_game() {
    let database = Database::postgres().await;
    let (mut first, ann, mut ben) = club(&[("DATABASE_URL", &database.url)]).await;
    let mut second = Bot::offline().set("DATABASE_URL", &database.url);
    ben.server = second.start_web().await;
    let mut game = ann.duel(&ben, json!({})).await;
    let mut sockets = [ann.watch(&game).await, ben.watch(&game).await];
    sockets[1].until(|it| it["players"]["X"]["is_connected"] == true).await;
    for (ply, cell) in ["a1", "a2", "b1", "b2"].into_iter().enumerate() {
        sockets[ply % 2].send(json!({ "revision": game["revision"], "move": cell })).await;
        game = sockets[1 - ply % 2].until_moves(ply + 1).await;
    }

    first.kill().await;
    sockets[1].until(|it| it["players"]["X"]["is_connected"] == false).await;
    let mut ann = ann;
    ann.server = ben.server;
    ann.play(&game, "c1").await;
    assert_eq!(ben.get(&path(&game, "")).await["outcome"], "X");
}

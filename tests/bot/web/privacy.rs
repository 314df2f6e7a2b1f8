//! What is kept of a guest, and how it goes.

use reqwest::Method;
use serde_json::{Value, json};

use super::club;
use crate::on_both_databases;
use crate::support::web::path;
use crate::support::{Bot, Database, Visitor};

on_both_databases!(erasing_ends_the_session_and_leaves_the_opponent_their_game);

/// Gives Ann a game against the bot and a puzzle, and returns a live game of hers against Ben.
async fn leave_traces(ann: &Visitor, ben: &Visitor) -> Value {
    ann.play(&ann.post("games", json!({ "level": "easy" })).await, "b2").await;
    ann.post("puzzles", Value::Null).await;
    ben.play(&ann.play(&ann.duel(ben, json!({ "clock": "off" })).await, "b2").await, "a1").await
}

/// The id of the guest who is called Ann.
async fn id_of_ann(database: &Database) -> String {
    let sql = "SELECT person FROM sessions WHERE name = 'Ann'";
    sqlx::query_scalar(sql).fetch_one(&mut database.connect().await).await.unwrap()
}

async fn erasing_ends_the_session_and_leaves_the_opponent_their_game(database: Database) {
    let (bot, ann, ben) = club(&[("DATABASE_URL", &database.url), ("RUST_LOG", "debug")]).await;
    let game = leave_traces(&ann, &ben).await;
    let (id, token) = (id_of_ann(&database).await, ann.token.clone().unwrap());
    assert!(!database.dump().await.contains(&token));
    let mut socket = ann.watch(&game).await;

    assert_eq!(ann.call(Method::DELETE, "me", Value::Null).await.0, 204);
    socket.until(|it| it["code"] == "no-session").await;
    assert_eq!(socket.next().await, None);
    assert_eq!(ann.refused("games", json!({})).await.0, 401);
    let kept = ben.get(&path(&game, "")).await;
    assert_eq!(
        (&kept["outcome"], &kept["players"]["X"]["name"]),
        (&json!("O"), &json!("a former player"))
    );
    let dump = database.dump().await;
    assert!(!dump.contains(&id) && !dump.contains("Ann"), "{dump}");
    for secret in [&token, game["id"].as_str().unwrap(), "127.1.0"] {
        assert!(!bot.log().contains(secret), "{}", bot.log());
    }
}

async fn restart_after_days(bot: &mut Bot, database: &Database, days: i64) {
    bot.stop().await;
    let age =
        sqlx::query("UPDATE sessions SET expires_at = expires_at - $1").bind(days * 86_400_000);
    age.execute(&mut database.connect().await).await.unwrap();
    bot.start_web().await;
}

#[tokio::test]
async fn a_guest_who_stays_away_for_thirty_days_is_erased() {
    let database = Database::sqlite().await;
    let (mut bot, ann, ben) = club(&[("DATABASE_URL", &database.url)]).await;
    let game = leave_traces(&ann, &ben).await;
    let id = id_of_ann(&database).await;
    restart_after_days(&mut bot, &database, 29).await;
    assert_eq!(ben.get(&path(&game, "")).await["players"]["X"]["name"], "Ann");
    restart_after_days(&mut bot, &database, 2).await;
    ben.watch(&game).await.until(|it| it["players"]["X"]["name"] == "a former player").await;
    assert!(!database.dump().await.contains(&id));
}

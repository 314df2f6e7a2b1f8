//! Each limit gives a quick refusal, and holds up nobody else.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use super::club;
use crate::support::web::path;
use crate::support::{Bot, Visitor};

#[tokio::test]
async fn a_large_body_or_frame_is_refused() {
    let (_bot, ann, _) = club(&[]).await;
    let large = json!({ "name": "a".repeat(5000) });
    assert_eq!(ann.refused("guests", large.clone()).await, (413, "too-large".into()));
    let mut socket = ann.watch(&ann.post("games", json!({})).await).await;
    socket.send(large).await;
    while let Some(frame) = socket.next().await {
        assert_eq!(frame["phase"], "offered");
    }
}

#[tokio::test]
async fn a_player_has_only_so_many_games_and_sockets() {
    let (_bot, ann, ben) = club(&[]).await;
    let mut game = Value::Null;
    for _ in 0..25 {
        game = ann.post("games", json!({ "level": "easy" })).await;
    }
    assert_eq!(ann.refused("games", json!({})).await, (409, "you-have-too-many-games".into()));
    let mut sockets = Vec::new();
    for _ in 0..50 {
        sockets.push(ben.watch(&game).await);
    }
    assert_eq!(ben.try_watch(&game, &[]).await.err(), Some(503));
    ann.watch(&game).await.until(|it| it["onlookers"] == 50).await;
}

#[tokio::test]
async fn withdrawn_challenges_do_not_pile_up() {
    let (_bot, ann, _) = club(&[]).await;
    let withdrawn = ann.act(&ann.post("games", json!({})).await, "resign").await;
    let mut socket = ann.watch(&withdrawn).await;
    ann.post("games", json!({})).await;
    socket.until(|it| it["code"] == "not-found").await;
    assert_eq!(socket.next().await, None);
    assert_eq!(ann.call(Method::GET, &path(&withdrawn, ""), Value::Null).await.0, 404);
}

#[tokio::test]
async fn guests_are_limited_by_the_address_that_a_known_proxy_forwards() {
    let mut bot = Bot::offline().set("TTT_WEB_PROXY", "127.1.0.2, 10.0.0.0/8");
    let server = bot.start_web().await;
    let enter = async |from: &Visitor, forwarded: &str| {
        let request =
            from.request(Method::POST, "/api/v1/guests").header("x-forwarded-for", forwarded);
        request.send().await.unwrap().status().as_u16()
    };
    let (proxy, stranger) = (Visitor::new(server, 1), Visitor::new(server, 2));
    let mut admitted = 0;
    while enter(&proxy, &format!("192.0.2.{}, 127.1.0.3", admitted % 250)).await == 201 {
        admitted += 1;
        assert!(admitted < 310);
    }
    assert!(admitted >= 300);
    assert_eq!([enter(&stranger, "192.0.2.1").await, enter(&proxy, "192.0.2.1").await], [429, 201]);
}

#[tokio::test]
async fn those_who_neither_read_nor_finish_a_request_hold_up_no_game() {
    let (_bot, ann, ben) = club(&[]).await;
    let mut game = ann.duel(&ben, json!({ "variant": "gomoku" })).await;
    let slow = Visitor::new(ann.server, 3);
    // These answers are far more than the system buffers.
    let mut deaf = slow.connect().await;
    let request = format!("GET /api/v1/openapi.json HTTP/1.1\r\nHost: {}\r\n\r\n", ann.server);
    deaf.write_all(request.repeat(500).as_bytes()).await.unwrap();
    let mut mute = slow.connect().await;
    mute.write_all(b"POST /api/v1/guests HTTP/1.1\r\n").await.unwrap();
    let mut unread = slow.watch(&game).await;

    for (cell, player) in
        "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(' ').zip([&ann, &ben].into_iter().cycle())
    {
        game = player.play(&game, cell).await;
    }
    assert_eq!(unread.until_moves(9).await["outcome"], "X");
}

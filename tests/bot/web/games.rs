//! Games over HTTP and over sockets.

use reqwest::Method;
use serde_json::{Value, json};

use super::club;
use crate::support::Visitor;
use crate::support::web::path;

#[tokio::test]
async fn a_move_is_answered_by_the_bot_and_a_repeat_is_harmless() {
    let (_bot, ann, _) = club(&[("TTT_VARIETY", "off")]).await;
    let game =
        ann.post("games", json!({ "variant": " Classic", "level": 10, "clock": "OFF" })).await;
    assert_eq!((game["id"].as_str().unwrap().len(), &game["you"]), (32, &json!("X")));
    let played = ann.play(&game, "B2.").await;
    assert_eq!(played["board"], json!(["O..", ".X.", "..."]));
    let mut repeated = ann.play(&game, "1, 1").await;
    repeated["milliseconds_left"] = played["milliseconds_left"].clone();
    assert_eq!(repeated, played);

    let order = |game: &Value, cell| json!({ "revision": game["revision"], "move": cell });
    let moves = path(&game, "moves");
    assert_eq!(ann.refused(&moves, order(&game, "c1")).await, (409, "outdated".into()));
    assert_eq!(ann.refused(&moves, order(&played, "b2")).await, (422, "illegal".into()));
    assert_eq!(ann.refused(&moves, order(&played, "left")).await, (400, "bad-value".into()));
    assert_eq!(ann.act(&played, "undo").await["moves"], json!([]));
}

#[tokio::test]
async fn a_column_is_a_move_in_connect_four_and_its_repeat_drops_no_second_disc() {
    let (_bot, ann, _) = club(&[]).await;
    let game = ann.post("games", json!({ "variant": "connect-four", "level": 10 })).await;
    let played = ann.play(&game, "4").await;
    assert_eq!((&played["moves"], &played["has_gravity"]), (&json!(["d1", "d2"]), &json!(true)));
    assert_eq!(ann.play(&game, "4").await["moves"], played["moves"]);
    let floating = json!({ "revision": played["revision"], "move": "a2" });
    assert_eq!(ann.refused(&path(&game, "moves"), floating).await, (422, "illegal".into()));
}

#[tokio::test]
async fn bad_terms_are_named_in_the_readers_language() {
    let (_bot, ann, _) = club(&[]).await;
    for (terms, named) in [
        (json!({ "variant": "chess" }), "„chess“"),
        (json!({ "level": 11 }), "„11“"),
        (json!({ "clock": "soon" }), "„soon“"),
        (json!({ "first": "you" }), "„you“"),
        (json!({ "levle": 3 }), "levle"),
    ] {
        let request = ann
            .request(Method::POST, "/api/v1/games")
            .header("accept-language", "sv, de-AT;q=0.8, en;q=0.5");
        let response = request.body(terms.to_string()).send().await.unwrap();
        assert_eq!(response.status(), 400);
        assert_eq!(response.headers()["content-type"], "application/problem+json");
        let text = response.text().await.unwrap();
        assert!(text.contains(named), "{text}");
    }
}

#[tokio::test]
async fn only_the_code_takes_the_seat_and_its_link_then_leads_to_the_game() {
    let (_bot, ann, ben) = club(&[]).await;
    let cy = Visitor::guest(ann.server, 3, "Cy").await;
    let offer = ann.post("games", json!({ "first": "them" })).await;
    assert_eq!(ben.get(&path(&offer, "")).await["code"], Value::Null);
    let accept = json!({ "revision": 0, "action": "accept" });
    assert_eq!(ben.refused(&path(&offer, "actions"), accept).await.0, 403);

    let (code, link) =
        (json!({ "code": offer["code"] }), format!("/join/{}", offer["code"].as_str().unwrap()));
    assert_eq!([ann.page(&link).await.0, ben.page(&link).await.0], [303, 200]);
    let game = ben.post("join", code.clone()).await;
    assert_eq!((&game["id"], &game["you"]), (&offer["id"], &json!("X")));
    assert_eq!(ben.post("join", code.clone()).await["revision"], game["revision"]);
    assert_eq!(cy.refused("join", code).await, (404, "unknown-code".into()));
    let sent_on = cy.request(Method::GET, &link).send().await.unwrap();
    assert_eq!(sent_on.headers()["location"], format!("/game/{}", game["id"].as_str().unwrap()));
}

#[tokio::test]
async fn a_socket_takes_orders_and_tells_of_every_change() {
    let (_bot, ann, ben) = club(&[]).await;
    let game = ann.duel(&ben, json!({})).await;
    let (mut x, mut o) = (ann.watch(&game).await, ben.watch(&game).await);
    let mut onlooker = Visitor::new(ann.server, 3).watch(&game).await;
    x.until(|it| it["players"]["O"]["is_connected"] == true && it["onlookers"] == 1).await;

    let b2 = json!({ "revision": game["revision"], "move": "b2" });
    for (socket, code) in [(&mut onlooker, "no-session"), (&mut o, "not-your-turn")] {
        socket.send(b2.clone()).await;
        socket.until(|it| it["code"] == code).await;
    }
    x.send(json!({ "action": "fly" })).await;
    x.until(|it| it["code"] == "unreadable").await;
    x.send(b2.clone()).await;
    let after = onlooker.until_moves(1).await;
    assert_eq!((&after["you"], &after["actions"]), (&Value::Null, &json!([])));
    x.until_moves(1).await;
    x.send(b2).await;
    x.until_moves(1).await;

    let game = ben.play(&after, "a1").await;
    ben.act(&game, "draw").await;
    x.until(|it| it["offer"]["by"] == "O").await;
    // An offer makes no move stale.
    x.send(json!({ "revision": game["revision"], "move": "c3" })).await;
    assert_eq!(o.until_moves(3).await["offer"], Value::Null);
    drop(o);
    x.until(|it| it["players"]["O"]["is_connected"] == false).await;
}

#[tokio::test]
async fn a_hint_is_told_and_a_rematch_swaps_the_sides() {
    let (_bot, ann, ben) = club(&[]).await;
    let game = ben.play(&ann.play(&ann.duel(&ben, json!({})).await, "b2").await, "b3").await;
    let mut watching = ben.watch(&game).await;
    let hint = ann.post(&path(&game, "hint"), Value::Null).await;
    assert!(game["legal"].as_array().unwrap().contains(&hint["move"]), "{hint}");
    watching.until(|it| it["status"]["details"].to_string().contains("used a hint")).await;
    assert_eq!(ben.call(Method::GET, &path(&game, "review"), Value::Null).await.0, 409);

    // Resigning works from any revision, since it may cross the opponent's move.
    ann.play(&game, "a1").await;
    let over = ben.act(&game, "resign").await;
    assert_eq!(over["outcome"], "X");
    assert_eq!(ben.get(&path(&over, "review")).await["turning_point"], 2);
    assert!(
        ben.page(&format!("/api/v1/{}", path(&over, "record.sgf")))
            .await
            .1
            .ends_with("RE[B+R];B[bb];W[ba];B[ac])")
    );
    assert_eq!(ann.act(&over, "rematch").await["id"], over["id"]);
    let rematch = ben.act(&over, "rematch").await;
    assert_eq!(rematch["you"], "X");
    watching.until(|it| it["rematch"] == rematch["id"]).await;
    let listed = ann.get("games").await;
    assert_eq!([&listed[0]["id"], &listed[1]["id"]], [&rematch["id"], &over["id"]]);
}

#[tokio::test]
async fn a_clock_ends_a_game_that_nobody_touches() {
    let (_bot, ann, ben) = club(&[("TTT_TURN_TIMEOUT", "3s")]).await;
    let game = ben.play(&ann.play(&ann.duel(&ben, json!({})).await, "b2").await, "b3").await;
    let over = ben.watch(&game).await.until(|it| it["phase"] == "over").await;
    assert_eq!(
        (&over["outcome"], &over["players"]["X"]["milliseconds_left"]),
        (&json!("O"), &json!(0))
    );
}

#[tokio::test]
async fn earlier_positions_have_the_marks_that_have_vanished_since() {
    let (_bot, ann, ben) = club(&[]).await;
    let mut game = ann.duel(&ben, json!({ "variant": "vanishing" })).await;
    for (cell, player) in "b2 c2 a3 c1 c3 b3 a2".split(' ').zip([&ann, &ben].into_iter().cycle()) {
        game = player.play(&game, cell).await;
    }
    let positions = ann.get(&path(&game, "positions")).await;
    assert_eq!(
        (&positions[6]["board"][1], &positions[6]["fading"]),
        (&json!(".XO"), &json!(["b2", "c2"]))
    );
    assert_eq!(positions[7]["board"], game["board"]);
}

#[tokio::test]
async fn the_description_has_the_fields_of_a_real_game() {
    let (_bot, ann, _) = club(&[]).await;
    let schemas = &ann.get("openapi.json").await["components"]["schemas"];
    let described = [&schemas["Board"], &schemas["Game"]["allOf"][1]];
    let mut described = Vec::from_iter(
        described.iter().flat_map(|it| it["properties"].as_object().unwrap().keys()),
    );
    described.sort();
    let game = ann.post("games", json!({})).await;
    let mut sent = Vec::from_iter(game.as_object().unwrap().keys());
    sent.sort();
    assert_eq!(described, sent);
}

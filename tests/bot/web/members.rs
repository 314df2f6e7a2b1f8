//! People who come to the web board from Discord.

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::Executor;

use super::{community, on_web};
use crate::pause;
use crate::support::discord::{SEND_MESSAGES, VIEW_CHANNEL, eventually};
use crate::support::web::{link_in, path};
use crate::support::{Bot, Browser, Database, Discord, Effect, Message, Visitor, history};

async fn with_marks(discord: &Discord, board: &Message, marks: usize) -> Message {
    eventually("the board is up to date", || {
        discord.current(board).filter(|now| now.marks() == marks)
    })
    .await
}

#[tokio::test]
#[ignore = "needs Chromium, Node and `npm ci`"]
async fn a_rated_game_goes_on_between_a_browser_and_buttons_across_a_kill() {
    let (discord, mut bot, ann, ben) = community(&[]).await;
    let board = ann.duel(&ben).await;
    let mut phone = Browser::start();
    phone.sign_in(link_in(ann.press(&board, "Open board").await.message.text()), "User 1").await;
    phone.sees("#details", "This game is rated").await;
    phone.play("a3").await;
    ben.tap(&with_marks(&discord, &board, 1).await, 3).await.public();
    phone.call(json!(["seesMoves", 2])).await;

    bot.kill().await;
    phone.play("b3").await;
    bot.start().await;
    ben.tap(&with_marks(&discord, &board, 3).await, 4).await.public();
    phone.play("c3").await;
    phone.sees("#details", "1662 (+162)").await;
    assert!(discord.until_shown(&board, "<@1> (X) wins").await.text().contains("1338 (-162)"));

    let origin = format!("http://{}", bot.web_address());
    ben.show("challenge variant:gomoku").await;
    phone.call(json!(["open", format!("{origin}/leaderboard")])).await;
    phone.sees("tr[aria-current]", "1662?").await;
    phone.call(json!(["isAccessible"])).await;
    phone.call(json!(["open", origin])).await;
    phone.call(json!(["isAccessible"])).await;
    phone.call(json!(["press", "[data-accept]"])).await;
    phone.sees("#headline", "Waiting for").await;
}

#[tokio::test]
async fn a_long_leaderboard_links_its_pages() {
    let (_discord, bot, ann, _) = community(&[]).await;
    ann.show("start").await;
    history::rate_everybody(&Database::at(&bot.store())).await;
    let (member, _) = on_web(&ann).await;
    let link = |page: u16| format!("variant=classic&#38;page={page}\"");
    let (_, first) = member.page("/leaderboard").await;
    assert!(first.contains(&link(2)) && !first.contains(&link(0)), "{first}");
    let (_, second) = member.page("/leaderboard?variant=classic&page=2").await;
    assert!(second.contains(&link(1)) && second.contains(&link(3)), "{second}");
}

#[tokio::test]
async fn a_link_works_once_and_not_after_it_has_expired() {
    let (_discord, bot, ann, _) = community(&[]).await;
    let key = async || json!({ "key": link_in(ann.slash("web").await.message.text()).split_once('#').unwrap().1 });
    let stranger = Visitor::new(bot.web_address(), 0);
    let spent = (401, "link-is-spent".to_owned());
    let first = key().await;
    let bearer = Visitor { token: first["key"].as_str().map(String::from), ..stranger.clone() };
    assert_eq!(bearer.call(Method::GET, "games", Value::Null).await.0, 401);
    assert_eq!(
        stranger.post("sessions/preview", first.clone()).await["question"],
        "Sign in as \u{2068}User 1\u{2069}?"
    );
    stranger.post("sessions", first.clone()).await;
    assert_eq!(stranger.refused("sessions", first).await, spent);

    let second = key().await;
    let ten_minutes_pass = "UPDATE sessions SET expires_at = expires_at - 600000";
    Database::at(&bot.store()).connect().await.execute(ten_minutes_pass).await.unwrap();
    assert_eq!(stranger.refused("sessions", second).await, spent);
    assert_eq!(stranger.refused("guests", json!({})).await.0, 403);
}

#[tokio::test]
async fn a_ban_forget_and_signing_out_each_close_open_sockets() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let (cy, manager) = (discord.person(3), discord.person(4).as_manager());
    let mut sockets = Vec::new();
    for person in [&ann, &ben, &cy] {
        person.show("start").await;
        let (visitor, game) = on_web(person).await;
        let mut socket = visitor.watch(&game).await;
        socket.next().await;
        sockets.push((visitor, socket));
    }
    manager.slash("admin ban action:add player:1").await;
    ben.forget().await;
    cy.slash("web action:sign-out").await.assert_private("signed out");
    for (visitor, mut socket) in sockets {
        while socket.next().await.is_some() {}
        assert_eq!(visitor.refused("games", json!({ "level": 1 })).await.0, 401);
    }
    assert!(!ann.slash("web").await.message.text().contains("/login"));
}

#[tokio::test]
async fn the_rules_of_the_community_hold_on_the_web() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let manager = ben.as_manager();
    let (visitor, _) = on_web(&ann).await;
    let start = async || visitor.refused("games", json!({ "level": 1 })).await.1;

    manager.slash("admin hints switch:off").await;
    manager.slash("admin cooldown time:1h").await;
    let game = visitor.post("games", json!({ "level": 1 })).await;
    assert_eq!(visitor.refused(&path(&game, "hint"), json!({})).await.1, "hints-are-off");
    assert_eq!(start().await, "cooling-down");
    manager.slash("admin cooldown time:off").await;

    manager.slash("admin channels action:add channel:5").await;
    assert_eq!(start().await, "not-in-this-channel");
    manager.slash("admin channels action:clear").await;

    manager.slash("admin roles action:add role:77").await;
    assert_eq!(start().await, "not-with-your-roles");
    discord.state().held_roles.push((1, 77));
    visitor.post("games", json!({ "level": 1, "variant": "gomoku" })).await;
    assert_eq!(visitor.call(Method::DELETE, "me", Value::Null).await.0, 403);

    let denied = |permissions: u64| {
        let overwrite = json!({ "id": "1", "allow": "0", "deny": permissions.to_string() });
        discord
            .state()
            .channels
            .insert(1, json!({ "type": 0, "permission_overwrites": [overwrite] }));
    };
    denied(SEND_MESSAGES);
    assert_eq!(visitor.refused("games", json!({})).await.1, "sign-in-again");
    denied(0);
    discord.state().nicknames.remove(&1);
    assert_eq!(start().await, "sign-in-again");
    assert_eq!(start().await, "no-session");
}

#[tokio::test]
async fn a_channel_that_is_closed_later_is_closed_on_the_web_too() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    ann.show("start").await;
    let (from_first, game) = on_web(&ann).await;
    let over = from_first.act(&game, "resign").await;
    let (from_second, _) = on_web(&ann.in_channel(2)).await;
    ben.as_manager().slash("admin channels action:add channel:2").await;
    let rematch = json!({ "revision": over["revision"], "action": "rematch" });
    assert_eq!(from_second.refused(&path(&over, "actions"), rematch).await.1, "sign-in-again");

    ben.in_channel(2).show("challenge").await;
    let mut asked = 0;
    while from_second.call(Method::GET, "lobby", Value::Null).await.0 == 200 {
        asked += 1;
        assert!(asked < 60, "the chat is asked without limit");
    }
    ben.as_manager().slash("admin channels action:clear").await;
    let (bens, _) = on_web(&ben.in_channel(2)).await;
    let hidden = json!([{ "id": "2", "allow": "0", "deny": VIEW_CHANNEL.to_string() }]);
    discord.state().channels.insert(2, json!({ "type": 0, "permission_overwrites": hidden }));
    assert_eq!(bens.call(Method::GET, "lobby", Value::Null).await.1["code"], "sign-in-again");
    assert_eq!(bens.call(Method::GET, "games", Value::Null).await.1["code"], "no-session");
}

#[tokio::test]
async fn a_challenge_from_the_web_appears_in_the_channel_and_a_hint_asks_first() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let (visitor, _) = on_web(&ann).await;
    let offer = visitor.post("games", json!({ "clock": "5+3" })).await;
    assert!(offer["code"].is_null() && offer["is_rated"] == true);
    let posted = eventually("the challenge", || discord.messages_in(1).pop()).await;
    let mut socket = visitor.watch(&offer).await;
    socket.until(|game| game["players"]["X"]["is_connected"] == true).await;
    pause(1100).await;
    ben.press(&posted, "Accept").await.public();
    let game = socket.until(|game| game["phase"] == "playing").await;

    assert_eq!(visitor.refused(&path(&game, "hint"), json!({})).await.1, "unconfirmed");
    visitor.post(&path(&game, "hint"), json!({ "confirm": true })).await;
    eventually("Ben is told", || {
        discord.messages_in(1).pop().filter(|it| it.text().contains("used a hint"))
    })
    .await;
    assert_eq!(discord.state().pings, [0; 0]);
}

#[tokio::test]
async fn a_game_on_the_web_takes_few_edits_and_an_absent_chat_does_not_stop_it() {
    let (discord, bot, ann, ben) = community(&[]).await;
    let board = ann.duel(&ben).await;
    let ((x, game), (o, _)) = (on_web(&ann).await, on_web(&ben).await);
    let _pages = (x.watch(&game).await, o.watch(&game).await);
    let mut game = o.play(&x.play(&game, "a1").await, "b1").await;
    discord.until_shown(&board, "being played on the web").await;
    let edits = discord.calls("PATCH");
    for (player, cell) in [(&x, "a2"), (&o, "b2")] {
        game = player.play(&game, cell).await;
    }
    pause(500).await;
    assert_eq!(discord.calls("PATCH"), edits);

    discord.inject("PATCH", 3, Effect::Refuse(503, 0));
    assert_eq!(x.play(&game, "a3").await["outcome"], "X");
    discord.until_shown(&board, "<@1> (X) wins").await;
    assert!(!bot.log().contains("/login"));
}

#[tokio::test]
async fn nobody_is_pinged_for_a_turn_that_they_are_looking_at() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let board = ben.press(&ann.show("challenge clock:6s").await, "Accept").await.public();
    let (visitor, game) = on_web(&ben).await;
    let mut socket = visitor.watch(&game).await;
    pause(1100).await;
    ann.tap(&board, 0).await.public();
    socket.until(|game| game["phase"] == "over").await;
    assert!(!discord.state().pings.contains(&ben.id));
}

#[tokio::test]
async fn onlookers_and_solvers_get_links_and_without_an_address_there_is_no_button() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let (board, cy) = (ann.duel(&ben).await, discord.person(3));
    let (onlooker, game) =
        Visitor::member(cy.press(&board, "Open board").await.message.text(), 3).await;
    assert!(game["you"].is_null());
    assert_eq!(onlooker.get("lobby").await["games"][0]["id"], game["id"]);
    ann.as_manager().slash("admin ban action:add player:3").await;
    cy.press(&board, "Open board")
        .await
        .assert_private(&format!("/game/{}", game["id"].as_str().unwrap()));

    let puzzle = ann.slash("puzzle variant:classic").await.message;
    let link = ann.press(&puzzle, "Open board").await.message;
    let (server, key) =
        link_in(link.text()).trim_start_matches("http://").split_once("/login#").unwrap();
    let session =
        Visitor::new(server.parse().unwrap(), 1).post("sessions", json!({ "key": key })).await;
    assert!(session["puzzle"].as_str().unwrap().starts_with("practice-"));

    let (_discord, _bot, ann, _) = crate::table(&[]).await;
    assert!(!ann.show("start").await.has("Open board"));
    ann.slash("web").await.assert_private("has not set up the web board");
}

#[tokio::test]
async fn doctor_tries_the_public_address_with_a_socket() {
    let (discord, mut bot, ..) = community(&[]).await;
    assert!(bot.run(&["doctor"], "").await.out.contains("also to sockets"));
    bot.stop().await;
    assert!(bot.run(&["doctor"], "").await.out.contains("also to sockets"));
    let elsewhere = Bot::offline().with_web().set("TTT_WEB_URL", "http://127.0.0.1:1");
    let report = elsewhere.run(&["doctor"], "").await;
    assert!(!report.ok && report.out.contains("TTT_WEB_URL cannot be reached"), "{}", report.out);
    let report = elsewhere.set("TTT_WEB_URL", &discord.url).run(&["doctor"], "").await;
    assert!(report.out.contains("and not as the web board"), "{}", report.out);
}

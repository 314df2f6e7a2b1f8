//! Everything that a gateway can do to the bot.

use std::time::Duration;

use serde_json::json;

use crate::support::{Bot, Discord, Handshake, Order};
use crate::table;

#[tokio::test]
async fn close_codes_that_cannot_heal_end_the_program() {
    for (code, advice) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "DISCORD_SHARDS"),
        (4011, "DISCORD_SHARDS"),
        (4012, "Upgrade ttt"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        for once_connected in [false, true] {
            let discord = Discord::start().await;
            let mut bot = Bot::of(&discord);
            if once_connected {
                bot.start().await;
                discord.order(Order::Close(Some(code)));
            } else {
                discord.state().on_identify = Handshake::Close(code);
                bot.spawn();
            }
            assert_eq!(bot.exit().await.code(), Some(1));
            assert!(bot.log().contains(advice) && bot.log().contains(&code.to_string()));
            let state = discord.state();
            assert_eq!((state.identifies.len(), state.resumes.len()), (1, 0));
        }
    }
}

#[tokio::test]
async fn a_broken_connection_is_resumed_where_discord_said() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let breaks = [
        Order::Send(json!({ "op": 7, "d": null })),
        Order::Send(json!({ "op": 9, "d": true })),
        Order::Close(Some(4000)),
        Order::Close(None),
        Order::Drop,
    ];
    for (resumes, order) in (1..).zip(breaks) {
        discord.order(order);
        discord.until("it resumes", |state| state.resumes.len() == resumes).await;
        ann.show("start").await;
    }
    let state = discord.state();
    assert!(state.identifies.len() == 1 && state.resumes.iter().all(|(_, path)| path == "/resume"));
}

#[tokio::test]
async fn a_press_during_a_short_gap_is_replayed_and_answered() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let board = ann.show("start").await;
    discord.order(Order::Drop);
    discord.state().shards.clear();
    assert_eq!(ann.tap(&board, 4).await.public().marks(), 2);
}

/// After `fault` the bot must identify again, not too soon, and go on with a game.
async fn recovers_by_identifying(discord: Discord, fault: Order) -> Discord {
    let bot = Bot::of(&discord).started().await;
    let ann = discord.person(1);
    let board = ann.show("start").await;
    discord.order(fault);
    discord.until("it identifies again", |state| state.identifies.len() == 2).await;
    assert_eq!(ann.tap(&board, 4).await.public().marks(), 2);
    let identifies = discord.state().identifies.clone();
    assert!(identifies[1] - identifies[0] >= Duration::from_secs(4));
    // A spin would last until the next heartbeat, 41 seconds on.
    assert!(!cfg!(target_os = "linux") || bot.cpu() < Duration::from_secs(3));
    discord
}

#[tokio::test]
async fn a_lost_session_is_replaced_without_spinning() {
    let closes = [4003, 4007, 4009].map(|code| Order::Close(Some(code)));
    let faults = closes.into_iter().chain([Order::Send(json!({ "op": 9, "d": false }))]);
    let cases =
        faults.map(async |fault| recovers_by_identifying(Discord::start().await, fault).await);
    for discord in futures_util::future::join_all(cases).await {
        assert!(discord.state().resumes.is_empty());
    }
}

#[tokio::test]
async fn a_missed_heartbeat_costs_a_connection_but_no_login() {
    let discord = Discord::start().await;
    discord.state().heartbeat_ms = 1000;
    let bot = Bot::of(&discord).started().await;
    let ann = discord.person(1);
    let board = ann.show("start").await;
    discord.order(Order::Mute);
    bot.logs("has resumed").await;
    assert_eq!(ann.tap(&board, 4).await.public().marks(), 2);
    assert_eq!(discord.state().identifies.len(), 1);
}

#[tokio::test]
async fn a_slow_ready_is_waited_for_while_heartbeats_are_answered() {
    let discord = Discord::start().await;
    discord.state().on_identify = Handshake::Delay(Duration::from_secs(20));
    let _bot = Bot::of(&discord).started().await;
    discord.person(1).show("start").await;
    assert_eq!(discord.state().identifies.len(), 1);
}

#[tokio::test]
async fn a_resume_that_is_never_answered_is_given_up() {
    let discord = Discord::start().await;
    discord.state().on_resume = Handshake::Ignore;
    assert_eq!(recovers_by_identifying(discord, Order::Drop).await.state().resumes.len(), 1);
}

#[tokio::test]
async fn resumes_that_keep_failing_are_few() {
    for (code, most) in [(4007, 1), (4000, 3)] {
        let discord = Discord::start().await;
        discord.state().on_resume = Handshake::Close(code);
        assert_eq!(recovers_by_identifying(discord, Order::Drop).await.state().resumes.len(), most);
    }
}

#[tokio::test]
async fn an_identify_that_is_never_answered_is_given_up() {
    let discord = Discord::start().await;
    discord.state().on_identify = Handshake::Ignore;
    let mut bot = Bot::of(&discord);
    bot.spawn();
    discord.until("it identifies", |state| state.identifies.len() == 1).await;
    discord.state().on_identify = Handshake::Accept;
    bot.logs("is connected").await;
}

#[tokio::test]
async fn identifies_that_keep_failing_back_off() {
    let discord = Discord::start().await;
    discord.state().on_identify = Handshake::Close(4000);
    let mut bot = Bot::of(&discord);
    bot.spawn();
    discord.until("four identifies", |state| state.identifies.len() == 4).await;
    let identifies = discord.state().identifies.clone();
    assert!(identifies[3] - identifies[2] >= Duration::from_secs(8));
}

#[tokio::test]
async fn a_new_process_keeps_to_what_is_left_of_the_days_identifies() {
    for (used, wait) in [(300, "waits 5m 45s"), (950, "waits 1h")] {
        let discord = Discord::start().await;
        discord.state().earlier_identifies = used;
        let mut bot = Bot::of(&discord);
        bot.spawn();
        bot.logs(wait).await;
        bot.signal(rustix::process::Signal::TERM);
        assert!(bot.exit().await.success());
        assert!(discord.state().identifies.is_empty());
    }
}

#[tokio::test]
async fn one_paced_wait_covers_a_round_of_shards() {
    let discord = Discord::start().await;
    {
        let mut state = discord.state();
        (state.earlier_identifies, state.budget_resets_in_ms) = (300, 1000);
        (state.recommended_shards, state.max_concurrency) = (2, 1);
    }
    let bot = Bot::of(&discord).started().await;
    discord.until("both shards", |state| state.shards.len() == 2).await;
    let identifies = discord.state().identifies.clone();
    assert!(
        bot.log().matches("waits").count() == 1
            && identifies[1] - identifies[0] >= Duration::from_secs(4)
    );
}

#[tokio::test]
async fn it_connects_once_the_budget_is_renewed() {
    let discord = Discord::start().await;
    discord.state().earlier_identifies = 1000;
    discord.state().budget_resets_in_ms = 1000;
    let mut bot = Bot::of(&discord);
    bot.spawn();
    bot.logs("Only 0 of today's 1000").await;
    discord.state().earlier_identifies = 0;
    bot.logs("is connected").await;
}

#[tokio::test]
async fn nonsense_is_survived_and_an_unreadable_interaction_gets_an_apology() {
    let (discord, _bot, ann, _) = table(&[("RUST_LOG", "trace")]).await;
    discord.order(Order::Send(json!(["secret-0"])));
    discord.order(Order::Dispatch("INTERACTION_CREATE", json!({ "token": "secret-0" })));
    let mut event = ann.command("start");
    event["data"] = json!("from the future");
    ann.send(&event).await.assert_private("Sorry");
    ann.show("start").await;
}

#[tokio::test]
async fn an_event_delivered_twice_makes_one_move_even_across_a_restart() {
    let (discord, mut bot, ann, _) = table(&[]).await;
    let start = ann.command("start");
    let typed = ann.command("move row:1 col:1");
    for (event, marks) in [(start, 0), (typed, 2)] {
        let answer = ann.fire(&event);
        discord.state().deliver(&event);
        let board = answer.await.unwrap().public();
        let callback = format!("{}/callback", event["token"].as_str().unwrap());
        bot.until_delivered().await;
        assert_eq!(discord.calls(&callback), 1);

        bot.kill().await;
        bot.start().await;
        discord.state().deliver(&event);
        discord
            .until("it is turned away", |state| state.calls.last().unwrap().contains(&callback))
            .await;
        bot.until_delivered().await;
        assert_eq!(discord.state().messages.len(), 1);
        let again = ann.show("board").await;
        assert_eq!((again.buttons(), again.marks()), (board.buttons(), marks));
    }
}

use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::support::discord::eventually;
use crate::support::{Discord, Effect, Message, Order};
use crate::{pause, table};

const TURN: &[(&str, &str)] = &[("TTT_TURN_TIMEOUT", "3s")];

/// The game must end, but only after a whole turn from `back`.
async fn assert_whole_turn_after(back: Instant, discord: &Discord, board: &Message) {
    eventually("the game ends", || discord.current(board).filter(Message::is_over)).await;
    assert!(back.elapsed() >= Duration::from_secs(3), "it ended after {:?}", back.elapsed());
}

#[tokio::test]
async fn an_idle_game_is_closed_without_its_token_and_keeps_its_board() {
    let (discord, _bot, ann, _) = table(TURN).await;
    let board = ann.show("start").await;
    pause(1500).await;
    let moved = Instant::now();
    let board = ann.tap(&board, 4).await.public();
    discord.state().interactions.clear();
    assert_whole_turn_after(moved, &discord, &board).await;
    let closed = discord.current(&board).unwrap();
    assert_eq!((closed.cells(), closed.free()), (board.cells(), vec![]));
    assert_eq!(discord.state().pings, [0; 0]);
    ann.slash("board").await.assert_private("Nobody moved");
}

#[tokio::test]
async fn between_people_each_turn_gets_one_reminder() {
    let (discord, _bot, ann, ben) = table(&[("TTT_TURN_TIMEOUT", "6s")]).await;
    let board = ann.duel(&ben).await;
    discord.until("Ann is told of the acceptance", |state| state.pings == [2, 1]).await;
    let board = ann.tap(&board, 4).await.public();
    discord.until("Ben is reminded", |state| state.pings == [2, 1, 2]).await;
    let board = ann.tap(&ben.tap(&board, 0).await.public(), 8).await.public();
    let over = discord.until_shown(&board, "<@2> (O) ran out of time").await;
    assert!(over.text().contains("<@1> (X) wins"));
    discord.until("Ben is told of his loss", |state| state.pings == [2, 1, 2, 2, 2]).await;
}

#[tokio::test]
async fn a_changed_timeout_applies_only_to_new_games() {
    let (discord, mut bot, ann, ben) = table(&[("TTT_TURN_TIMEOUT", "off")]).await;
    let bens = ben.tap(&ben.show("start").await, 4).await.public();
    bot.kill().await;
    let _bot = bot.set("TTT_TURN_TIMEOUT", "1s").started().await;
    let anns = ann.tap(&ann.show("start").await, 4).await.public();
    discord.until_shown(&anns, "Nobody moved").await;
    assert!(!discord.current(&bens).unwrap().is_over());
}

#[tokio::test]
async fn nobody_forfeits_while_the_process_is_gone() {
    let (discord, mut bot, ann, _) = table(TURN).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    bot.kill().await;
    pause(3500).await;
    let back = Instant::now();
    bot.start().await;
    assert_whole_turn_after(back, &discord, &board).await;
}

#[tokio::test]
async fn nobody_forfeits_while_the_process_is_suspended() {
    let (discord, bot, ann, _) = table(TURN).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    bot.signal(Signal::STOP);
    pause(4500).await;
    let back = Instant::now();
    bot.signal(Signal::CONT);
    assert_whole_turn_after(back, &discord, &board).await;
}

#[tokio::test]
async fn nobody_forfeits_while_the_gateway_is_silently_dead() {
    let (discord, _bot, ann, _) = table(TURN).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    discord.order(Order::Mute);
    discord.until("the connection is replaced", |state| state.resumes.len() == 1).await;
    let back = discord.state().resumes[0].0;
    assert_whole_turn_after(back, &discord, &board).await;
}

#[tokio::test]
async fn nobody_forfeits_when_a_dead_connection_closes_and_resumes() {
    let (discord, _bot, ann, _) = table(TURN).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    discord.order(Order::Mute);
    pause(8000).await;
    let back = Instant::now();
    discord.order(Order::Close(Some(4000)));
    assert_whole_turn_after(back, &discord, &board).await;
}

#[tokio::test]
async fn nobody_forfeits_while_the_rest_api_is_down() {
    let (discord, _bot, ann, ben) = table(TURN).await;
    let board = ann.tap(&ann.duel(&ben).await, 8).await.public();
    let board = ben.tap(&board, 0).await.public();
    discord.inject("", usize::MAX, Effect::Refuse(503, 0));
    drop(ann.fire(&ann.tapping(&board, 4)));
    pause(5000).await;
    let back = Instant::now();
    discord.state().injected.clear();
    assert_whole_turn_after(back, &discord, &board).await;
}

#[tokio::test]
async fn a_move_made_in_time_does_not_lose_while_the_bot_thinks() {
    let (_discord, _bot, ann, _) =
        table(&[("TTT_TURN_TIMEOUT", "3s"), ("TTT_THINK_TIME", "7s")]).await;
    ann.show("start variant:ultimate level:expert").await;
    assert!(ann.show("move row:4 col:4").await.text().contains("The bot played"));
}

#[tokio::test]
async fn boards_that_fail_in_one_channel_stop_no_other_clock() {
    let (discord, _bot, ann, ben) = table(TURN).await;
    let idle = ann.tap(&ann.show("start").await, 4).await.public();
    let ben = ben.in_channel(2);
    discord.inject("/channels/2/", usize::MAX, Effect::RateLimit(600.0));
    let fail_for_ever = async {
        loop {
            let start = ben.command("start");
            discord.inject(start["token"].as_str().unwrap(), usize::MAX, Effect::RateLimit(600.0));
            drop(ben.fire(&start));
            pause(1000).await;
        }
    };
    tokio::select! {
        _ = discord.until_shown(&idle, "Nobody moved") => {}
        () = fail_for_ever => {}
    }
}

#[tokio::test]
async fn nobody_loses_to_a_move_that_a_block_of_429s_kept_from_them() {
    let (discord, _bot, ann, ben) = table(TURN).await;
    let board = ann.duel(&ben).await;
    discord.inject("", usize::MAX, Effect::RateLimit(4.0));
    drop(ann.fire(&ann.tapping(&board, 4)));
    pause(6000).await;
    discord.state().injected.clear();
    let board = discord.until_shown(&board, "Your move, <@2>").await;
    assert_eq!(ben.tap(&board, 0).await.public().marks(), 2);
}

#[tokio::test]
async fn a_timeout_is_shown_after_a_crash() {
    let (discord, mut bot, ann, _) = table(&[("TTT_TURN_TIMEOUT", "1s")]).await;
    discord.inject("PATCH", 1, Effect::Hang);
    let board = ann.show("start").await;
    eventually("the edit begins", || (discord.calls("PATCH") > 0).then_some(())).await;
    bot.kill().await;
    bot.start().await;
    discord.until_shown(&board, "called off").await;
}

#[tokio::test]
async fn a_timeout_in_an_archived_thread_is_posted_anew() {
    let (discord, _bot, ann, _) = table(&[("TTT_TURN_TIMEOUT", "1s")]).await;
    discord.inject("PATCH", usize::MAX, Effect::Refuse(400, 50083));
    let old = ann.show("start").await;
    discord.until_deleted(&old).await;
    let messages: Vec<_> = discord.state().messages.values().cloned().map(Message).collect();
    assert!(messages.len() == 1 && messages[0].text().contains("called off"));
}

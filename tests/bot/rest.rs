//! Everything that the REST API can do to the bot.

use std::time::Duration;

use crate::support::discord::{VIEW_CHANNEL, eventually};
use crate::support::{Bot, Discord, Effect, Message};
use crate::table;

#[tokio::test]
async fn passing_faults_are_retried_in_time() {
    let (discord, _bot, ann, _) = table(&[]).await;
    for (channel, effect) in
        (1..).zip([Effect::Refuse(502, 0), Effect::Reset, Effect::RateLimit(0.4)])
    {
        let ann = ann.in_channel(channel);
        let board = ann.show("start").await;
        discord.inject("/callback", 2, effect);
        let answer = ann.tap(&board, 4).await;
        assert_eq!((answer.callback, answer.message.marks()), (7, 2));
        assert!(
            !matches!(effect, Effect::RateLimit(_)) || answer.wait >= Duration::from_millis(800)
        );
    }
}

#[tokio::test]
async fn a_lost_response_makes_no_second_board() {
    let (discord, _bot, ann, _) = table(&[]).await;
    discord.inject("/callback", 1, Effect::ResetAfter);
    let first = ann.show("start").await;
    discord
        .until("it asks for the message", |state| state.calls.last().unwrap().contains("@original"))
        .await;
    ann.show("move row:1 col:1").await;
    discord.until("one board is left", |state| state.messages.len() == 1).await;
    assert_eq!(discord.calls("POST /api/v10/channels"), 0, "{}", first.text());
}

#[tokio::test]
async fn a_hung_call_delays_no_other_game_and_its_move_is_still_shown() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let anns = ann.show("start").await;
    let bens = ben.show("start").await;
    let press = ann.tapping(&anns, 4);
    discord.inject(press["token"].as_str().unwrap(), usize::MAX, Effect::Hang);
    drop(ann.fire(&press));
    assert_eq!(ben.tap(&bens, 4).await.callback, 7);
    assert_eq!(discord.until_shown(&anns, "The bot played").await.marks(), 2);
}

#[tokio::test]
async fn a_hung_channel_delays_no_other_timeout_and_is_tried_again() {
    let (discord, _bot, ann, _) = table(&[("TTT_TURN_TIMEOUT", "1s")]).await;
    discord.inject("/channels/1/", 1, Effect::Hang);
    let stuck = ann.show("start").await;
    let free = ann.in_channel(2).show("start").await;
    discord.until_shown(&free, "called off").await;
    assert!(!discord.current(&stuck).unwrap().is_over());
    discord.until_shown(&stuck, "called off").await;
}

#[tokio::test]
async fn a_board_that_cannot_be_an_answer_is_posted_in_the_channel() {
    let (discord, _bot, ann, _) = table(&[]).await;
    discord.inject("/callback", 1, Effect::RateLimit(60.0));
    drop(ann.fire(&ann.command("start")));
    let board = eventually("a board", || discord.state().messages.values().next().cloned()).await;
    assert_eq!(ann.tap(&Message(board), 4).await.public().marks(), 2);
    assert_eq!(discord.calls("/callback"), 2);
}

#[tokio::test]
async fn what_could_not_be_posted_at_all_is_in_nobodys_way() {
    let (discord, bot, ann, _) = table(&[]).await;
    for (tries, command) in (1..).zip(["start", "challenge opponent:2"]) {
        // These are the reply, the apology, and the post in the channel.
        discord.inject("POST", 3, Effect::Refuse(403, 50013));
        drop(ann.fire(&ann.command(command)));
        eventually("both ways fail", || {
            (discord.calls("POST /api/v10/channels") == tries).then_some(())
        })
        .await;
        crate::support::Database::at(&bot.store()).until_none("SELECT COUNT(*) FROM games").await;
        ann.slash("board").await.assert_private("no game");
    }
    ann.show("challenge opponent:2").await;
    assert_eq!(discord.state().pings, [2]);
}

#[tokio::test]
async fn an_expired_interaction_token_is_not_taken_for_a_bad_bot_token() {
    let (discord, bot, ann, _) = table(&[]).await;
    discord.inject("/callback", 1, Effect::Refuse(401, 50027));
    drop(ann.fire(&ann.command("help")));
    bot.logs("code 50027").await;
    ann.show("start").await;
}

#[tokio::test]
async fn an_outage_at_start_is_waited_out() {
    let discord = Discord::start().await;
    discord.inject("/gateway/bot", 9, Effect::Refuse(503, 0));
    discord.inject("/commands", 2, Effect::RateLimit(0.2));
    let bot = Bot::of(&discord).started().await;
    assert!(bot.log().contains("Trying again"));
    discord.person(1).show("start").await;
}

#[tokio::test]
async fn without_a_gateway_address_from_the_proxy_it_connects_nowhere() {
    let discord = Discord::start().await;
    discord.inject("/gateway", usize::MAX, Effect::Refuse(404, 0));
    let run = Bot::of(&discord).run(&["serve"], "").await;
    assert!(!run.ok && run.err.contains("DISCORD_API_URL"), "{}", run.err);
}

#[tokio::test]
async fn an_answer_that_seemed_lost_does_not_roll_the_board_back() {
    let (discord, bot, ann, ben) = table(&[]).await;
    let board = ann.duel(&ben).await;
    discord.inject("/callback", 1, Effect::HangAfter);
    let board = ann.tap(&board, 4).await.public();
    ben.tap(&board, 0).await.public();
    bot.logs("Discord did not take a message").await;
    bot.until_delivered().await;
    assert_eq!(discord.current(&board).unwrap().cells(), "O...X....");
}

#[tokio::test]
async fn a_press_on_a_board_that_is_being_removed_leaves_the_new_one_up_to_date() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let old = ann.duel(&ben).await;
    discord.inject("DELETE", 1, Effect::Delay(Duration::from_secs(1)));
    let new = ben.show("board").await;
    eventually("the removal begins", || (discord.calls("DELETE") > 0).then_some(())).await;
    ann.tap(&old, 4).await.public();
    discord.until_deleted(&old).await;
    assert_eq!(discord.until_shown(&new, "Your move, <@2>").await.cells(), "....X....");
}

#[tokio::test]
async fn it_makes_no_calls_in_a_channel_that_it_cannot_see() {
    let (discord, bot, ann, _) = table(&[]).await;
    discord.state().permissions = 0;
    for command in ["start", "move row:1 col:1", "board"] {
        ann.show(command).await;
    }
    bot.until_delivered().await;
    assert_eq!(discord.calls("/channels/"), 0);
}

#[tokio::test]
async fn it_sends_no_reminder_where_it_may_not_post() {
    let (discord, bot, ann, ben) = table(&[("TTT_TURN_TIMEOUT", "16s")]).await;
    let muted = ann.duel(&ben).await;
    discord.until("the acceptance is told", |state| state.pings == [2, 1]).await;
    // An admin takes the permission away in one channel, and gives it in the other.
    let allowed = std::mem::replace(&mut discord.state().permissions, VIEW_CHANNEL);
    ann.tap(&muted, 4).await.public();
    let open = ann.in_channel(2).duel(&ben.in_channel(2)).await;
    bot.until_delivered().await;
    discord.state().permissions = allowed;
    ann.in_channel(2).tap(&open, 4).await.public();
    for board in [open, muted] {
        discord.until_shown(&board, "called off").await;
    }
    let posts = [1, 2].map(|channel| discord.calls(&format!("POST /api/v10/channels/{channel}/")));
    assert_eq!(posts, [1, 1]);
}

#[tokio::test]
async fn a_refused_or_failing_upload_is_answered_in_text() {
    let (discord, bot, ann, _) = table(&[]).await;
    let board = ann.show("start variant:gomoku level:easy").await;
    assert!(board.picture().is_some());
    for (refusal, command) in
        [((403, 400_001), "move row:7 col:7"), ((403, 400_001), "board"), ((500, 0), "board")]
    {
        discord.state().upload_refusal = Some(refusal);
        let board = ann.show(command).await;
        assert!(board.picture().is_none() && board.text().contains("```"), "{}", board.text());
    }
    bot.logs("code 400001").await;
}

#[tokio::test]
async fn a_reply_that_is_refused_in_every_form_becomes_an_apology() {
    let (discord, bot, ann, _) = table(&[]).await;
    discord.state().banned_word = Some("Take turns");
    ann.slash("help").await.assert_private("Sorry");
    bot.logs("code 200000").await;
}

#[tokio::test]
async fn the_log_names_the_field_that_discord_refused() {
    let (discord, bot, ann, _) = table(&[]).await;
    discord.inject("/callback", 1, Effect::RefuseField("data.components.0.label"));
    ann.slash("help").await.assert_private("Sorry");
    bot.logs(r#"code 50035: "Invalid Form Body", "data.components.0.label BASE_TYPE_BAD_LENGTH""#)
        .await;
}

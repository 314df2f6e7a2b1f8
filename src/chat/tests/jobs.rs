//! What is stored is shown in the end, and a job that cannot succeed stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::chat::testing::*;
use crate::chat::{Chat, Content, Outcome};
use crate::model::game::testing::{NOON, player};
use crate::model::{Action, GameId, MessageId};
use crate::rules::Coordinates;
use crate::service::{Actor, Options};
use crate::store::Location;
use crate::store::delivery::Receipt;
use crate::store::testing::on_both;

on_both!(
    a_move_and_a_result_whose_replies_died_with_the_process_are_shown,
    a_failing_job_backs_off_and_is_given_up,
    what_a_player_does_outside_the_chat_is_shown_in_it,
    a_crowd_of_jobs_in_a_busy_channel_delays_no_other,
    a_slow_older_post_does_not_remove_the_newer_board,
    a_press_that_overtakes_the_receipt_of_its_message_costs_no_edit,
    a_prompt_edit_cancels_the_job_that_stood_by,
    edits_outlast_a_failure_to_store_them,
    recovery_puts_off_no_board_that_is_due,
);

async fn a_move_and_a_result_whose_replies_died_with_the_process_are_shown(location: Location) {
    let bot = Process::start(location, DAY).await;
    for (room, line) in [("moved", "1 1"), ("ended", "resign")] {
        bot.script(room, "ann challenge ben; ben accept").await;
        bot.chat.handle(&request("ann", room, line)).await;
    }
    let bot = bot.crash_for(SECOND).await;
    bot.wait(10 * SECOND).await;
    assert_has(&bot.delivered("moved"), "Your move, ben");
    assert_has(&bot.delivered("ended"), "called off");
    bot.wait(HOUR).await;
    assert_has(&bot.delivered("moved"), "ben, it's your move");
    assert_eq!(bot.front_end.attempts.get(), 3);
}

async fn a_failing_job_backs_off_and_is_given_up(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    for (room, trouble, attempts) in
        [("closed", Trouble::Permanent, 1), ("flaky", Trouble::Transient, 100)]
    {
        bot.front_end.attempts.set(0);
        bot.front_end.troubles.borrow_mut().insert(room, trouble);
        bot.script(room, "ann start; ann 1 1").await;
        bot.wait(2 * MINUTE).await;
        bot.wait(SECOND).await;
        assert_eq!(bot.front_end.attempts.get(), 1);
        while bot.count("SELECT COUNT(*) FROM jobs").await > 0 {
            bot.wait(5 * MINUTE).await;
        }
        assert_eq!(bot.front_end.attempts.get(), attempts);
    }
}

async fn what_a_player_does_outside_the_chat_is_shown_in_it(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0; ben 2 2").await;
    let id = GameId(bot.count("SELECT id FROM games").await);
    let centre = Action::Play(Coordinates { row: 1, col: 1 }.into());
    for (action, shown) in [(centre, "Your move, ben"), (Action::Resign, "ann (X) resigned")] {
        bot.service.act(&Actor::new(player("ann")), id, None, action).await.unwrap();
        bot.run_jobs().await;
        assert_has(&bot.delivered("club"), shown);
    }
    assert_has(&bot.say("ben", "club", "stats").await, "1 won");
}

async fn a_crowd_of_jobs_in_a_busy_channel_delays_no_other(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    bot.front_end.troubles.borrow_mut().insert("jam", Trouble::Busy);
    bot.execute(
        "WITH RECURSIVE crowd (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM crowd WHERE n < 3000) \
         INSERT INTO jobs (kind, subject, queue, platform, shard_key, channel, due_at, attempts) \
         SELECT CASE n % 2 WHEN 0 THEN 'check-clock' ELSE 'show-sign-up' END, CAST(n AS TEXT), \
         CASE n % 2 WHEN 0 THEN 'service' ELSE 'chat' END, 'discord', 0, 'jam', 0, 0 FROM crowd",
    )
    .await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.wait(2 * MINUTE).await;
    assert_has(&bot.delivered("club"), "Nobody moved");
    assert_eq!(bot.count("SELECT COUNT(*) FROM jobs").await, 3000);
}

async fn a_slow_older_post_does_not_remove_the_newer_board(location: Location) {
    let bot = Process::start(location, DAY).await;
    let older = bot.chat.handle(&request("ann", "club", "start")).await;
    let newer = bot.chat.handle(&request("ann", "club", "1 1")).await;
    for (reply, id) in [(newer, "10"), (older, "9")] {
        let Content::Board(board) = reply.content else { panic!("{reply:?}") };
        let receipt = Receipt { message: Some(MessageId(id.into())), thread: None };
        bot.chat.record(&board, Outcome::Shown(receipt)).await;
    }
    assert_eq!(bot.count("SELECT CAST(message AS BIGINT) FROM deliveries").await, 10);
    let removed = "SELECT COUNT(*) FROM jobs WHERE kind = 'remove-message' AND subject = '\"9\"'";
    assert_eq!(bot.count(removed).await, 1);
}

async fn a_press_that_overtakes_the_receipt_of_its_message_costs_no_edit(location: Location) {
    let bot = Process::start(location, DAY).await;
    for (room, order) in [("one", [0, 1]), ("two", [1, 0])] {
        let posted = bot.chat.handle(&request("ann", room, "start")).await;
        let pressed = bot.chat.handle(&request("ann", room, "1 1")).await;
        let replies = [posted, pressed];
        for index in order {
            let Content::Board(board) = &replies[index].content else { panic!("{replies:?}") };
            let receipt = Receipt { message: Some(MessageId("9".into())), thread: None };
            bot.chat.record(board, Outcome::Shown(receipt)).await;
            bot.run_jobs().await;
        }
    }
    bot.wait(MINUTE).await;
    assert_eq!(bot.front_end.attempts.get(), 0);
    assert_eq!(bot.count("SELECT MIN(shown_revision) FROM deliveries").await, 2);
}

async fn a_prompt_edit_cancels_the_job_that_stood_by(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.say("ann", "club", "start").await;
    let reply = bot.chat.handle(&request("ann", "club", "resign")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    assert_eq!(bot.count("SELECT COUNT(*) FROM jobs").await, 1);
    bot.chat.record(&board, Outcome::Edited).await;
    bot.run_jobs().await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM jobs").await, 0);
    assert_eq!(bot.count("SELECT shown_revision FROM deliveries").await, 1);
}

async fn edits_outlast_a_failure_to_store_them(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.say("ann", "club", "start").await;
    let reply = bot.chat.handle(&request("ann", "club", "1 1")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    bot.chat.record(&board, Outcome::Edited).await;
    bot.execute("ALTER TABLE deliveries RENAME TO away").await;
    assert!(bot.service.flush_edits().await.is_err());
    bot.execute("ALTER TABLE away RENAME TO deliveries").await;
    bot.run_jobs().await;
    assert_eq!(bot.count("SELECT shown_revision FROM deliveries").await, 2);
}

async fn recovery_puts_off_no_board_that_is_due(location: Location) {
    let bot = Process::start(location, DAY).await;
    let offer = bot.say("ann", "here", "challenge anywhere").await;
    bot.say("ben", "there", &format!("join {}", code_in(&offer))).await;
    let bot = bot.crash_for(SECOND).await;
    assert_has(&bot.delivered("here"), "Your move, ann");
}

#[tokio::test]
async fn a_panic_in_a_transaction_gives_an_apology_and_leaves_the_game_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::Folder(folder.path().into());
    let bot = Process::start(location, DAY).await;
    bot.script("club", "ann start; ann 1 1").await;

    // The time is asked once for the request, and next after `forget` has deleted the game.
    let was_asked = AtomicBool::new(false);
    let time = move || {
        assert!(!was_asked.swap(true, Ordering::Relaxed), "the clock is broken");
        NOON
    };
    let options = Options { time: Arc::new(time), ..options() };
    let broken = Chat::new(Arc::clone(&bot.service.store), options, Default::default());
    let reply = broken.handle(&request("ann", "club", "forget confirm")).await;
    assert!(matches!(reply.content, Content::Apology));
    assert!(broken.service.is_store_writable().await);
    assert_has(&bot.say("ann", "club", "board").await, "The bot played");
}

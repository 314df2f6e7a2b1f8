//! What is stored is shown in the end, and a job that cannot succeed stops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::chat::testing::*;
use crate::model::delivery::testing::{board, stored};
use crate::model::game::testing::{NOON, duel, person};
use crate::model::game::{Action, Game};
use crate::model::place::MessageId;
use crate::rules::Coordinates;
use crate::service::cause::Cause;
use crate::service::lifecycle;
use crate::service::{Content, Options, Receipt, Service};
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_move_and_a_result_whose_replies_died_with_the_process_are_shown,
    a_failing_job_backs_off_and_is_given_up,
    the_system_can_start_move_and_end_a_game,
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
        bot.service.handle(&request("ann", room, line)).await;
    }
    let bot = bot.crash_for(SECOND).await;
    bot.wait(10 * SECOND).await;
    assert_has(&bot.delivered("moved"), "Your move, ben");
    assert_has(&bot.delivered("ended"), "called off");
    bot.wait(HOUR).await;
    assert_has(&bot.delivered("moved"), "ben, it's your move");
    assert_eq!(bot.chat.attempts.get(), 3);
}

async fn a_failing_job_backs_off_and_is_given_up(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    for (room, trouble, attempts) in
        [("closed", Trouble::Permanent, 1), ("flaky", Trouble::Transient, 100)]
    {
        bot.chat.attempts.set(0);
        bot.chat.troubles.borrow_mut().insert(room, trouble);
        bot.script(room, "ann start; ann 1 1").await;
        bot.wait(2 * MINUTE).await;
        bot.wait(SECOND).await;
        assert_eq!(bot.chat.attempts.get(), 1);
        while bot.count("SELECT COUNT(*) FROM jobs").await > 0 {
            bot.wait(5 * MINUTE).await;
        }
        assert_eq!(bot.chat.attempts.get(), attempts);
    }
}

async fn the_system_can_start_move_and_end_a_game(location: Location) {
    let bot = Process::start(location, DAY).await;
    let cx = &bot.service.context;
    let new = stored(duel("00 22"));
    let create = cx.store.transaction(lifecycle::locks(&new), async |tx| {
        lifecycle::create(cx, tx, new.clone(), Cause::System).await
    });
    let mut stored = create.await.unwrap();
    bot.run_jobs().await;
    assert_has(&bot.delivered(&board("lobby").place.channel), "Your move, ann");

    let centre = Action::Play(Coordinates { row: 1, col: 1 });
    for (action, shown) in [(centre, "Your move, ben"), (Action::Resign, "ann (X) resigned")] {
        let game: Game = stored.game.apply(&person("ann"), action, cx.now()).unwrap();
        stored = lifecycle::save(cx, &stored, stored.with_game(game), Cause::System).await.unwrap();
        bot.run_jobs().await;
        assert_has(&bot.delivered("lobby"), shown);
    }
    assert_has(&bot.say("ben", "lobby", "stats").await, "1 won");
}

async fn a_slow_older_post_does_not_remove_the_newer_board(location: Location) {
    let bot = Process::start(location, DAY).await;
    let older = bot.service.handle(&request("ann", "club", "start")).await;
    let newer = bot.service.handle(&request("ann", "club", "1 1")).await;
    for (reply, id) in [(newer, "10"), (older, "9")] {
        let Content::Board(board) = reply.content else { panic!("{reply:?}") };
        let receipt = Receipt { message: Some(MessageId(id.into())), thread: None };
        bot.service.boards().shown(&board, receipt).await.unwrap();
    }
    assert_eq!(bot.count("SELECT CAST(message AS BIGINT) FROM boards").await, 10);
    let removed = "SELECT CAST(subject AS BIGINT) FROM jobs WHERE kind = 'remove-message'";
    assert_eq!(bot.count(removed).await, 9);
}

async fn a_press_that_overtakes_the_receipt_of_its_message_costs_no_edit(location: Location) {
    let bot = Process::start(location, DAY).await;
    for (room, order) in [("one", [0, 1]), ("two", [1, 0])] {
        let posted = bot.service.handle(&request("ann", room, "start")).await;
        let pressed = bot.service.handle(&request("ann", room, "1 1")).await;
        let replies = [posted, pressed];
        for index in order {
            let Content::Board(board) = &replies[index].content else { panic!("{replies:?}") };
            let receipt = Receipt { message: Some(MessageId("9".into())), thread: None };
            bot.service.boards().shown(board, receipt).await.unwrap();
            bot.run_jobs().await;
        }
    }
    bot.wait(MINUTE).await;
    assert_eq!(bot.chat.attempts.get(), 0);
    assert_eq!(bot.count("SELECT MIN(shown_revision) FROM boards").await, 2);
}

async fn a_prompt_edit_cancels_the_job_that_stood_by(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.say("ann", "club", "start").await;
    let reply = bot.service.handle(&request("ann", "club", "resign")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    assert_eq!(bot.count("SELECT COUNT(*) FROM jobs").await, 1);
    bot.service.boards().edited(&board);
    bot.run_jobs().await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM jobs").await, 0);
    assert_eq!(bot.count("SELECT shown_revision FROM boards").await, 1);
}

async fn edits_outlast_a_failure_to_store_them(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.say("ann", "club", "start").await;
    let reply = bot.service.handle(&request("ann", "club", "1 1")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    bot.service.boards().edited(&board);
    bot.execute("ALTER TABLE boards RENAME TO away").await;
    assert!(bot.service.boards().flush().await.is_err());
    bot.execute("ALTER TABLE away RENAME TO boards").await;
    bot.run_jobs().await;
    assert_eq!(bot.count("SELECT shown_revision FROM boards").await, 2);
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
    let broken = Service::new(Arc::clone(&bot.service.context.store), options);
    let reply = broken.handle(&request("ann", "club", "forget confirm")).await;
    assert!(matches!(reply.content, Content::Apology));
    assert!(broken.is_store_writable().await);
    assert_has(&bot.say("ann", "club", "board").await, "The bot played");
}

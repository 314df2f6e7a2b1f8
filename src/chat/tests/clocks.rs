//! Clocks of days, across outages and boards that cannot be shown.

use crate::chat::testing::*;
use crate::chat::{Content, Outcome, Request};
use crate::model::delivery::LONGEST_CLOCK_HOLD;
use crate::model::game::testing::player;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_turn_of_two_days_has_a_reminder_a_warning_and_an_end,
    a_bank_is_charged_gains_its_increment_and_runs_out,
    a_challenge_names_its_clock_exactly,
    a_takeback_takes_its_increments_back,
    a_quick_move_is_charged_before_its_boards_edit_is_stored,
    a_database_that_takes_no_writes_stops_the_clock,
    a_countdown_is_corrected_after_an_outage,
    a_move_that_waited_out_an_outage_is_not_charged_for_it,
    a_move_after_the_deadline_loses_even_before_the_check,
    a_move_that_was_queued_in_time_is_played,
    a_move_that_comes_with_a_reconnection_is_played,
    restarts_give_back_only_the_time_that_they_took,
    an_outage_just_before_the_deadline_leaves_a_minute,
    a_connection_that_died_unnoticed_forfeits_nobody,
    a_clock_waits_for_its_board_and_no_other_clock_does,
    a_board_that_can_never_be_shown_holds_its_clock_for_an_hour,
    a_refused_board_that_holds_a_clock_is_tried_again,
    a_move_that_came_in_time_is_waited_for_and_a_late_one_is_not,
    showing_a_board_again_buys_no_time,
    a_turn_whose_board_is_shown_does_not_stay_held,
    a_challenge_lapses_and_is_then_deleted,
    a_challenge_to_the_bot_keeps_its_clock,
    an_idle_game_against_the_bot_has_no_result_unless_it_is_lost,
);

async fn a_turn_of_two_days_has_a_reminder_a_warning_and_an_end(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben 2d; ben accept").await;
    bot.run_jobs().await;
    assert_has(&bot.delivered("club"), "ann, ben has accepted your challenge");
    bot.script("club", "ann 1 1; ben 0 0; ann 2 2; ann admin timeout 1s").await;
    bot.wait(MINUTE - SECOND).await;
    assert_eq!((bot.delivered("club").as_str(), bot.front_end.removed.take().len()), ("", 1));
    bot.wait(SECOND).await;
    assert_has(&bot.delivered("club"), "ben, it's your move in tic-tac-toe, and you have 47 hours");

    bot.wait(DAY).await;
    let bot = bot.crash_for(HOUR).await;
    assert_eq!(bot.delivered("club"), "");
    bot.wait(15 * HOUR).await;
    assert_has(&bot.delivered("club"), "ben, your time is nearly up");
    bot.wait(9 * HOUR - MINUTE - SECOND).await;
    let corrected = bot.delivered("club");
    assert!(corrected.ends_with("Time runs out 2027-01-17T13:00:00Z."), "{corrected}");
    bot.wait(2 * SECOND).await;
    assert_has(&bot.delivered("club"), "ben, you ran out of time");
    assert_has(&bot.say("ann", "club", "stats").await, "1 won");
    assert_eq!(bot.count("SELECT (SELECT COUNT(*) FROM notices) + COUNT(*) FROM jobs").await, 0);
}

async fn a_bank_is_charged_gains_its_increment_and_runs_out(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann notify off; ben notify dm; ann challenge ben 2+10; ben accept").await;
    bot.wait(50 * SECOND).await;
    assert_has(&bot.say("ann", "club", "1 1").await, "X 1:20  ·  O 2:00");
    bot.wait(65 * SECOND).await;
    let bot = bot.crash_for(HOUR).await;
    // The outage has left Ben a minute, where he had 55 seconds.
    assert_has(&bot.delivered("club"), "X 1:20  ·  O 1:00");
    assert_has(&bot.say("ben", "club", "0 0").await, "X 1:20  ·  O 1:10");
    bot.wait(79 * SECOND).await;
    assert_eq!(bot.front_end.removed.take(), ["inbox of ben"]);
    assert_eq!((bot.delivered("club").as_str(), bot.live_games().await), ("", 1));
    bot.wait(2 * SECOND).await;
    assert_has(&bot.delivered("club"), "ann (X) ran out of time");
}

async fn a_challenge_names_its_clock_exactly(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for (clock, shown) in [("2h30", "150 minutes"), ("150s", "150 seconds"), ("48h", "2 days")] {
        assert_has(&bot.say("ann", clock, &format!("challenge clock:{clock}")).await, shown);
    }
}

async fn a_takeback_takes_its_increments_back(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben 1+30; ben accept; ann 1 1; ben 0 0").await;
    for _ in 0..3 {
        bot.script("club", "ann 2 2; ben 0 1; ann undo").await;
        assert_has(&bot.say("ben", "club", "accept").await, "X 1:30  ·  O 1:30");
    }
}

async fn a_quick_move_is_charged_before_its_boards_edit_is_stored(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben 1+0; ben accept").await;
    let reply = bot.chat.handle(&request("ann", "club", "1 1")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    bot.chat.record(&board, Outcome::Edited).await;
    bot.front_end.advance(3 * SECOND);
    assert_has(&bot.say("ben", "club", "0 0").await, "O 0:57");
}

async fn a_countdown_is_corrected_after_an_outage(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann notify off; ann challenge ben 10m; ben accept").await;
    bot.wait(2 * MINUTE).await;
    let bot = bot.crash_for(HOUR).await;
    bot.wait(SECOND).await;
    assert_has(&bot.delivered("club"), "Your move, ann");
    let reply = bot.chat.handle(&request("ann", "club", "board")).await;
    let Content::Board(board) = reply.content else { panic!("{reply:?}") };
    let game = &board.stored.game;
    let shown = game.updated_at + game.clock.left_for(game.to_move());
    assert_eq!(shown.since(bot.service.now()), 8 * MINUTE - SECOND);
}

async fn a_database_that_takes_no_writes_stops_the_clock(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.execute("ALTER TABLE uptime RENAME TO away").await;
    bot.wait(10 * SECOND).await;
    bot.wait(10 * MINUTE).await;
    bot.execute("ALTER TABLE away RENAME TO uptime").await;
    bot.wait(SECOND).await;
    assert_eq!(bot.live_games().await, 1);
}

async fn a_move_that_waited_out_an_outage_is_not_charged_for_it(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben 5+0; ben accept").await;
    bot.wait(MINUTE).await;
    // The scheduler has yet to record that the bot is back.
    bot.front_end.advance(HOUR);
    assert_has(&bot.say("ann", "club", "1 1").await, "X 4:00");
}

/// Begins a game on `clock`, and lets Ann's minute run out without a check of it.
async fn just_out_of_time(bot: &Process, room: &str, clock: &str) {
    bot.script(room, &format!("ann challenge ben {clock}; ben accept; ann 1 1; ben 0 0")).await;
    bot.wait(MINUTE - SECOND).await;
    bot.front_end.advance(SECOND + SECOND / 10);
}

async fn a_move_after_the_deadline_loses_even_before_the_check(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for clock in ["1+0", "1m"] {
        just_out_of_time(&bot, clock, clock).await;
        let board = bot.say("ann", clock, "2 2").await;
        assert_has(&board, "ann (X) ran out of time");
        assert_has(&board, "2 |     |     |     |");
    }
    assert_has(&bot.say("ben", "club", "stats").await, "2 won");
}

async fn a_move_that_was_queued_in_time_is_played(location: Location) {
    let bot = Process::start(location, HOUR).await;
    just_out_of_time(&bot, "club", "1+0").await;
    let received_at = Some(bot.service.now() - SECOND);
    let queued = Request { received_at, ..request("ann", "club", "2 2") };
    assert_has(&bot.send(&queued).await, "Your move, ben");
}

async fn a_move_that_comes_with_a_reconnection_is_played(location: Location) {
    let bot = Process::start(location, HOUR).await;
    just_out_of_time(&bot, "club", "1+0").await;
    bot.front_end.is_connected.set(false);
    bot.run_jobs().await;
    assert_has(&bot.say("ann", "club", "2 2").await, "Your move, ben");
}

async fn restarts_give_back_only_the_time_that_they_took(location: Location) {
    let mut bot = Process::start(location, DAY).await;
    bot.script("club", "ann start; ann 1 1").await;
    for _ in 0..5 {
        bot.wait(4 * HOUR).await;
        bot = bot.crash_for(3 * HOUR).await;
    }
    bot.wait(4 * HOUR - SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    bot.wait(2 * SECOND).await;
    assert_has(&bot.delivered("club"), "Nobody moved");
}

async fn an_outage_just_before_the_deadline_leaves_a_minute(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.wait(DAY - SECOND).await;
    let bot = bot.crash_for(HOUR).await;
    bot.wait(MINUTE - SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    bot.wait(2 * SECOND).await;
    assert_eq!(bot.live_games().await, 0);
}

async fn a_connection_that_died_unnoticed_forfeits_nobody(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.front_end.died_at.set(Some(bot.service.now()));
    bot.wait(2 * HOUR).await;
    assert_eq!(bot.live_games().await, 1);
}

/// Begins a game in which Ben, in `there`, is to move but has not been shown Ann's move.
async fn unshown_move(bot: &Process, trouble: Trouble) {
    let offer = bot.say("ann", "here", "challenge anywhere").await;
    bot.say("ben", "there", &format!("join {}", code_in(&offer))).await;
    bot.run_jobs().await;
    bot.front_end.troubles.borrow_mut().insert("there", trouble);
    bot.say("ann", "here", "1 1").await;
    bot.run_jobs().await;
}

async fn a_clock_waits_for_its_board_and_no_other_clock_does(location: Location) {
    let bot = Process::start(location, 10 * MINUTE).await;
    unshown_move(&bot, Trouble::Transient).await;
    bot.script("elsewhere", "cy start; cy 1 1").await;
    for _ in 0..3 {
        bot.wait(4 * MINUTE).await;
    }
    assert_has(&bot.delivered("elsewhere"), "Nobody moved");

    bot.front_end.troubles.borrow_mut().clear();
    bot.wait(5 * MINUTE).await;
    assert_has(&bot.delivered("there"), "Your move, ben");
    bot.wait(10 * MINUTE - 2 * SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    bot.wait(3 * SECOND).await;
    assert_eq!(bot.live_games().await, 0);
}

async fn a_board_that_can_never_be_shown_holds_its_clock_for_an_hour(location: Location) {
    let bot = Process::start(location, 10 * MINUTE).await;
    unshown_move(&bot, Trouble::Permanent).await;
    bot.wait(LONGEST_CLOCK_HOLD + 9 * MINUTE).await;
    assert_eq!(bot.live_games().await, 1);
    bot.wait(MINUTE + SECOND).await;
    assert_has(&bot.delivered("here"), "counts for nobody");
}

async fn a_refused_board_that_holds_a_clock_is_tried_again(location: Location) {
    let bot = Process::start(location, 10 * MINUTE).await;
    unshown_move(&bot, Trouble::Permanent).await;
    bot.front_end.troubles.borrow_mut().clear();
    bot.wait(5 * MINUTE).await;
    bot.wait(MINUTE).await;
    assert_has(&bot.delivered("there"), "Your move, ben");
}

async fn a_move_that_came_in_time_is_waited_for_and_a_late_one_is_not(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    let arrive = || bot.service.admission.enter(&player("ann"), bot.service.now());
    bot.script("club", "ann start; ann 1 1").await;
    bot.wait(MINUTE - SECOND).await;
    let in_time = arrive().unwrap();
    bot.wait(8 * SECOND).await;
    assert_eq!(bot.live_games().await, 1);

    let _late = arrive().unwrap();
    drop(in_time);
    bot.wait(SECOND).await;
    assert_eq!(bot.live_games().await, 0);
}

async fn showing_a_board_again_buys_no_time(location: Location) {
    let bot = Process::start(location, 10 * MINUTE).await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.wait(9 * MINUTE).await;
    bot.say("ann", "club", "board").await;
    bot.wait(MINUTE + SECOND).await;
    assert_eq!(bot.live_games().await, 0);
}

async fn a_challenge_lapses_and_is_then_deleted(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "challenge").await;
    bot.wait(HOUR + SECOND).await;
    assert_has(&bot.delivered("club"), "lapsed");
    bot.wait(HOUR + SECOND).await;
    assert_eq!(bot.count("SELECT (SELECT COUNT(*) FROM games) + COUNT(*) FROM jobs").await, 0);
}

async fn a_challenge_to_the_bot_keeps_its_clock(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let mut challenge = request("ann", "club", "challenge ben 1+0");
    *challenge.command.person_mut().unwrap() = crate::chat::command::Mention::ThisBot;
    bot.send(&challenge).await;
    bot.wait(40 * SECOND).await;
    bot.say("ann", "club", "1 1").await;
    bot.wait(19 * SECOND).await;
    assert_eq!(bot.delivered("club"), "");
    bot.wait(3 * SECOND).await;
    assert_has(&bot.delivered("club"), "ran out of time");
}

async fn an_idle_game_against_the_bot_has_no_result_unless_it_is_lost(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann start; ann 1 1").await;
    // Two opposite edges lose by force.
    bot.script("club", "ben start; ben 0 1; ben 2 1").await;
    bot.execute("INSERT INTO tallies (platform, person, variant, level, wins, draws, losses, streak, best_streak) \
                 VALUES ('discord', 'ann', 'classic', 'expert', 3, 0, 0, 3, 3)").await;
    bot.wait(HOUR + MINUTE).await;
    assert_eq!(bot.live_games().await, 0);
    assert_has(&bot.say("ann", "club", "board").await, "Nobody moved for a while");
    assert_has(&bot.say("ann", "club", "stats").await, "3 won, 0 drawn, 0 lost");
    assert_eq!(bot.count("SELECT streak FROM tallies WHERE person = 'ann'").await, 0);
    assert_has(&bot.say("ben", "club", "stats").await, "0 won, 0 drawn, 1 lost");
}

async fn a_turn_whose_board_is_shown_does_not_stay_held(location: Location) {
    let bot = Process::start(location, MINUTE).await;
    bot.script("club", "ann start; ann 1 1").await;
    bot.execute("UPDATE games SET turn_started_at = NULL").await;
    for _ in 0..3 {
        bot.wait(MINUTE + SECOND).await;
    }
    assert_eq!(bot.live_games().await, 0);
}

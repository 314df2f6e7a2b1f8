//! Takebacks, draws, aborts and rematches.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_takeback_needs_consent_and_returns_to_the_askers_move,
    a_win_with_a_takeback_adds_to_no_streak,
    offers_that_cross_are_a_draw_and_a_move_ends_an_offer,
    offers_cannot_nag_and_buy_no_time,
    a_game_that_both_have_not_moved_in_counts_for_nobody,
    a_rematch_keeps_the_terms_and_shows_the_series,
    other_options_offer_a_switch,
);

const DUEL: &str = "ann challenge ben; ben accept";

async fn a_takeback_needs_consent_and_returns_to_the_askers_move(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", &format!("{DUEL}; ann 0 0")).await;
    assert_has(&bot.say("ben", "club", "undo").await, "no move to take back");
    bot.say("ben", "club", "1 1").await;
    assert_has(&bot.say("ann", "club", "undo").await, "ann asks to take back a move");
    assert_has(&bot.say("ann", "club", "draw").await, "asked already");
    assert_has(&bot.say("ann", "club", "accept").await, "asked already");
    let board = bot.say("ben", "club", "undo").await;
    assert!(board.contains("Your move, ann") && !board.contains("[O]") && !board.contains("[X]"));

    bot.script("club", "ann 2 2; ann undo").await;
    assert_has(&bot.say("ben", "club", "decline").await, "[X]");
    bot.say("ann", "club", "undo").await;
    assert!(!bot.say("ben", "club", "accept").await.contains("[X]"));
}

async fn a_win_with_a_takeback_adds_to_no_streak(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for undoes in [false, true] {
        bot.script("club", "ann start; ann 1 1").await;
        assert_has(&bot.say("ann", "club", "draw").await, "I don't take draws");
        if undoes {
            assert!(!bot.say("ann", "club", "undo").await.contains("[O]"));
        }
        bot.execute("UPDATE games SET moves = '0,0 1,0 0,1 1,1' WHERE state = 'playing'").await;
        assert_has(&bot.say("ann", "club", "0 2").await, "ann (X) wins");
    }
    assert_has(
        &bot.say("ann", "club", "stats").await,
        "2 won, 0 drawn, 0 lost · win streak 1, best 1",
    );
}

async fn offers_that_cross_are_a_draw_and_a_move_ends_an_offer(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", &format!("{DUEL}; ann 0 0; ben 1 1; ben draw")).await;
    assert!(!bot.say("ann", "club", "2 2").await.contains("offers a draw"));
    assert_has(&bot.say("ann", "club", "draw").await, "ann offers a draw");
    assert_has(&bot.say("ben", "club", "draw").await, "draw by agreement");
    assert_has(&bot.say("ben", "club", "stats").await, "0 won, 1 drawn");
    assert_has(&bot.say("ben", "club", "0 1").await, "Your game here is over. It's a draw by");
}

async fn offers_cannot_nag_and_buy_no_time(location: Location) {
    let bot = Process::start(location, 10 * MINUTE).await;
    bot.script("club", &format!("{DUEL}; ann 0 0; ben 1 1")).await;
    for _ in 0..3 {
        bot.wait(3 * MINUTE).await;
        bot.script("club", "ann draw; ben decline").await;
    }
    assert_has(&bot.say("ann", "club", "undo").await, "3 offers");
    bot.wait(MINUTE - SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    bot.wait(3 * SECOND).await;
    assert_eq!(bot.live_games().await, 0);
    assert_eq!(bot.delivered("club").matches("it's your move").count(), 1);
}

async fn a_game_that_both_have_not_moved_in_counts_for_nobody(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", &format!("{DUEL}; ann 1 1; ann undo; ben undo; ann 0 0")).await;
    assert_has(&bot.say("ben", "club", "resign").await, "counts for nobody");
    bot.script("club", DUEL).await;
    bot.wait(2 * HOUR).await;
    bot.wait(2 * SECOND).await;
    let told = bot.delivered("club");
    assert!(told.contains("counts for nobody") && !told.contains("ran out of time"), "{told}");
    assert_has(&bot.say("ann", "club", "stats").await, "finished no game");
    assert_has(&bot.say("ann", "club", "leaderboard").await, "Nobody here");
}

async fn a_rematch_keeps_the_terms_and_shows_the_series(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let offer = bot.say("ann", "club", "challenge ben 5+3 them rated:off").await;
    assert_has(&offer, "5 min each, plus 3 s for each move  ·  ben moves first  ·  unrated");
    assert_has(&bot.say("ben", "club", "accept").await, "X: ben  ·  O: ann");
    bot.script("club", "ben 0 0; ann 1 1; ann resign; ann rematch").await;
    let board = bot.say("ben", "club", "rematch").await;
    for part in ["Series: ann 0 – 1 ben", "X 5:00  ·  O 5:00", "Unrated, as the challenge said"]
    {
        assert_has(&board, part);
    }
    bot.script("club", "ann 0 0; ben 1 1").await;
    assert_has(&bot.say("ann", "club", "resign").await, "Series: ann 0 – 2 ben");
    assert_has(&bot.say("ann", "club", "leaderboard").await, "Nobody here");
}

async fn other_options_offer_a_switch(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann start; ann 1 1").await;
    assert_has(&bot.say("ann", "club", "start").await, "Finish it");
    assert_has(&bot.say("ann", "club", "start 4x4 easy").await, "`start 4x4:4 easy me confirm`");
    let board = bot.say("ann", "club", "start 4x4:4 easy me confirm").await;
    assert_has(&board, "4x4:4  ·  X: ann  ·  O: the bot (easy)");
    assert_has(&bot.say("ann", "club", "stats").await, "1 lost");
    assert_eq!(bot.live_games().await, 1);
}

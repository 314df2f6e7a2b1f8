//! The Swap2 opening, between people and against the bot.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_swap_takes_clock_hint_and_result_along,
    two_more_stones_give_the_opener_the_choice,
    boards_in_two_rooms_follow_their_players,
    whoever_must_act_in_the_opening_runs_out_of_time,
    the_bot_opens_and_chooses_at_every_level,
);

const THREE_STONES: &str = "ann challenge ben swap2 5+0; ben accept; ann h8; ann a1; ann i8";

async fn a_swap_takes_clock_hint_and_result_along(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben swap2 5+0; ben accept; ann h8").await;
    assert_has(&bot.say("ben", "club", "a1").await, "not your turn");
    assert_has(&bot.say("ann", "club", "choose x").await, "no side to choose");
    assert_has(&bot.say("ann", "club", "a1").await, "The next stone is X. Stones left to place: 1");
    bot.wait(MINUTE).await;
    let choice = bot.say("ann", "club", "i8").await;
    assert_has(&choice, "ann opens against ben");
    assert_has(&choice, "choose x");
    assert_has(&bot.say("ben", "club", "h9").await, "First make one of the choices");
    assert_has(&bot.say("ben", "club", "hint confirm").await, "X looks like the better side");

    assert_has(&bot.say("ben", "club", "Choose X").await, "ben chose X");
    let bot = bot.crash_for(SECOND).await;
    let board = bot.say("ann", "club", "board").await;
    for line in
        ["X: ben  ·  O: ann", "Your move, ann (O)", "X 5:00  ·  O 4:00", "ben (X) used a hint"]
    {
        assert_has(&board, line);
    }
    assert_has(&bot.say("ann", "club", "undo").await, "no move to take back");
    assert_has(&bot.say("ben", "club", "resign").await, "ben 1338 (-162)  ·  ann 1662 (+162)");
    assert_has(&bot.say("ann", "club", "leaderboard swap2").await, "#1 ann");
    assert_has(&bot.say("ann", "club", "review 2").await, "only set the game up");

    bot.say("ann", "club", "rematch").await;
    let rematch = bot.say("ben", "club", "rematch").await;
    assert_has(&rematch, "ben opens against ann");
    assert_has(&rematch, "ben 0 – 1 ann");
}

async fn two_more_stones_give_the_opener_the_choice(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", THREE_STONES).await;
    assert_has(&bot.say("ben", "club", "choose more").await, "The next stone is O");
    bot.script("club", "ben h9; ben undo").await;
    assert_has(&bot.say("ann", "club", "accept").await, "Stones left to place: 2");
    bot.script("club", "ben h7; ben o15").await;
    assert_has(&bot.say("ann", "club", "choose more").await, "First make one of the choices");
    assert_has(&bot.say("ann", "club", "choose x").await, "Your move, ben (O)");

    // X makes six in row 8, and then five in column j.
    bot.script("club", "ben a3; ann j8; ben a5; ann l8; ben a7; ann m8; ben a9").await;
    assert_has(&bot.say("ann", "club", "k8").await, "Your move, ben");
    bot.script("club", "ben c1; ann j9; ben c3; ann j10; ben c5; ann j11; ben c7").await;
    assert_has(&bot.say("ann", "club", "j12").await, "ann (X) wins!");
    let export = bot.say("ben", "club", "export").await;
    assert_has(&export, "Moves: h8a1i8h7o15a3j8");
    assert_has(&export, "RU[swap2]");
    assert_has(&export, "RE[B+];B[hh];W[ao];B[ih];");
}

async fn boards_in_two_rooms_follow_their_players(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let offer = bot.say("ann", "club", "challenge swap2 anywhere").await;
    let code = offer.split_once("join ").unwrap().1.split_whitespace().next().unwrap();
    bot.say("ben", "pub", &format!("join {}", code.trim_matches(|c: char| !c.is_alphanumeric())))
        .await;
    bot.script("club", "ann h8; ann a1; ann i8").await;
    bot.wait(SECOND).await;
    bot.wait(2 * MINUTE).await;
    assert_has(&bot.delivered("pub"), "ben, it's your move");
    bot.front_end.removed.take();

    assert_has(&bot.say("ben", "pub", "choose x").await, "Waiting for");
    bot.wait(SECOND).await;
    assert_eq!(bot.front_end.removed.take(), ["pub"]);
    assert_has(&bot.delivered("club"), "Your move, ann (O)");
    bot.script("club", "ann h9; ann resign; ann rematch").await;
    assert_has(&bot.say("ben", "pub", "rematch").await, "ben is setting up the opening");
    assert_has(&bot.say("ben", "pub", "h8").await, "Stones left to place: 2");
}

async fn whoever_must_act_in_the_opening_runs_out_of_time(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", THREE_STONES).await;
    bot.wait(2 * MINUTE).await;
    bot.wait(4 * MINUTE).await;
    assert_has(&bot.delivered("club"), "counts for nobody");
    bot.script("club", &format!("{THREE_STONES}; ben choose more; ben h9")).await;
    bot.wait(2 * MINUTE).await;
    bot.wait(4 * MINUTE).await;
    assert_has(&bot.delivered("club"), "ben (O) ran out of time");
}

async fn the_bot_opens_and_chooses_at_every_level(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for level in ["easy", "medium", "hard", "expert"] {
        assert_has(
            &bot.say("ann", level, &format!("start swap2 {level} bot")).await,
            "ann now chooses",
        );
        assert_has(&bot.say("ann", level, "explain").await, "only set the game up");
        let board = bot.say("ann", level, "choose x").await;
        assert_has(&board, "The bot played");
        assert_has(&board, "Your move, ann (X)");

        bot.script(level, &format!("ben start swap2 {level}; ben h8; ben a1")).await;
        let board = bot.say("ben", level, "i8").await;
        assert_has(&board, "chose X");
        assert_has(&board, "Your move, ben (O)");
    }
}

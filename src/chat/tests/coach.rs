//! Analysing a position, trying a move again, and the help that a rated game gets none of.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_rated_game_gets_no_move_hint_or_analysis,
    analysing_ones_own_game_is_a_hint,
    trying_again_is_practice_from_just_before_the_move,
    a_list_of_moves_is_checked,
);

const OPENING: [&str; 8] = ["7 7", "8 6", "8 8", "6 6", "7 6", "7 5", "8 7", "9 7"];
const REFUSED: &str = "rated game that you are playing";

async fn duel(bot: &Process, room: &str, [x, o]: [&str; 2], terms: &str) {
    bot.script(room, &format!("{x} challenge {o} gomoku {terms}; {o} accept")).await;
    for (who, cell) in [x, o].into_iter().cycle().zip(OPENING) {
        bot.say(who, room, cell).await;
    }
}

async fn a_rated_game_gets_no_move_hint_or_analysis(location: Location) {
    let bot = Process::start(location, HOUR).await;
    // The game against the bot is the rated one, reflected, and one move behind it.
    bot.say("ben", "next", "start gomoku easy").await;
    bot.execute("UPDATE games SET moves = '7,7 6,8 8,8 6,6 6,7 5,7'").await;
    duel(&bot, "club", ["ann", "ben"], "").await;
    assert_has(&bot.say("ben", "next", "7 8").await, REFUSED);
    assert_has(&bot.say("ben", "next", "0 0").await, "The bot played");

    let analyze = format!("analyze gomoku {}", OPENING.join(" "));
    assert_has(&bot.say("ann", "elsewhere", &analyze).await, REFUSED);
    assert_has(&bot.say("ann", "elsewhere", "analyze gomoku 7,7 8,6").await, "Winning chances");
    assert_has(&bot.say("cy", "club", &analyze).await, "Best move");

    duel(&bot, "casual", ["ann", "cy"], "rated off").await;
    assert_has(&bot.say("ann", "casual", "hint").await, REFUSED);
    assert_has(&bot.say("cy", "casual", &analyze).await, "Best move");
    bot.say("cy", "casual", "resign").await;
    assert_has(&bot.say("ann", "casual", "review").await, REFUSED);

    // A hint in the game itself is no cheat, since the opponent is told and it costs the points.
    assert_has(&bot.say("ann", "club", "hint confirm").await, "Hint for X");
    bot.say("ann", "club", "resign").await;
    assert_has(&bot.say("ann", "elsewhere", &analyze).await, "Best move");
}

async fn analysing_ones_own_game_is_a_hint(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann admin hints off; ann start; ann 1 1").await;
    assert_has(&bot.say("ann", "elsewhere", "analyze b2 a3").await, "Hints are turned off");
    bot.script("club", "ann admin hints on; ann analyze b2 a1 c3").await;
    assert!(!bot.say("ann", "club", "explain details").await.contains("Expected line"));
    assert!(!bot.say("ann", "club", "board").await.contains("used a hint"));
    assert_has(&bot.say("ann", "club", "analyze b2 a3").await, "it's a draw");
    assert_has(&bot.say("ann", "club", "board").await, "used a hint");
}

async fn trying_again_is_practice_from_just_before_the_move(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann start; ann 1 1; ann 0 1; ann 1 2; ann 0 2").await;
    assert_has(&bot.say("ann", "club", "review").await, "`review 7 retry`");
    assert_has(&bot.say("ann", "club", "review 9 retry").await, "no such move");
    bot.wait(SECOND).await;
    let board = bot.say("ann", "club", "review retry").await;
    assert_has(&board, "This is practice");
    assert_has(&board, "0 |  O  |  X  |     |");
    assert_has(&bot.say("ann", "club", "undo").await, "no move to take back");
    assert_has(&bot.say("ann", "club", "explain").await, "only set the game up");
    assert_has(&bot.say("ann", "club", "2 0").await, "The bot played 0 2");
    assert_has(&bot.say("ann", "club", "2 2").await, "It's a draw");
    assert_has(&bot.say("ann", "club", "explain details").await, "How the bot");
    bot.wait(SECOND).await;
    bot.script("club", "ann review 1 retry; ann 1 1; ann resign").await;
    assert_has(&bot.say("ann", "club", "stats").await, "ann: 0 won, 0 drawn, 1 lost");
}

async fn a_list_of_moves_is_checked(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for (moves, expected) in [
        ("1,1 0,0 1,1", "Move 3 cannot be played in classic. 1 1 is already taken"),
        ("classic h8", "Move 1 cannot be played in classic. That is off the board"),
        ("0,0 1,0 0,1 1,1 0,2 2,2", "after the end"),
        ("0,0 1,0 0,1 1,1 0,2", "X has won"),
        ("h8 a1 i9 a15 j10 o1 k11", "I took these moves for gomoku"),
    ] {
        assert_has(&bot.say("ann", "club", &format!("analyze {moves}")).await, expected);
    }
}

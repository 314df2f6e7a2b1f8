//! Solving puzzles.

use crate::chat::command::{Button, Command, Intent, PuzzleButton};
use crate::chat::testing::*;
use crate::chat::{Audience, Request};
use crate::model::puzzle::testing::{right_move, wrong_moves};
use crate::model::puzzle::{Attempt, State};
use crate::model::{Action, Platform};
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    todays_is_the_same_for_all_and_only_its_first_try_is_rated,
    a_puzzle_outlasts_restarts_and_leaves_a_game_alone,
    the_opponents_move_does_not_turn_a_puzzles_move_into_one_of_the_game,
    a_double_press_makes_one_move,
    practice_follows_the_rating,
    the_coach_waits_until_the_puzzle_is_finished,
    where_nothing_is_private_the_daily_needs_a_direct_chat,
    a_communitys_rules_apply,
    a_hint_costs_a_try,
    a_hint_is_for_whichever_board_was_shown_last,
    a_skip_counts_as_a_failure_and_spares_the_daily,
    a_result_is_shared_once,
    a_community_ranks_its_own_solvers,
);

fn analyze(attempt: &Attempt) -> String {
    let moves: Vec<String> =
        attempt.moves().iter().map(|it| format!("{},{}", it.row, it.col)).collect();
    format!("analyze {} {}", attempt.puzzle.variant, moves.join(" "))
}

async fn todays_is_the_same_for_all_and_only_its_first_try_is_rated(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let first = bot.say("ann", "club", "puzzle").await;
    assert_eq!(first, bot.say("ben", "elsewhere", "puzzle daily").await);
    assert_has(&bot.say("ann", "club", "puzzle share").await, "no result to share");
    let mut shown = vec![first];
    for (who, misses) in [("ann", 0), ("ben", 1), ("cy", 3)] {
        shown.push(bot.solve(who, "club", "puzzle", misses).await);
        assert_has(&bot.say(who, "club", "solve 0 0").await, "no puzzle open");
        shown.push(bot.say(who, "club", "puzzle share").await);
    }
    bot.wait(DAY).await;
    assert_has(&bot.solve("ann", "club", "puzzle", 0).await, "in a row: 2");
    assert_has(&bot.say("ben", "club", "puzzle yesterday").await, "Solved!");
    shown.push(bot.say("ann", "club", "stats").await);
    insta::assert_snapshot!("daily", shown.join("\n\n"));

    bot.wait(2 * DAY).await;
    assert_has(&bot.say("ann", "club", "stats").await, "days in a row: 0, best 2");
    bot.say("ann", "club", "forget confirm").await;
    for sql in [
        "SELECT COUNT(*) FROM puzzle_attempts WHERE person = 'ann'",
        "SELECT COUNT(*) FROM puzzle_ratings WHERE person = 'ann'",
        "SELECT COUNT(*) FROM puzzlers WHERE person = 'ann'",
    ] {
        assert_eq!(bot.count(sql).await, 0);
    }
}

async fn a_puzzle_outlasts_restarts_and_leaves_a_game_alone(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "start").await;
    assert_has(&bot.say("ann", "club", "puzzle").await, "Plain moves go to your game");
    assert_has(&bot.say("ann", "club", "1 1").await, "I did not play that move");
    assert_has(&bot.say("ann", "club", "1 1").await, "The bot played");
    let attempt = bot.attempt(&request("ann", "club", "puzzle")).await;
    assert!(attempt.line.is_empty() && attempt.misses.is_empty());
    assert_has(&bot.say("ann", "club", &format!("solve {}", right_move(&attempt))).await, "Right!");

    // A move that was meant for a game which has just ended costs no try.
    bot.wait(MINUTE).await;
    bot.say("ann", "club", "resign").await;
    assert_has(&bot.say("ann", "club", "0 0").await, "Your game here is over");

    bot.wait(SECOND).await;
    let attempt = bot.attempt(&request("ann", "club", "puzzle")).await;
    let bot = bot.crash_for(90 * DAY).await;
    assert_eq!(bot.live_games().await, 0);
    let mut next = bot.attempt(&request("ann", "club", &right_move(&attempt).to_string())).await;
    assert_eq!(next.line[..2], attempt.line);
    while next.state == State::Open {
        next = bot.attempt(&request("ann", "club", &right_move(&next).to_string())).await;
    }
    assert_eq!(next.state, State::SolvedLate);
}

async fn the_opponents_move_does_not_turn_a_puzzles_move_into_one_of_the_game(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0; ann puzzle").await;
    bot.wait(MINUTE).await;
    bot.say("ben", "club", "1 1").await;
    assert_has(&bot.say("ann", "club", "2 2").await, "I did not play that move");
    assert_has(&bot.say("ann", "club", "2 2").await, "Your move, ben");
}

async fn a_double_press_makes_one_move(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let attempt = bot.attempt(&request("ann", "club", "puzzle")).await;
    for cell in [wrong_moves(&attempt)[0], right_move(&attempt)] {
        let intent = Intent::Act(Action::Play(cell.into()));
        let button = Button::Puzzle(PuzzleButton::Board { key: attempt.key, ply: 0, intent });
        let press = Request { command: Command::Press(button), ..request("ann", "club", "help") };
        tokio::join!(bot.attempt(&press), bot.attempt(&press));
        bot.attempt(&press).await;
    }
    let after = bot.attempt(&request("ann", "club", "puzzle")).await;
    assert_eq!((after.ply(), after.misses.len()), (2, 1));
    assert_eq!(after.rated.unwrap().before, 1_100);
}

async fn practice_follows_the_rating(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let next = request("ann", "club", "puzzle next");
    let first = bot.attempt(&next).await;
    // Whoever comes back later may have forgotten their puzzle, and gets it again.
    bot.wait(2 * HOUR).await;
    assert_eq!(bot.attempt(&next).await, first);
    bot.wait(2 * HOUR).await;
    for _ in 0..4 {
        assert_has(&bot.solve("ann", "club", "puzzle next", 0).await, "(+");
    }
    assert!(bot.attempt(&next).await.puzzle.rating > first.puzzle.rating + 200);
    assert_has(&bot.say("ann", "club", "puzzle solution").await, "(-");
    assert_has(&bot.say("ann", "club", "puzzle classic").await, "·  classic  ·");
    assert_has(&bot.say("ann", "club", "puzzle swap2").await, "no swap2 puzzles");
}

async fn the_coach_waits_until_the_puzzle_is_finished(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for _ in 0..5 {
        let attempt = bot.attempt(&request("ann", "club", "puzzle")).await;
        assert_has(&bot.say("ann", "club", &analyze(&attempt)).await, "from a daily puzzle");
        bot.say("ann", "club", "puzzle solution").await;
        assert_has(&bot.say("ann", "club", &analyze(&attempt)).await, "Analysis of");
        assert_has(&bot.say("ben", "club", &analyze(&attempt)).await, "from a daily puzzle");
        bot.wait(DAY).await;
    }
}

async fn where_nothing_is_private_the_daily_needs_a_direct_chat(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let on_matrix = |line, audience| {
        let mut request = Request { audience, ..request("ann", "club", line) };
        request.place.platform = Platform::Matrix;
        request
    };
    assert_has(&bot.send(&on_matrix("puzzle", Audience::Company)).await, "in a direct chat");
    assert_has(&bot.send(&on_matrix("puzzle next", Audience::Company)).await, "Tries left: 3");
    assert_has(&bot.send(&on_matrix("puzzle", Audience::Alone)).await, "Daily puzzle");
}

async fn a_communitys_rules_apply(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann admin notation letters; ann admin ban add ben").await;
    assert_has(&bot.say("ann", "club", "puzzle").await, "`play ");
    assert_has(&bot.say("ben", "club", "puzzle").await, "banned");
}

async fn a_hint_costs_a_try(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let attempt = bot.attempt(&request("ann", "club", "puzzle")).await;
    for _ in 0..2 {
        assert_has(&bot.say("ann", "club", "hint").await, "Tries left: 2");
    }
    let hinted = bot.attempt(&request("ann", "club", "puzzle")).await;
    assert!(hinted.rated.unwrap().after < 1_100);
    bot.say("ann", "club", &wrong_moves(&attempt)[0].to_string()).await;
    assert_has(&bot.say("ann", "club", &hinted.hint().unwrap().to_string()).await, "Right!");
    assert_has(&bot.say("ann", "club", "hint").await, "this is your last one");
    assert_has(&bot.solve("ann", "club", "puzzle", 0).await, "🟥💡🟩 3/3");

    bot.script("club", "ben puzzle; ben hint; ben forget confirm").await;
    assert_has(&bot.say("ben", "club", "puzzle").await, "already tried");
}

async fn a_hint_is_for_whichever_board_was_shown_last(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann start; ann puzzle").await;
    assert_has(&bot.say("ann", "club", "hint").await, "Tries left: 2");
    bot.say("ann", "club", "board").await;
    assert!(!bot.say("ann", "club", "hint").await.contains("Tries left"));
}

async fn a_skip_counts_as_a_failure_and_spares_the_daily(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "puzzle").await;
    let first = bot.attempt(&request("ann", "club", "puzzle next gomoku")).await;
    assert_eq!(bot.attempt(&request("ann", "club", "puzzle gomoku")).await, first);
    assert_has(&bot.say("ann", "club", "puzzle next gomoku").await, "You skipped a puzzle");
    let skipped = bot.service.attempt(&request("ann", "club", "help").player, first.key).await;
    assert!(
        skipped
            .unwrap()
            .is_some_and(|it| it.state == State::Failed && it.rated.unwrap().after < 1_100)
    );

    let second = bot.attempt(&request("ann", "club", "board")).await;
    let skip = Command::Press(Button::Puzzle(PuzzleButton::Skip(second.key)));
    let press = Request { command: skip, ..request("ann", "club", "help") };
    let third = bot.attempt(&press).await;
    assert!(third.key != second.key && bot.attempt(&press).await == third);
    assert_has(&bot.say("ann", "club", "puzzle").await, "Tries left: 3");
}

async fn a_result_is_shared_once(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.solve("ann", "club", "puzzle", 0).await;
    let alone = Request { audience: Audience::Alone, ..request("ann", "direct", "puzzle share") };
    assert_has(&bot.send(&alone).await, "solved it!");
    assert_has(&bot.say("ann", "club", "puzzle share").await, "solved it!");
    bot.say("ann", "club", "puzzle").await;
    assert_has(&bot.say("ann", "club", "puzzle share").await, "shared this result already");
}

async fn a_community_ranks_its_own_solvers(location: Location) {
    let bot = Process::start(location, HOUR).await;
    assert_has(&bot.say("ann", "club", "leaderboard puzzles").await, "Be the first");
    for (who, room, misses) in
        [("ann", "club", 0), ("ben", "club", 3), ("cy", "den", 0), ("dee", "club", 0)]
    {
        bot.solve(who, room, "puzzle", misses).await;
    }
    bot.execute("UPDATE puzzle_ratings SET deviation = 100000000 WHERE person = 'ben'").await;
    bot.say("host", "club", "admin ban add dee").await;
    insta::assert_snapshot!(
        "leaderboard",
        bot.say("ann", "club", "leaderboard kind:puzzles").await
    );
    assert_has(&bot.say("cy", "club", "leaderboard puzzles 2").await, "no place yet");

    bot.service.left_community(room("club").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM puzzlers").await, 1);
}

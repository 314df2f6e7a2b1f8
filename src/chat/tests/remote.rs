//! Games between two channels, which begin with a join code.

use futures_util::future::join_all;

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    each_player_has_a_board_in_their_own_channel_and_language,
    a_code_works_once_and_lapses,
    each_player_is_under_their_own_communitys_limits,
    a_code_used_in_its_own_channel_makes_an_ordinary_game,
    a_rematch_keeps_both_boards_and_swaps_their_sides,
    forget_takes_the_name_and_the_board_and_leaves_the_opponent_theirs,
    a_departed_community_takes_only_its_own_board,
    a_departed_community_resigns_what_it_is_still_playing,
    a_damaged_game_does_not_keep_a_departed_community,
);

/// Ann challenges from `here`, and the result is the command that joins.
async fn offer(bot: &Process) -> String {
    format!("join {}", code_in(&bot.say("ann", "here", "challenge anywhere").await))
}

async fn begin(bot: &Process) {
    bot.say("ben", "there", &offer(bot).await).await;
    bot.run_jobs().await;
}

/// Begins a game, and has both move, so that its result counts.
async fn get_under_way(bot: &Process) {
    begin(bot).await;
    bot.say("ann", "here", "1 1").await;
    bot.say("ben", "there", "0 0").await;
    bot.run_jobs().await;
}

async fn each_player_has_a_board_in_their_own_channel_and_language(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.say("ben", "there", "admin language de").await;
    begin(&bot).await;
    let anns = bot.delivered("here");
    assert_has(&anns, "X: ann  ·  O: \"BEN\"");
    assert_has(&anns, "Your move, ann (X)");
    assert_has(&anns, "ann, \"BEN\" has accepted your challenge.");
    assert_has(&bot.say("ann", "there", "1 1").await, "kein");

    assert_has(&bot.say("ann", "here", "0 0").await, "Waiting for \"BEN\" (O) to move.");
    bot.say("ben", "there", "hint").await;
    bot.run_jobs().await;
    assert_eq!(bot.delivered("here"), "\"BEN\" (O) used a hint.");
    assert_has(&bot.delivered("there"), "X: \"ANN\"  ·  O: ben");

    for (who, room, cell) in
        [("ben", "there", "1 0"), ("ann", "here", "0 1"), ("ben", "there", "1 1")]
    {
        bot.say(who, room, cell).await;
    }
    assert_has(&bot.say("ann", "here", "0 2").await, "Unrated, because the players were in");
    bot.run_jobs().await;
    assert_has(&bot.delivered("there"), "gewinnt");
    assert_has(&bot.say("ann", "here", "stats").await, "1 won");
    // A record against Ben would tell Ann who her opponent was.
    assert_has(&bot.say("ann", "here", "stats ben").await, "ann against ben: 0 won");
    assert_eq!(bot.count("SELECT COUNT(*) FROM ratings").await, 0);
}

async fn a_code_works_once_and_lapses(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let join = offer(&bot).await;
    assert_has(&bot.say("ann", "there", &join).await, "your own challenge");
    let replies = join_all(["ben", "cy", "dee"].map(|who| bot.say(who, who, &join))).await;
    assert_eq!(replies.iter().filter(|reply| reply.contains("has that code")).count(), 2);

    bot.say("ann", "here", "resign").await;
    let join = offer(&bot).await;
    bot.wait(HOUR + SECOND).await;
    assert_has(&bot.say("ben", "there", &join).await, "No open challenge has that code");
    let join = offer(&bot).await;
    bot.say("ann", "here", "resign").await;
    assert_has(&bot.say("ben", "there", &join).await, "No open challenge has that code");
}

async fn each_player_is_under_their_own_communitys_limits(location: Location) {
    let bot = Process::start(location, DAY).await;
    let join = offer(&bot).await;
    let mut hidden = request("ben", "there", &join);
    hidden.place.replies_only = true;
    assert_has(&bot.send(&hidden).await, "can't post here");
    bot.script("there", "ben admin cooldown 1m; ben admin hints off; ben admin timeout 1h").await;
    bot.say("ben", "there", "start").await;
    assert_has(&bot.say("ben", "there", &join).await, "cooldown");
    bot.wait(MINUTE).await;

    bot.script("here", "ann start; ann 1 1").await;
    assert_has(&bot.say("ben", "there", &join).await, "opponent is busy");
    bot.say("ann", "here", "resign").await;
    assert_has(&bot.say("ben", "there", &join).await, "Waiting for");
    bot.run_jobs().await;

    bot.wait(2 * HOUR).await;
    assert_has(&bot.say("ann", "here", "1 1").await, "Waiting for");
    assert_has(&bot.say("ben", "there", "hint").await, "turned off");
    // The clock is the challenge's, and so the same for both.
    for wait in [SECOND, 23 * HOUR, HOUR + SECOND] {
        assert_eq!(bot.live_games().await, 1);
        bot.wait(wait).await;
    }
    assert_eq!(bot.live_games().await, 0);
}

async fn a_code_used_in_its_own_channel_makes_an_ordinary_game(location: Location) {
    let bot = Process::start(location, DAY).await;
    assert_has(&bot.say("ben", "here", &offer(&bot).await).await, "X: ann  ·  O: ben");
    assert_eq!(bot.count("SELECT COUNT(*) + COUNT(player_name) FROM deliveries").await, 1);
}

async fn a_rematch_keeps_both_boards_and_swaps_their_sides(location: Location) {
    let bot = Process::start(location, DAY).await;
    begin(&bot).await;
    bot.script("here", "ann resign; ann rematch").await;
    bot.run_jobs().await;
    assert_has(&bot.delivered("there"), "\"ANN\" wants a rematch");
    assert_has(&bot.say("ben", "there", "rematch").await, "Your move, ben (X)");
    bot.say("ben", "there", "1 1").await;
    bot.run_jobs().await;
    assert_has(&bot.delivered("here"), "Your move, ann (O)");
}

async fn forget_takes_the_name_and_the_board_and_leaves_the_opponent_theirs(location: Location) {
    let bot = Process::start(location, DAY).await;
    get_under_way(&bot).await;
    bot.say("ben", "there", "forget confirm").await;
    bot.run_jobs().await;
    assert_has(&bot.delivered("here"), "a former player (O) resigned");
    let traces = "SELECT COUNT(*) FROM deliveries WHERE channel = 'there' OR player_name = 'BEN'";
    assert_eq!(bot.count(traces).await, 0);
    assert_has(&bot.say("ann", "here", "review").await, "X: ann  ·  O: a former player");
    assert_has(&bot.say("ann", "here", "rematch").await, "no longer open");
}

async fn a_departed_community_takes_only_its_own_board(location: Location) {
    let bot = Process::start(location, DAY).await;
    begin(&bot).await;
    bot.say("ann", "here", "resign").await;
    bot.service.left_community(room("there").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    assert_has(&bot.say("ann", "here", "review").await, "X: ann  ·  O: a player elsewhere");
    assert_eq!(bot.count("SELECT COUNT(*) FROM deliveries").await, 1);
}

async fn a_departed_community_resigns_what_it_is_still_playing(location: Location) {
    let bot = Process::start(location, 90 * DAY).await;
    get_under_way(&bot).await;
    bot.service.left_community(room("there").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    assert_has(&bot.delivered("here"), "(O) resigned");
    assert_has(&bot.say("ann", "here", "stats").await, "1 won");
}

async fn a_damaged_game_does_not_keep_a_departed_community(location: Location) {
    let bot = Process::start(location, 90 * DAY).await;
    begin(&bot).await;
    bot.execute("UPDATE games SET moves = 'nonsense'").await;
    bot.service.left_community(room("there").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM communities WHERE id = 'there'").await, 0);
}

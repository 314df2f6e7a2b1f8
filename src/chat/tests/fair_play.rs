//! Hints in rated games, the limits on challenges, and what managers can do about a troll.

use crate::chat::Request;
use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_hint_is_asked_about_and_cancels_no_loss,
    every_game_of_a_pair_is_rated_and_says_so_from_the_start,
    the_coach_is_closed_on_the_board_of_a_rated_game_but_the_bot_plays,
    nobody_cancels_their_own_loss,
    a_ban_holds_for_a_code_and_a_rematch_across_chats,
    a_ban_that_crosses_a_start_leaves_no_game,
    other_peoples_games_stay_in_their_channel,
    challenges_are_few_and_a_decline_holds,
    a_block_keeps_out_one_person,
    a_ban_ends_games_and_hides_ratings_until_it_is_lifted,
    voiding_takes_back_bought_games,
    voiding_ignores_the_games_of_a_past_season,
    a_rematch_does_not_carry_a_game_past_a_reset,
    games_lists_only_what_the_asker_may_see,
    a_leaderboard_has_pages,
);

/// Has `winner` beat `loser` in a rated game, and returns the game's id.
async fn beat(bot: &Process, winner: &str, loser: &str) -> String {
    let steps = format!(
        "{winner} challenge {loser}; {loser} accept; {winner} 0 0; {loser} 1 1; {loser} resign"
    );
    bot.script("club", &steps).await;
    bot.wait(SECOND).await;
    bot.count("SELECT MAX(id) FROM games").await.to_string()
}

async fn voiding_ignores_the_games_of_a_past_season(location: Location) {
    let bot = Process::start(location, HOUR).await;
    beat(&bot, "ann", "ben").await;
    bot.say("ann", "club", "admin season confirm").await;
    bot.wait(SECOND).await;
    beat(&bot, "ann", "cy").await;
    let id = beat(&bot, "ann", "ben").await;
    bot.say("ann", "club", &format!("admin void {id}")).await;
    assert_eq!(bot.count("SELECT opponents FROM ratings WHERE person = 'ann'").await, 1);
}

async fn a_hint_is_asked_about_and_cancels_no_loss(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0").await;
    assert_has(&bot.say("ben", "club", "hint").await, "you gain no points");
    assert!(!bot.say("ben", "club", "board").await.contains("used a hint"));
    assert_has(&bot.say("ben", "club", "hint confirm").await, "Hint for O");
    bot.say("ben", "club", "1 1").await;
    assert_has(&bot.say("ben", "club", "resign").await, "ann 1662 (+162)  ·  ben 1338 (-162)");
}

async fn every_game_of_a_pair_is_rated_and_says_so_from_the_start(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for _ in 0..8 {
        assert_has(&bot.say("ann", "club", "challenge ben").await, "·  rated");
        assert_has(&bot.say("ben", "club", "accept").await, "This game is rated.");
        bot.script("club", "ann 0 0; ben 1 1").await;
        assert_has(&bot.say("ben", "club", "resign").await, "Ratings");
    }
    bot.say("ann", "club", "challenge ben rated:off").await;
    assert!(!bot.say("ben", "club", "accept").await.contains("is rated"));
}

async fn the_coach_is_closed_on_the_board_of_a_rated_game_but_the_bot_plays(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("den", "ann start; ann 1 1; ann resign; ann start").await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0; ben 1 1").await;
    assert_has(&bot.say("ann", "den", "0 0").await, "The bot played");
    for line in [
        "analyze classic 0,0 1,1",
        "analyze classic 2,2",
        "analyze vanishing 0,0",
        "analyze 6x6:3 0,0",
        "hint",
        "explain",
        "review",
    ] {
        assert_has(&bot.say("ann", "den", line).await, "no advice on that board");
    }
    assert_has(&bot.say("ann", "den", "analyze 5x5 0,0").await, "Analysis of");
    assert_has(&bot.say("cy", "den", "analyze classic 0,0 1,1").await, "Analysis of");
    bot.say("ann", "club", "resign").await;
    assert_has(&bot.say("ann", "den", "hint").await, "Hint for X");
}

async fn nobody_cancels_their_own_loss(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let void = format!("admin void {}", beat(&bot, "ann", "ben").await);
    assert_has(&bot.say("ben", "club", &void).await, "Ask another manager");
    assert_has(&bot.say("ann", "club", &void).await, "taken back");

    for rated in ["on", "off"] {
        bot.script(
            "club",
            &format!("ann challenge ben rated:{rated}; ben accept; ann 0 0; ben 1 1"),
        )
        .await;
        assert_has(&bot.say("ben", "club", "admin ban add ann").await, "Ask another manager");
        assert_has(&bot.say("ann", "club", "resign").await, "ann (X) resigned");
    }

    // A ban that ended a game across two chats would also tell who the opponent is.
    let offer = bot.say("ben", "club", "challenge anywhere").await;
    bot.say("cy", "den", &format!("join {}", code_in(&offer))).await;
    assert_has(&bot.say("ben", "club", "admin ban add cy").await, "can no longer play");
    assert_eq!(bot.live_games().await, 1);
}

async fn a_ban_holds_for_a_code_and_a_rematch_across_chats(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let offer = bot.say("ann", "club", "challenge anywhere").await;
    bot.say("troll", "den", &format!("join {}", code_in(&offer))).await;
    bot.script("club", "ann resign; host admin ban add troll").await;
    assert_has(&bot.say("troll", "den", "rematch").await, "no longer open");

    let offer = bot.say("ann", "club", "challenge anywhere").await;
    let join = format!("join {}", code_in(&offer));
    assert_has(&bot.say("troll", "den", &join).await, "no longer open");
    assert_has(&bot.say("ben", "den", &join).await, "Waiting for");
}

async fn a_ban_that_crosses_a_start_leaves_no_game(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let other = bot.second_copy().await;
    for number in 0..20 {
        let (troll, ban) = (format!("t{number}"), format!("admin ban add t{number}"));
        tokio::join!(bot.say(&troll, "club", "start"), other.say("host", "club", &ban));
        assert_eq!(bot.live_games().await, 0);
    }
}

async fn other_peoples_games_stay_in_their_channel(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let id = beat(&bot, "ann", "ben").await;
    let ask = async |channel: &str, is_manager, line: &str| {
        let mut asked = Request { is_manager, ..request("cy", "club", line) };
        asked.place.channel = channel.into();
        bot.send(&asked).await
    };
    for line in [format!("review {id}"), format!("export {id}")] {
        assert!(!ask("club", false, &line).await.contains("no finished game"));
        for is_manager in [false, true] {
            assert_has(&ask("lounge", is_manager, &line).await, "no finished game");
        }
    }
    assert_has(&ask("club", false, "games ann").await, &id);
    assert!(!ask("lounge", false, "games ann").await.contains(&id));
    for _ in 0..13 {
        bot.wait(SECOND).await;
        bot.script("club", "ann start; ann 1 1; ann resign").await;
    }
    assert_has(&ask("lounge", true, "games ann").await, &id);
}

async fn challenges_are_few_and_a_decline_holds(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for target in ["a", "b", "c", "d", "e"] {
        assert_has(&bot.say("ann", "club", &format!("challenge {target}")).await, "challenges you");
        bot.wait(SECOND).await;
    }
    bot.say("ann", "club", "resign").await;
    assert_has(&bot.say("ann", "elsewhere", "challenge f").await, "challenged 5 people");
    bot.say("a", "club", "decline").await;
    let mut other_channel = request("ann", "club", "challenge a");
    other_channel.place.channel = "lounge".into();
    assert_has(&bot.send(&other_channel).await, "a has just declined");
    bot.wait(15 * MINUTE).await;
    assert_has(&bot.send(&other_channel).await, "challenges you");
}

async fn a_block_keeps_out_one_person(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenges off ben; ann notify dm; ann challenge").await;
    assert_has(&bot.say("ben", "club", "challenge ann").await, "turned challenges off");
    assert_has(&bot.say("ben", "club", "accept").await, "for someone else");
    assert_has(&bot.say("cy", "club", "challenge ann").await, "challenges you");
    bot.say("ann", "club", "forget confirm").await;
    assert_eq!(
        bot.count("SELECT (SELECT COUNT(*) FROM blocks) + COUNT(*) FROM preferences").await,
        0
    );
}

async fn a_ban_ends_games_and_hides_ratings_until_it_is_lifted(location: Location) {
    let bot = Process::start(location, HOUR).await;
    beat(&bot, "troll", "ben").await;
    bot.script("club", "troll challenge cy; cy accept; troll 0 0; cy 1 1").await;
    assert_has(&bot.say("ann", "club", "admin ban add troll").await, "troll can no longer play");
    let leaderboard = bot.say("troll", "club", "leaderboard").await;
    assert!(leaderboard.contains("#1 cy") && !leaderboard.contains("troll"), "{leaderboard}");
    assert_has(&bot.say("troll", "club", "start").await, "banned you");
    assert_has(&bot.say("ben", "club", "challenge troll").await, "may not play here");
    assert_has(&bot.say("ben", "club", "rematch").await, "no longer open");
    assert_has(&bot.say("troll", "elsewhere", "start").await, "Your move");

    bot.say("ann", "club", "admin ban remove troll").await;
    assert_has(&bot.say("ben", "club", "leaderboard").await, "#2 troll");
}

async fn voiding_takes_back_bought_games(location: Location) {
    let bot = Process::start(location, HOUR).await;
    beat(&bot, "cheat", "ben").await;
    let honest = bot.say("ann", "club", "leaderboard").await;
    let mut bought = Vec::new();
    for spare in ["one", "two", "three"] {
        bought.push(beat(&bot, "cheat", spare).await);
    }
    let listed = bot.say("ann", "club", "games cheat").await;
    for id in &bought {
        assert_has(&listed, id);
        assert_has(
            &bot.say("ann", "elsewhere", &format!("admin void {id}")).await,
            "no finished game",
        );
        assert_has(&bot.say("ann", "club", &format!("admin void {id}")).await, "taken back");
    }
    assert_eq!(bot.say("ann", "club", "leaderboard").await, honest);
    assert_has(
        &bot.say("ann", "club", &format!("admin void {}", bought[0])).await,
        "nothing to take",
    );
}

async fn a_rematch_does_not_carry_a_game_past_a_reset(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let old = beat(&bot, "ann", "ben").await;
    bot.say("ann", "club", "admin reset-leaderboard confirm").await;
    let new = beat(&bot, "ann", "cy").await;
    beat(&bot, "ben", "dee").await;
    // Ann's newer game moves to another channel, so that her rematch is of the old one.
    bot.execute(
        "UPDATE deliveries SET channel = 'den' WHERE game_id IN (SELECT id FROM games WHERE o_user = 'cy')",
    )
    .await;
    assert_has(&bot.say("ann", "club", "rematch").await, "ben, answer with");
    assert_has(&bot.say("ann", "den", "rematch").await, "cy, answer with");

    let earned = bot.say("ann", "club", "leaderboard").await;
    assert_has(&bot.say("ann", "club", &format!("admin void {old}")).await, "nothing to take");
    assert_eq!(bot.say("ann", "club", "leaderboard").await, earned);
    assert_has(&bot.say("ann", "club", &format!("admin void {new}")).await, "taken back");
}

async fn games_lists_only_what_the_asker_may_see(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let id = beat(&bot, "ann", "ben").await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0").await;
    bot.script("den", "ann start").await;
    let expected = format!(
        "Games of ann\n• To move: classic against the bot (expert) · \"den\"\n\
         • Waiting: classic against ben · \"club\"\n• Won: classic against ben · \"{id}\""
    );
    assert_has(&bot.say("ann", "hall", "games").await, &expected);
    assert!(!bot.say("cy", "club", "games ann").await.contains("den"));
    assert_has(&bot.say("ann", "hall", "1 1").await, "Yours is in \"den\"");
    assert_has(&bot.say("cy", "club", "board ann").await, "Waiting for ben");

    bot.say("ann", "club", "resign").await;
    let review = format!("review {id}");
    assert_has(&bot.say("ann", "hall", &review).await, &format!("`review {id} 1`"));
    assert_has(&bot.say("cy", "hall", &review).await, "no finished game");
}

async fn a_leaderboard_has_pages(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for number in 0..6 {
        beat(&bot, &format!("w{number}"), &format!("l{number}")).await;
    }
    assert_has(&bot.say("ann", "club", "leaderboard").await, "`leaderboard classic 2`");
    let second = bot.say("ann", "club", "leaderboard 2").await;
    assert!(second.contains("#7 l4") && second.contains("#7 l5") && !second.contains("classic 3"));
}
